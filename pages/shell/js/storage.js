// All that this tab stores of the student's work, and what it says when it cannot.

import { add, button } from "../../pictures/js/dom.js";
import { Shelf, asHome, eraseAll } from "./shelves.js";
import * as vault from "./vault.js";

/** @typedef {Record<string, [id: string, key: string]>} Seals */
/** @typedef {{tab: import("./shelves.js").Home, files: Seals}} State */

const forTab = new Shelf("sessionStorage", "tab");
/** A duplicated tab starts with its original's record, so each load of the page takes a new name. */
const owner = crypto.getRandomValues(new Uint32Array(4)).join("-");
/** @type {Map<string, ArrayBuffer | null>} this tab's files; null for one that is in the vault */
const files = new Map();
/** @type {string[]} the files that it should have */
let wanted = [];

/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "This browser's storage is full",
  VersionError: "A newer Regression Lab has used this browser's storage",
};
/** @type {Set<string>} */
const said = new Set();

/** @param {string} words */
export function sayOnce(words) {
  if (said.has(words)) return;
  said.add(words);
  const notice = add(document.body, "div", { class: "lab-notice", role: "alert" }, `${words} `);
  button(notice, "OK", () => notice.remove());
}

/** @param {() => unknown} write */
async function attempt(write) {
  try {
    await write();
  } catch (error) {
    const cause = CAUSES[/** @type {Error} */ (error)?.name] ?? "This browser's storage is off";
    sayOnce(`${cause}, so your latest work will be lost if you reload this page.`);
  }
}

/** @param {string} id @param {ArrayBuffer} content */
async function keep(id, content) {
  files.set(id, content);
  await attempt(() => vault.put(owner, id, content).then(() => files.set(id, null)));
}

/** Take over the files of the page that this one replaces, or copy those of one that is open. */
async function inherit() {
  const record = forTab.read();
  for (const [id] of Object.values(asHome(record.files))) {
    const content = await vault.get(record.owner, id);
    if (content) await keep(id, content);
  }
  if (files.size && [...files.values()].every((content) => !content)) {
    forTab.write({ ...record, owner, left: false });
    if (record.left) await vault.keepOnly(record.owner, []);
  }
}

const inherited = inherit().catch(() => {});
inherited.then(vault.sweep).catch(() => {});
for (const type of ["pagehide", "pageshow"])
  addEventListener(type, () => {
    const record = forTab.read();
    if (record.owner === owner && files.size)
      attempt(() => forTab.write({ ...record, left: type === "pagehide" }));
  });

// A large table takes a while to reach the disk.
addEventListener("beforeunload", (event) => {
  if (wanted.some((id) => !files.has(id) || files.get(id))) event.preventDefault();
});

/** @param {unknown[]} homes */
const areEmpty = (...homes) => homes.every((home) => !Object.keys(asHome(home)).length);

/** Whether there is anything to hand back. */
export const holdsWork = () => !areEmpty(forTab.read().work, forTab.read().files);

/** @returns {Promise<State>} */
export async function load() {
  await inherited;
  const record = forTab.read();
  const listed = Object.entries(asHome(record.files)).filter(([, seal]) => Array.isArray(seal));
  const held = listed.filter(([, [id]]) => files.has(id));
  if (held.length < listed.length)
    sayOnce("This browser has no copy of your table, so please load it again.");
  return {
    tab: asHome(record.work),
    files: Object.fromEntries(held),
  };
}

/** @param {string} id */
export const content = async (id) => files.get(id) ?? (await vault.get(owner, id));

/** Store all but the files' contents. @param {State} state */
export function save(state) {
  const before = forTab.read();
  if (!areEmpty(state.tab, state.files, before.work, before.files))
    attempt(() => forTab.write({ owner, work: state.tab, files: state.files }));
}

/** Hold these files and no others. @param {string[]} ids @param {(id: string) => Promise<ArrayBuffer>} fetch */
export async function saveFiles(ids, fetch) {
  wanted = ids;
  await inherited;
  const others = [...files.keys()].filter((id) => !ids.includes(id));
  for (const id of others) files.delete(id);
  if (others.length) await vault.keepOnly(owner, ids).catch(() => {});
  for (const id of ids) if (!files.has(id)) await keep(id, await fetch(id));
}

export async function erase() {
  await inherited;
  forTab.unsaved = undefined;
  eraseAll();
  if (files.size) await vault.keepOnly(owner, []).catch(() => {});
  files.clear();
  wanted = [];
}
