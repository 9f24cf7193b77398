// The student's work as JSON in the browser's storage. docs/your-work.md gives the format.

export const PREFIX = "regression-lab:";
const VERSION = 1;

/** @typedef {Record<string, any>} Home */

/** @param {unknown} value @returns {value is Home} */
const isHome = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** One record. What cannot be stored is held in memory, which at least outlasts a session. */
export class Shelf {
  /** @param {"sessionStorage" | "localStorage"} storage @param {string} name */
  constructor(storage, name, prefix = PREFIX) {
    this.storage = storage;
    this.key = prefix + name;
    /** @type {Home | undefined} */
    this.unsaved = undefined;
  }

  /** @returns {Home} */
  stored() {
    try {
      const record = JSON.parse(window[this.storage].getItem(this.key) ?? "{}");
      return isHome(record) ? record : {};
    } catch {
      return {};
    }
  }

  /** @returns {Home} */
  read() {
    const { version, ...record } = this.stored();
    return this.unsaved ?? (version === VERSION ? record : {});
  }

  /** Throws if storage is off or full. @param {Home} record */
  write(record) {
    this.unsaved = record;
    if (this.stored().version > VERSION) throw new DOMException("", "VersionError");
    window[this.storage].setItem(this.key, JSON.stringify({ version: VERSION, ...record }));
    this.unsaved = undefined;
  }

  /** Remove every record of the app's from this storage, not only this one. */
  eraseAll() {
    this.unsaved = undefined;
    try {
      const storage = window[this.storage];
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    } catch {
      // Storage that is off holds nothing.
    }
  }
}

/** @param {unknown} value */
export const asHome = (value) => (isHome(value) ? value : {});

/**
 * `stored` with the changes from `before` to `after`, so that another tab's changes stay.
 * @param {Home} stored @param {Home} before @param {Home} after @returns {Home}
 */
export function merged(stored, before, after) {
  const result = new Map(Object.entries(stored));
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) result.delete(key);
  for (const [key, value] of Object.entries(after)) {
    if (JSON.stringify(value) === JSON.stringify(before[key])) continue;
    const inner = isHome(value) && merged(asHome(result.get(key)), asHome(before[key]), value);
    result.set(key, inner || value);
  }
  return Object.fromEntries(result);
}
