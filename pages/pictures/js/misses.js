// A line's misses as sticks, which grow into squares, which merge into the average square.

import { FAR, MOST_MARKS, drawLabel, marked } from "./marks.js";
import { predict } from "./maths.js";
import { clamp } from "./plot.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {import("./plot.js").Pen} Pen */
/** @typedef {import("./maths.js").Line} Line */
/** @typedef {import("./maths.js").Points} Points */

/** More squares than this overlap into a fog, so only the largest are drawn. */
const MOST_SQUARES = 10;
const STAGES = ["residuals", "squares", "average"];
const SECONDS_A_STAGE = 0.9;

export class Misses {
  /** @param {import("./host.js").Host} host @param {Plot} plot */
  constructor(host, plot) {
    this.host = host;
    this.plot = plot;
    /** The stage that is asked for, or −1 for no marks. */
    this.goal = STAGES.indexOf(host.scene.marks);
    /** Between two stages while one turns into the other. A new picture opens on that change. */
    this.stage = Math.max(this.goal - 1, 0);
    this.clock = 0;
  }

  /** @param {string} marks @param {number} now */
  tick(marks, now) {
    this.goal = STAGES.indexOf(marks);
    const left = Math.max(this.goal, 0) - this.stage;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const stride = still ? Infinity : (now - (this.clock || now)) / 1000 / SECONDS_A_STAGE;
    this.stage =
      Math.abs(left) <= stride ? Math.max(this.goal, 0) : this.stage + Math.sign(left) * stride;
    this.clock = left && now;
    this.host.root.toggleAttribute("data-moving", left !== 0);
    if (left) this.host.redraw();
  }

  /** What is left out of the picture, in words. @param {number} n */
  leftOut(n) {
    if (this.goal === 1 && n > MOST_SQUARES)
      return `The ${MOST_SQUARES} largest squares are drawn.`;
    return this.goal >= 0 && n > MOST_MARKS ? `Residuals are drawn for ${MOST_MARKS} points.` : "";
  }

  /**
   * @param {Pen} pen @param {Points} points @param {Line} line @param {number} rmse
   * @param {number} lit the point that stands out from the rest, or −1
   */
  draw(pen, { x, y }, line, rmse, lit) {
    const { plot } = this;
    const sides = x.map((at, i) => clamp(plot.py(predict(line, at)) - plot.py(y[i]), -FAR, FAR));
    const [grown, merged] = [this.stage, this.stage - 1].map(eased);
    const average = this.average(rmse);

    /** @param {number} i @param {string} colour @param {number} strength @param {number} gone */
    const square = (i, colour, strength, gone) => {
      // Each square opens away from the line, so that the line does not cut through it.
      const width = (line.weight < 0 ? sides[i] : -sides[i]) * grown;
      const [left, top] = [
        plot.px(x[i]) + Math.min(width, 0),
        plot.py(y[i]) + Math.min(sides[i], 0),
      ];
      const own = [left, top, Math.abs(width), Math.abs(sides[i])];
      const box = own.map((value, k) => value + gone * (average[k] - value));
      this.box(pen, box, colour, strength * (1 - gone ** 4));
    };
    /** @param {number} i @param {string} colour @param {number} width @param {number} opacity */
    const stick = (i, colour, width, opacity) => {
      pen.fillStyle = plot.colours[colour];
      pen.globalAlpha = opacity;
      pen.fillRect(
        plot.px(x[i]) - (width * plot.unit) / 2,
        plot.py(y[i]),
        width * plot.unit,
        sides[i],
      );
    };

    const rest = lit < 0 ? 1 : 0.5;
    if (this.goal >= 0) {
      const width = x.length > 150 ? 1 : x.length > 20 ? 1.5 : 2.5;
      for (const i of marked(x.length)) stick(i, "yours", width, 0.55 * rest);
    }
    if (grown > 0 && merged < 1) {
      const largest = [...x.keys()].sort((i, j) => Math.abs(sides[j]) - Math.abs(sides[i]));
      for (const i of largest.slice(0, MOST_SQUARES)) square(i, "yours", rest, merged);
    }
    if (merged > 0) this.box(pen, average, "other", 1.6 * merged ** 4);
    if (merged === 1) this.nameAverage(pen, average);
    if (lit >= 0) {
      if (grown > 0) square(lit, "picked", 2, 0);
      stick(lit, "picked", 4, 1);
    }
    pen.globalAlpha = 1;
  }

  /** The average square's box, in the upper corner that the data leave free. @param {number} rmse */
  average(rmse) {
    const { left, right, top, unit } = this.plot;
    const side = Math.min(this.plot.py(0) - this.plot.py(rmse), FAR);
    const rising = this.host.scene.rising;
    return [rising ? left + 8 * unit : right - 8 * unit - side, top + 26 * unit, side, side];
  }

  /** @param {Pen} pen @param {number[]} box */
  nameAverage(pen, [left, top, side]) {
    const { plot } = this;
    pen.globalAlpha = 1;
    pen.fillStyle = plot.colours.other;
    pen.fillRect(left, top + side - 2 * plot.unit, side, 4 * plot.unit);
    drawLabel(pen, plot, "area = MSE", [left + side / 2, top - 11 * plot.unit]);
    drawLabel(pen, plot, "side = RMSE", [left + side / 2, top + side + 13 * plot.unit]);
  }

  /** @param {Pen} pen @param {number[]} box @param {string} colour @param {number} strength */
  box(pen, [left, top, width, height], colour, strength) {
    pen.fillStyle = pen.strokeStyle = this.plot.colours[colour];
    pen.globalAlpha = 0.15 * strength;
    pen.fillRect(left, top, width, height);
    pen.globalAlpha = Math.min(0.7 * strength, 1);
    pen.lineWidth = this.plot.unit;
    pen.strokeRect(left, top, width, height);
  }
}

/** From 0 to 1, slowly at both ends. @param {number} share */
function eased(share) {
  return (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;
}
