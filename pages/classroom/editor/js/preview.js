// The draft in the course's own player, over the whole window. No answer is kept.

import { served } from "../../../learn/js/mounted.js";
import { Walk } from "../../../learn/js/walk.js";
import { add, button, write } from "../../../pictures/js/dom.js";
import { dialog } from "../../js/dialogs.js";
import { call } from "./draft.js";

/** @param {import("./draft.js").Listing} listing @param {number} row where it starts */
export function preview({ text, title, rows }, row) {
  const stepsIn = (/** @type {typeof rows} */ some) => some.reduce((n, { steps }) => n + steps, 0);
  const items = Array.from({ length: stepsIn(rows) }, (_, at) => ({ id: `${at}`, variant: 0 }));
  const window = dialog(document.body, "Preview");
  window.className = "lab-editor-preview";
  const root = add(window, "div", { class: "lab-course" });
  const bar = add(root, "div", { class: "lab-course-bar" });
  add(bar, "b", {}, title);
  const place = add(bar, "span");
  button(bar, "Close the preview", () => window.close());
  const walk = new Walk(root, {
    load: served.load,
    fetchStep: (id) => call("preview", { text, place: Number(id) }),
    moved: (at) => write(place, `${at + 1}/${items.length}`),
    left: (way) => way > 0 && window.close(),
  });
  walk.open(items, stepsIn(rows.slice(0, row)));
}
