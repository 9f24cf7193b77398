// The student's line: the ends tilt it and the middle shifts it.

import { add } from "./dom.js";
import { pretty, round } from "./format.js";
import { Handle, followPointer } from "./handle.js";
import { lineThrough, predict } from "./maths.js";
import { clamp } from "./plot.js";

/** @typedef {import("./maths.js").Line} Line */
/**
 * @typedef {object} Scene what `scene.py` says about the data and the line
 * @property {Line} line
 * @property {number[]} grips the x of the left and the right handle
 * @property {number[]} reach the lowest and highest y that a handle may take
 * @property {import("./format.js").Decimals} decimals
 * @property {boolean} [origin] whether the line is pinned at (0, 0)
 */

export class LineEditor {
  /** @param {import("./host.js").Host} host @param {import("./plot.js").Plot} plot */
  constructor(host, plot) {
    this.host = host;
    this.plot = plot;
    /** @type {Line} */
    this.line = { bias: 0, weight: 0 };
    /** @type {Scene} set by the first `update` */
    this.scene = host.scene;
    this.body = add(plot.box, "div", { class: "lab-line-body" });
    followPointer(this.body, plot, this.gesture(1, 1));
    this.left = new Handle(plot, "Left end of your line", this.gesture(1, 0));
    this.middle = new Handle(plot, "Middle of your line", this.gesture(1, 1), {
      look: "lab-shift",
    });
    this.right = new Handle(plot, "Right end of your line", this.gesture(0, 1));
  }

  /** @param {Scene} scene */
  update(scene) {
    this.scene = scene;
    if (this.host.settled) this.line = scene.line;
  }

  /** @param {Line} line */
  ends(line = this.line) {
    return this.scene.grips.map((x) => predict(line, x));
  }

  /** A gesture that carries the ends marked 1. @param {number[]} carried */
  gesture(...carried) {
    /** @type {number[]} */
    let from = [];
    return {
      start: () => void (from = this.ends()),
      move: (/** @type {number[]} */ [, down]) => {
        const rise = this.plot.valuesAt(0, down)[1] - this.plot.valuesAt(0, 0)[1];
        const held = from.filter((_, i) => carried[i]);
        const [low, high] = this.scene.reach;
        const allowed = clamp(rise, low - Math.min(...held), high - Math.max(...held));
        this.setEnds(from.map((y, i) => y + allowed * carried[i]));
      },
      end: () => this.release(),
    };
  }

  /** Move the line, within reach, and round it so that the numbers shown are the numbers used. @param {number[]} ends */
  setEnds(ends) {
    const { grips, reach, decimals, origin } = this.scene;
    const [left, right] = ends.map((y) => clamp(y, reach[0], reach[1]));
    const exact = origin
      ? lineThrough(0, 0, grips[1], right)
      : lineThrough(grips[0], left, grips[1], right);
    const weight = round(exact.weight, decimals.weight);
    const bias = (left + right - weight * (grips[0] + grips[1])) / 2;
    this.line = { bias: origin ? 0 : round(bias, decimals.bias), weight };
    this.host.busy = true;
    this.host.redraw();
  }

  release() {
    if (this.host.busy) this.host.send({ b: this.line.bias, w: this.line.weight });
  }

  /** @param {string | null} score what to announce with a handle's height; null hides the handles */
  place(score) {
    const { grips, reach, decimals, origin } = this.scene;
    const middle = (grips[0] + grips[1]) / 2;
    /** @type {[Handle, number][]} */
    const handles = [
      [this.left, grips[0]],
      [this.middle, middle],
      [this.right, grips[1]],
    ];
    for (const [handle, x] of handles) {
      const y = predict(this.line, x);
      if (score === null || (origin && handle !== this.right)) handle.hide();
      else handle.place(this.plot.inside(x, y), y, reach, `ŷ ${pretty(y, decimals.bias)}${score}`);
    }
    this.body.hidden = score === null || Boolean(origin);
    const [[x1, y1], [x2, y2]] = grips.map((x) => this.plot.inside(x, predict(this.line, x)));
    const turn = Math.atan2(y2 - y1, x2 - x1);
    const length = Math.hypot(x2 - x1, y2 - y1);
    this.body.style.transform = `translate(${x1}px, ${y1}px) rotate(${turn}rad) scaleX(${length / 100})`;
  }
}
