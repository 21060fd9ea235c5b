// Has the browser keep the whole site, so that it works with no signal (guide/browser/worker.js).

// A page may have loaded before it is drawn, and the downloads would then hold it up.
const HEAD_START_MS = 500;

const root = () => document.documentElement.dataset.content_root;

/** A folder is offline already, and may have neither a manifest nor a worker. */
const isFolder = () => location.protocol === "file:";

export function keepOffline() {
  if (isFolder()) return;
  const manifest = { rel: "manifest", href: `${root()}manifest.webmanifest` };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  // Plain HTTP and some private windows refuse, and the site then works online only.
  addEventListener("load", () => setTimeout(() => register().catch(() => {}), HEAD_START_MS));
}

async function register() {
  const { active, installing, waiting } = await navigator.serviceWorker.register(
    `${root()}worker.js`,
  );
  // Waking a worker that is being replaced can keep its successor waiting for five minutes.
  if (!installing && !waiting) active?.postMessage("mend");
}

/** Whether every page would open now with no connection. @returns {Promise<boolean>} */
export async function isReadyOffline() {
  if (isFolder()) return true;
  const worker = navigator.serviceWorker?.controller;
  // A worker from higher up the same host is some other site's.
  if (worker?.scriptURL !== new URL(`${root()}worker.js`, location.href).href) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("ready?", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
