// A step's slider or buttons, and the stops that a clicker makes along its control.

import { Slider, add, button } from "../../pictures/js/dom.js";

/** @typedef {import("./frames.js").Control} Control */

const MOST_PRESSES = 3;

export class ControlView {
  /** @param {Element} parent @param {(position: number) => void} move */
  constructor(parent, move) {
    this.box = add(parent, "div", { class: "lab-step-control" });
    this.move = move;
    this.slider = new Slider(this.box, move);
    this.row = add(this.box, "div", { class: "lab-step-buttons", role: "group" });
    this.row.setAttribute("aria-label", "What the picture shows");
    /** @type {Control | null} */
    this.control = null;
  }

  /** @param {Control | null} control @param {number} position */
  show(control, position) {
    const labels = control?.kind === "buttons" ? control.texts : [];
    if (control !== this.control) {
      this.row.replaceChildren();
      labels.forEach((label, i) => button(this.row, label, () => this.move(i)));
    }
    this.control = control;
    this.row.hidden = !labels.length;
    this.slider.box.hidden = control?.kind !== "slider";
    this.box.hidden = this.row.hidden && this.slider.box.hidden;
    [...this.row.children].forEach((each, i) => (each.ariaPressed = String(i === position)));
    if (control?.kind === "slider")
      this.slider.show(control.label, position, control.values.length - 1, control.texts[position]);
  }
}

/**
 * The positions that presses visit, from the start. A slider is crossed in a few, the longer way.
 * @param {import("./frames.js").Stage} stage
 */
export function stops({ control, frames }) {
  if (!control?.values) return frames.map((_, i) => i);
  const { start, values } = control;
  const end = 2 * start < values.length ? values.length - 1 : 0;
  const along = (/** @type {unknown} */ _, /** @type {number} */ i) =>
    Math.round(start + ((end - start) * i) / MOST_PRESSES);
  return [...new Set(Array.from({ length: MOST_PRESSES + 1 }, along))];
}
