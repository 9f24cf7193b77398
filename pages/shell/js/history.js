// One action makes one entry in the browser's history, and so does a run of arrow keys.
//
// Streamlit adds an entry for each change of address, and a change of page makes two.

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

let acted = false;
let inRunOfArrows = false;
const listen = (/** @type {string} */ type, /** @type {(event: any) => void} */ listener) =>
  addEventListener(type, listener, true);

listen("keydown", ({ key = "" }) => {
  if (MODIFIERS.includes(key)) return;
  const isArrow = key.startsWith("Arrow");
  acted ||= !(isArrow && inRunOfArrows);
  inRunOfArrows = isArrow;
});
listen("pointerup", () => ([acted, inRunOfArrows] = [true, false]));
// A screen reader presses no key, and a file is chosen outside the page.
for (const type of ["click", "change", "drop"]) listen(type, () => (acted ||= !inRunOfArrows));
listen("popstate", () => (acted = inRunOfArrows = false));

const push = history.pushState.bind(history);
history.pushState = (...entry) => {
  if (acted) push(...entry);
  else history.replaceState(...entry);
  acted = false;
  dispatchEvent(new Event("lab-address"));
};
