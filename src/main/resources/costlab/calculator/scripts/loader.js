// Loads the engine and its data when they are first wanted. They are classic scripts, since a page
// opened from disk can neither fetch nor import.
/* exported engineLoader, sharedData */

/** @param {string} path */
function sharedData(path) {
  return Reflect.get(globalThis, "costlabData")?.[path];
}

/**
 * @param {PageData} page
 * @param {string} root
 * @returns {() => Promise<Engine>} after a failure, the next call tries again
 */
function engineLoader(page, root) {
  /** @type {Set<string>} */
  const loaded = new Set();
  /** @type {Promise<Engine> | undefined} */
  let loading;

  /** @param {string} path */
  function load(path) {
    return new Promise((resolve, reject) => {
      const script = element("script", { src: root + path });
      script.addEventListener("load", () => resolve(loaded.add(path)));
      script.addEventListener("error", reject);
      document.head.append(script);
    });
  }

  async function open() {
    const paths = [page.engine, page.lab, ...page.files];
    await Promise.all(paths.filter((path) => !loaded.has(path)).map(load));
    // A script that was cut short loads, and then has nothing in it.
    loaded.clear();
    /** @type {Engine} */
    const engine = Reflect.get(globalThis, "costlabEngine");
    engine.openLab(sharedData(page.lab));
    engine.openScenario(page.id, page.scenarios, page.files.map(sharedData));
    return engine;
  }

  return () =>
    (loading ??= open().catch((error) => {
      loading = undefined;
      throw error;
    }));
}
