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

  /**
   * Deferred scripts run in order and this one is last, so any that has not arrived has failed.
   * One that is `data-for` a module is left until that is asked for.
   * @param {string} name
   */
  const load = async (name) => {
    const scripts = [...document.scripts].filter(
      ({ dataset }) => "modules" in dataset || dataset.for?.split(" ").includes(name),
    );
    await Promise.all(scripts.map(({ src }) => src in arrived || fetchScript(src)));
    return require(name);
  };

  require("crib/main");
}
