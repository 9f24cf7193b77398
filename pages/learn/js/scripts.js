// Loads what bundle.py has wrapped, through script tags, which work from file:// too.

/**
 * Gives a module's exports by its path. Its file is at that path after `base`.
 * @param {string} base @returns {(path: string) => Promise<any>}
 */
export function scriptLoader(base, ending = "") {
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();
  /** @param {string} path */
  const fetchFile = (path) =>
    new Promise((done, fail) => {
      const tag = document.createElement("script");
      tag.src = base + path + ending;
      tag.onload = done;
      tag.onerror = () => {
        loading.delete(path);
        fail(new Error(`${path} could not be loaded.`));
      };
      document.head.append(tag);
    });
  return async (path) => {
    const { labModules } = /** @type {any} */ (window);
    if (!labModules.has(path)) {
      if (!loading.has(path)) loading.set(path, fetchFile(path));
      await loading.get(path);
    }
    return labModules.need(path);
  };
}

/** Fetches compiled steps from routes.py. @param {string} api @returns {import("./walk.js").FetchStep} */
export function stepFetcher(api) {
  return async (id, variant) => {
    const response = await fetch(`${api}steps/${id}?variant=${variant}`);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
}
