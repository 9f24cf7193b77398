// The draft: a lecture file's text, kept in this browser and changed by api.py.

import { Shelf } from "../../../shell/js/shelves.js";
import { sayOnce } from "../../../shell/js/storage.js";
import { APP } from "../../../learn/js/mounted.js";
import { ask } from "../../js/connection.js";

/** @typedef {{key: string, title: string, detail: string, chapter: string | null, steps: number}} Row */
/** @typedef {{text: string, title: string, size: string, rows: Row[]}} Listing */

// Named unlike a student's work, so that "Reset everything" leaves it.
const shelf = new Shelf("localStorage", "lecture", "regression-lab-");
/** Changes wait their turn, so that each starts from the one before. @type {Promise<unknown>} */
let turn = Promise.resolve();

export const KEY = shelf.key;
export const settled = () => turn;
export const stored = () => String(shelf.read().text ?? "");

/** @param {string} text */
export function store(text) {
  try {
    shelf.write({ text });
  } catch {
    sayOnce("This browser cannot store your lecture. Download it before you close or reload.");
  }
}

/** @param {string} what @param {object} body */
export const call = (what, body = {}) =>
  ask(`${APP}api/classes/draft/${what}`, { text: stored(), ...body }, { patience: 60000 });

/** @param {object} [wanted] @returns {Promise<Listing & {before: string}>} */
export function change(wanted) {
  /** @returns {Promise<Listing & {before: string}>} */
  const attempt = async () => {
    const before = stored();
    const listing = await call("change", { change: wanted });
    if (stored() !== before) return attempt(); // Another tab came between.
    if (wanted) store(listing.text);
    return { ...listing, before };
  };
  const done = turn.then(attempt);
  turn = done.catch(() => {});
  return done;
}
