// The draft's steps and chapters, each with its buttons.

import { add, button } from "../../../pictures/js/dom.js";

/** @typedef {(press: string, row: import("./draft.js").Row, at: number) => void} Press */

/** @param {HTMLElement} list @param {import("./draft.js").Row[]} rows @param {Press} press */
export function showRows(list, rows, press) {
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const [wasAt, wasId] = ["data-at", "id"].map((name) => focused?.getAttribute(name));
  list.replaceChildren();
  rows.forEach((row, at) => {
    const item = add(list, "li");
    const words = add(item, "div");
    add(words, "b", {}, row.title);
    add(words, "span", {}, row.chapter ? `${row.chapter} · ${row.detail}` : row.detail);
    const buttons = add(item, "div");
    for (const [what, text, name] of [
      ["up", "↑", "Move up"],
      ["down", "↓", "Move down"],
      ["preview", "View", "View"],
      row.chapter === null ? ["open", "Steps", "List the steps of"] : ["edit", "Edit", "Edit"],
      ["remove", "Remove", "Remove"],
    ]) {
      const stuck = (what === "up" && !at) || (what === "down" && at === rows.length - 1);
      const control = button(buttons, text, () => stuck || press(what, row, at));
      Object.assign(control, { id: `${what}-${row.key}`, ariaLabel: `${name}: ${row.title}` });
      // Not `disabled`, which would drop the keyboard's place when a row reaches an end.
      control.ariaDisabled = String(stuck);
      control.dataset.at = String(at);
    }
  });
  if (!wasId) return;
  const nearest = list.children[Math.min(Number(wasAt), rows.length - 1)];
  (document.getElementById(wasId) ?? nearest?.querySelector("button"))?.focus();
}
