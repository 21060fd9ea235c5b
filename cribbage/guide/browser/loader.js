// Runs the modules that linker.py has made into classic scripts, each once.

/** @typedef {(require: Function, load: Function) => object} Definition */

{
  /** What each script has defined, by its address. @type {Record<string, Record<string, Definition>>} */
  const arrived = Reflect.get(globalThis, "cribScripts");
  /** @type {Map<string, object>} */
  const modules = new Map();

  /** @param {string} name */
  const require = (name) => {
    if (!modules.has(name)) {
      const script = Object.values(arrived).find((definitions) => name in definitions);
      if (!script) throw new Error(`The page has not loaded ${name}.`);
      modules.set(name, script[name](require, load));
    }
    return modules.get(name);
  };

  /** @param {string} src */
  const fetchScript = (src) =>
    new Promise((settle) => {
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { src, onload: settle, onerror: settle }));
    });

  /** @param {string} selector */
  const fetchMissing = (selector) => {
    const scripts = [...document.scripts].filter((script) => script.matches(selector));
    return Promise.all(scripts.map(({ src }) => src in arrived || fetchScript(src)));
  };

  /**
   * Deferred scripts run in order and this one is last, so any that has not arrived has failed.
   * Those of the type "later" are left until their module is asked for.
   * @param {string} name
   */
  const load = async (name) => {
    await fetchMissing("script[data-modules]");
    const isForLater = document.querySelector(`[data-later="${name.replace("crib/", "")}"]`);
    if (isForLater) await fetchMissing('script[type="later"]');
    return require(name);
  };

  require("crib/main");
}
