// Moving, adding and removing points.

import { brief } from "./format.js";
import { Handle, followPointer } from "./handle.js";
import { clamp } from "./plot.js";

/** @typedef {import("./maths.js").Points} Points */

const FEWEST = 2;
const MOST = 5000;

export class PointEditor {
  /** @param {import("./host.js").Host} host @param {import("./plot.js").Plot} plot */
  constructor(host, plot) {
    this.host = host;
    this.plot = plot;
    /** @type {Points} */
    this.points = { x: [], y: [] };
    this.picked = 0;
    /** @type {number[]} */
    this.from = [];
    const carry = {
      start: () => this.lift(),
      move: (/** @type {number[]} */ [across, down]) =>
        this.put(this.from[0] + across, this.from[1] + down),
      end: () => this.release(),
    };
    followPointer(plot.front, plot, { ...carry, start: (at) => this.press(at) });
    const look = { look: "lab-point", upright: false };
    this.handle = new Handle(plot, "Picked point; Enter picks the next", carry, look);
    this.handle.element.addEventListener("keydown", ({ key }) => {
      if (key === "Delete" || key === "Backspace") this.remove();
      if (key === "Enter") this.pick((this.picked + 1) % this.points.x.length);
    });
    // The ring only shows the keyboard's place: pointers reach the nearest point through it.
    plot.front.ondblclick = () => this.added || this.remove();
    this.added = false;
    this.pressedAt = 0;
  }

  /** Pick the point under the pointer, or add one where there is none. @param {number[]} at */
  press([px, py]) {
    const { x, y } = this.points;
    const gaps = x.map((_, i) => Math.hypot(this.plot.px(x[i]) - px, this.plot.py(y[i]) - py));
    const nearest = Math.min(...gaps);
    const adding = nearest > 16 * this.plot.unit && x.length < MOST;
    // A double click on empty space adds a point; it must not remove it again.
    this.added = adding || (this.added && performance.now() - this.pressedAt < 500);
    this.pressedAt = performance.now();
    this.pick(adding ? x.length : gaps.indexOf(nearest));
    if (adding) this.put(px, py);
    this.lift();
  }

  /** @param {number} row */
  pick(row) {
    this.picked = row;
    this.plot.stale = true;
    this.host.redraw();
  }

  lift() {
    this.from = this.plot.inside(this.points.x[this.picked], this.points.y[this.picked]);
  }

  /** @param {number} px @param {number} py */
  put(px, py) {
    const { left, right, top, bottom } = this.plot;
    const values = this.plot.valuesAt(
      clamp(px, left + 6, right - 6),
      clamp(py, top + 6, bottom - 6),
    );
    [this.points.x[this.picked], this.points.y[this.picked]] = values;
    this.changed();
  }

  remove() {
    if (this.points.x.length <= FEWEST) return;
    this.points.x.splice(this.picked, 1);
    this.points.y.splice(this.picked, 1);
    this.pick(Math.min(this.picked, this.points.x.length - 1));
    this.changed();
    this.release();
  }

  changed() {
    this.host.busy = true;
    this.host.redraw();
  }

  release() {
    if (this.host.busy) this.host.send({ points: this.points });
  }

  /** @param {string | null} score what to announce with the point; null turns editing off */
  place(score) {
    this.plot.front.classList.toggle("lab-editing", score !== null);
    this.picked = Math.min(this.picked, this.points.x.length - 1);
    if (score === null) return this.handle.hide();
    const [x, y] = [this.points.x[this.picked], this.points.y[this.picked]];
    const spoken = `point ${this.picked + 1} at x ${brief(x)}, y ${brief(y)}${score}`;
    this.handle.place(this.plot.inside(x, y), y, this.plot.y.range, spoken);
  }
}
