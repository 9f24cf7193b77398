// Three axes that can be turned with the pointer or the arrow keys.

import { followKeys, followPointer } from "./handle.js";
import { drawLabel, stroke } from "./marks.js";
import { Surface, clamp, shareOf, ticks } from "./plot.js";

/** @typedef {import("./plot.js").Pen} Pen */

export const MESH = [0, 0.2, 0.4, 0.6, 0.8, 1];
const DEGREE = Math.PI / 180;

export class Space extends Surface {
  /** @type {(import("./plot.js").Axis & {symbol?: string})[]} the floor's two, then the height */
  axes = [];
  turn = 0;
  lean = 0;

  /** @param {Element} parent @param {import("./host.js").Host} host is told of each turn */
  constructor(parent, host) {
    super(parent, () => host.redraw());
    this.host = host;
    let from = [0, 0];
    const rotate = {
      start: () => void (from = [this.turn, this.lean]),
      move: (/** @type {number[]} */ [across, down]) => {
        this.aim(from[0] + across / 90, from[1] + down / 160);
        host.busy = true;
        host.redraw();
      },
      end: () => {
        const angle = [this.turn, this.lean].map((each) => Math.round(each / DEGREE));
        if (host.busy) host.send({ angle: angle.join() });
      },
    };
    Object.assign(this.box, {
      tabIndex: 0,
      role: "group",
      ariaLabel: "3-D view; the arrow keys turn it",
    });
    this.front.className = "lab-turnable";
    followPointer(this.front, this, rotate);
    followKeys(this.box, rotate, false);
  }

  /** Takes the angles of `space.camera`, unless the student's are newer. @param {number[]} degrees */
  look([turn, lean]) {
    if (this.host.settled) this.aim(turn * DEGREE, lean * DEGREE);
  }

  /** @param {number} turn @param {number} lean */
  aim(turn, lean) {
    this.turn = Math.atan2(Math.sin(turn), Math.cos(turn));
    this.lean = clamp(lean, 0, 1.2);
  }

  /** How far along axis j a value lies, from 0 to 1. @param {number} value @param {number} j */
  share(value, j) {
    return shareOf(this.axes[j], value);
  }

  /** How far a place in the unit cube is behind its middle. @param {number[]} shares */
  depth([a, b]) {
    return (a - 0.5) * Math.sin(this.turn) + (b - 0.5) * Math.cos(this.turn);
  }

  /** The pixel of a place in the unit cube. @param {number[]} shares */
  project(shares) {
    const [a, b, height] = shares;
    const across = (a - 0.5) * Math.cos(this.turn) - (b - 0.5) * Math.sin(this.turn);
    const up =
      (height - 0.5) * Math.cos(this.lean) * 0.95 + this.depth(shares) * Math.sin(this.lean) * 0.8;
    const size = Math.min(this.width * 0.58, this.height * 1.15);
    return [this.width * 0.53 + size * across, this.height * (0.47 - 0.68 * up)];
  }

  /** Draws the floor, then what stands on it, then the axes' labels. @param {(pen: Pen) => void} draw */
  paint(draw) {
    if (this.stale) this.measure();
    const pen = this.pen(this.front);
    const faint = { width: 1, opacity: 0.45 };
    for (const s of MESH) {
      stroke(pen, this, [this.project([s, 0, 0]), this.project([s, 1, 0])], "truth", faint);
      stroke(pen, this, [this.project([0, s, 0]), this.project([1, s, 0])], "truth", faint);
    }
    const corner = [Math.cos(this.turn) > 0 ? 0 : 1, Math.sin(this.turn) > 0 ? 1 : 0];
    const upright = (/** @type {number} */ s) => this.project([...corner, s]);
    stroke(pen, this, [upright(0), upright(1)], "truth", { width: 1.5 });
    draw(pen);
    this.labelFloor(pen);

    const em = 14 * this.unit;
    for (const { value, label } of ticks(this.axes[2], 5)) {
      const [px, py] = upright(this.share(value, 2));
      drawLabel(pen, this, label, [px - pen.measureText(label).width / 2 - 0.5 * em, py]);
    }
    const [px, py] = upright(1.1);
    drawLabel(pen, this, this.axes[2].title, [px - em, Math.max(py, 0.7 * em)]);
  }

  /** Each of the floor's axes, along its edge nearest the viewer. @param {Pen} pen */
  labelFloor(pen) {
    const em = 14 * this.unit;
    const isNarrow = this.width < 36 * em;
    [Math.cos(this.turn), Math.sin(this.turn)].forEach((facing, j) => {
      const axis = this.axes[j];
      /** @param {number} s @param {number} out how far outside the floor */
      const edge = (s, out) => {
        const aside = facing > 0 ? -out : 1 + out;
        return this.project(j ? [aside, s, -out / 2] : [s, aside, -out / 2]);
      };
      for (const { value, label } of ticks(axis, isNarrow ? 3 : 5))
        drawLabel(pen, this, label, edge(this.share(value, j), 0.06));
      const [px, py] = edge(0.5, 0.24);
      const title = (isNarrow && axis.symbol) || axis.title;
      drawLabel(pen, this, title, [px, clamp(py, 0.7 * em, this.height - 0.7 * em)]);
    });
  }
}
