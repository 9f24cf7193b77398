// The student's work as JSON in the browser's storage. docs/your-work.md gives the format.

const PREFIX = "regression-lab:";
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
}

/** Remove the tab's work, and the browser's answers and progress. */
export function eraseAll() {
  try {
    for (const storage of [sessionStorage, localStorage])
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  } catch {
    // Storage that is off holds nothing.
  }
}

/** @param {unknown} value */
export const asHome = (value) => (isHome(value) ? value : {});
