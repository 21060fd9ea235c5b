// The service worker. It holds one whole version of the site, and answers from that alone.
// offline.py writes FILES above this: the digest of each file, by its path.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Enough to be quick, and few enough to leave the page some of a weak signal.
const DOWNLOADS_AT_ONCE = 4;

// A file is kept under its address and digest, so versions share whatever has not changed.
const KEYS = new Map(
  Object.entries(FILES).map(([path, digest]) => {
    const { href } = new URL(path, scope);
    return [href, `${href}?digest=${digest}`];
  }),
);
const KEYS_IN_USE = `${scope}?keys`;

// The scope is in the name because two sites may share a host.
const openCache = () => caches.open(`cribbage ${scope}`);

// If any file fails, so does the install. The old version stays, and a later visit carries on.
worker.oninstall = (event) => event.waitUntil(fill().then(() => worker.skipWaiting()));

worker.onactivate = (event) => event.waitUntil(worker.clients.claim().then(sweep));

worker.onmessage = (event) => {
  const report = async () => event.ports[0].postMessage((await missing()).length === 0);
  // A browser may empty the cache, and so may another site on the host.
  if (event.data === "mend") event.waitUntil(fill());
  if (event.data === "ready?") event.waitUntil(report());
};

worker.onfetch = (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const [address] = request.url.split(/[?#]/);
  // Some hosts drop .html from an address, and people then keep it in that form.
  const key = KEYS.get(address) ?? KEYS.get(`${address}.html`) ?? KEYS.get(`${address}index.html`);
  if (key) event.respondWith(answer(request, key));
  else if (KEYS.has(`${address}/index.html`)) event.respondWith(Response.redirect(`${address}/`));
  // A tab that was opened before an update asks for its own version's files, by hashed names.
  else if (address.startsWith(`${scope}_static/`)) event.respondWith(answer(request, address));
};

/** @param {Request} request @param {string} key without a digest, any version will do */
async function answer(request, key) {
  const options = { ignoreSearch: !key.includes("?"), ignoreVary: true };
  const kept = await openCache()
    .then((cache) => cache.match(key, options))
    .catch(() => undefined);
  // `cribbage guide` is on this machine and never half built, so a rebuild may show at once.
  if (kept?.headers.has("Cribbage-Guide")) return fetch(request).catch(() => kept);
  return kept ?? fetch(request);
}

async function missing() {
  const kept = new Set((await (await openCache()).keys()).map(({ url }) => url));
  return [...KEYS.values()].filter((key) => !kept.has(key));
}

async function fill() {
  const [cache, wanted] = [await openCache(), await missing()];
  const queue = wanted.values();
  const lanes = Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
    for (const key of queue) await cache.put(key, await download(key));
  });
  const faults = (await Promise.allSettled(lanes)).flatMap((lane) =>
    lane.status === "rejected" ? [lane.reason] : [],
  );
  // Half a version is of no use, and the room may be needed for somebody's saved work.
  if (faults.some((fault) => fault.name === "QuotaExceededError")) {
    await Promise.all(wanted.map((key) => cache.delete(key)));
  }
  if (faults.length > 0) throw faults[0];
}

/** @param {string} key */
async function download(key) {
  const response = await fetch(key, { cache: "no-store" });
  const body = await response.arrayBuffer();
  if (!response.ok || !(await isWhole(body, key))) throw new Error(`The host lacks ${key}.`);
  // A new response, because a browser will not show a page from one that was redirected.
  return new Response(body, { headers: response.headers });
}

/** @param {ArrayBuffer} body @param {string} key */
async function isWhole(body, key) {
  const [address, digest] = key.split("?digest=");
  // Many hosts rewrite pages, so a page is known by the digest that is stamped at its end.
  if (address.endsWith(".html")) return new TextDecoder().decode(body).includes(digest);
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(digest);
}

/** The version before this one is spared, for tabs that are still open on it. */
async function sweep() {
  const cache = await openCache();
  const before = (await (await cache.match(KEYS_IN_USE))?.json()) ?? [];
  const spared = new Set([...KEYS.values(), ...before]);
  for (const { url } of await cache.keys()) if (!spared.has(url)) await cache.delete(url);
  await cache.put(KEYS_IN_USE, new Response(JSON.stringify([...KEYS.values()])));
}
