// Moving, adding and removing points.

import { button } from "./dom.js";
import { brief } from "./format.js";
import { Handle, followPointer, nearest, onTap } from "./handle.js";
import { clamp } from "./plot.js";

/** @typedef {import("./maths.js").Points} Points */

const FEWEST = 2;
const MOST = 5000;
/** Among more points a swipe could hardly miss one, so a finger moves only the picked point. */
const MOST_UNDER_A_FINGER = 20;

export class PointEditor {
  /** @param {import("./host.js").Host} host @param {import("./plot.js").Plot} plot @param {Element} caption */
  constructor(host, plot, caption) {
    this.host = host;
    this.plot = plot;
    /** @type {Points} */
    this.points = { x: [], y: [] };
    this.picked = 0;
    /** @type {number[] | null} where the point that is being carried was lifted */
    this.from = null;
    this.finger = false;
    this.addedAt = -Infinity;
    const carry = {
      start: () => this.lift(),
      move: (/** @type {number[]} */ [across, down]) =>
        this.from && this.put(this.from[0] + across, this.from[1] + down),
      end: () => this.release(),
    };
    const { front } = plot;
    front.addEventListener("pointerdown", (event) => (this.finger = event.pointerType === "touch"));
    followPointer(front, plot, { ...carry, start: (at) => host.scene.editing && this.press(at) });
    front.addEventListener("touchstart", (event) => this.from && event.preventDefault(), {
      passive: false,
    });
    onTap(plot, (at, target) => {
      if (!host.scene.editing || !this.finger || target !== front) return;
      this.pickOrAdd(at);
      this.release();
    });
    front.ondblclick = () => {
      // A double click on empty space adds a point; it must not remove it again.
      if (host.scene.editing && performance.now() - this.addedAt > 600) this.remove();
    };

    // The ring only shows the keyboard's place: pointers reach the nearest point through it.
    const look = { look: "lab-point", upright: false };
    this.ring = new Handle(plot, "Picked point; Enter picks the next", carry, look);
    front.onclick = () => this.ring.element.focus({ preventScroll: true });
    this.ring.element.addEventListener("keydown", ({ key }) => {
      if (key === "Delete" || key === "Backspace") this.remove();
      if (key === "Enter") this.pick((this.picked + 1) % this.points.x.length);
    });
    this.remover = button(caption, "Remove the ringed point", () => this.remove());
  }

  /** A mouse acts at once. A finger may be about to scroll, unless it is on a point. @param {number[]} at */
  press(at) {
    if (!this.finger) {
      this.pickOrAdd(at);
      return this.lift();
    }
    const under = nearest(this.plot, this.points, at, 22);
    const [px, py] = this.pixel();
    if (under >= 0 && this.points.x.length <= MOST_UNDER_A_FINGER) this.pick(under);
    else if (Math.hypot(px - at[0], py - at[1]) > 22) return;
    this.lift();
  }

  /** @param {number[]} at */
  pickOrAdd(at) {
    const under = nearest(this.plot, this.points, at, this.finger ? 22 : 16);
    if (under >= 0) return this.pick(under);
    if (this.points.x.length >= MOST) return;
    this.addedAt = performance.now();
    this.pick(this.points.x.length);
    this.put(at[0], at[1]);
  }

  /** @param {number} row */
  pick(row) {
    this.picked = row;
    this.plot.stale = true;
    this.host.redraw();
  }

  pixel() {
    return this.plot.inside(this.points.x[this.picked], this.points.y[this.picked]);
  }

  lift() {
    this.from = this.pixel();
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
    this.from = null;
    if (this.host.busy) this.host.send({ points: this.points });
  }

  /** @param {string | null} score what to announce with the point; null turns editing off */
  place(score) {
    const { x, y } = this.points;
    this.plot.front.classList.toggle("lab-clickable", score !== null);
    this.remover.hidden = score === null;
    this.remover.disabled = x.length <= FEWEST;
    const row = (this.picked = Math.min(this.picked, x.length - 1));
    if (score === null) return this.ring.hide();
    const spoken = `point ${row + 1} at x ${brief(x[row])}, y ${brief(y[row])}${score}`;
    this.ring.place(this.pixel(), y[row], this.plot.y.range, spoken);
  }
}
