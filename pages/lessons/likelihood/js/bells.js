// The noise around a line, as bells that lie on their sides, and a point's density as a stick.

import { brief } from "../../../pictures/js/format.js";
import { drawLabel, stroke } from "../../../pictures/js/marks.js";
import { density, predict } from "../../../pictures/js/maths.js";
import { along } from "../../../pictures/js/plot.js";

/** @typedef {import("./charts.js").Moment} Moment */
/** @typedef {import("../../../pictures/js/plot.js").Pen} Pen */
/** @typedef {import("../../../pictures/js/plot.js").Plot} Plot */

/** @param {number} miss @param {number} sigma */
export function densityText(miss, sigma) {
  return Math.abs(miss) > 5 * sigma ? "almost 0" : brief(density(miss, sigma));
}

/** An outline with a faint filling. @param {Pen} pen @param {Plot} plot @param {number[][]} pixels */
export function drawBell(pen, plot, pixels) {
  stroke(pen, plot, pixels, "yours", { width: 1.5 });
  pen.fillStyle = plot.colours.yours;
  pen.globalAlpha = 0.14;
  pen.fill();
  pen.globalAlpha = 1;
}

/**
 * A lit point has the only bell. Otherwise each point has one if there is room, or three stand in.
 * @param {Pen} pen @param {Plot} plot @param {Moment} moment
 */
export function drawBells(pen, plot, { scene, points, line, sigma, lit }) {
  if (scene.bells === "none") return;
  const scale = plot.px(plot.x.range[0] + scene.bellScale) - plot.left;
  const rows = lit >= 0 ? [lit] : scene.bells === "some" ? [] : [...points.x.keys()];
  const places = rows.length
    ? rows.map((row) => points.x[row])
    : [0.2, 0.4, 0.7].map((share) => along(plot.x, share));
  for (const x of places) {
    const outline = Array.from({ length: 49 }, (_, i) => {
      const miss = ((i - 24) / 7.5) * sigma;
      return [plot.px(x) + scale * density(miss, sigma), plot.py(predict(line, x) + miss)];
    });
    drawBell(pen, plot, outline);
  }
  if (scene.bells === "bare") return;
  for (const row of rows) {
    const miss = points.y[row] - predict(line, points.x[row]);
    const [px, py] = [plot.px(points.x[row]), plot.py(points.y[row])];
    const tip = [px + scale * density(miss, sigma), py];
    stroke(pen, plot, [[px, py], tip], "picked", { width: 4.5 });
    if (scene.bells !== "each") continue;
    // Past the bell's end, where neither the line nor a point can be.
    const end = plot.py(predict(line, points.x[row]) + Math.max(2.6 * sigma, miss));
    const height = Math.max(Math.min(end, py - 6 * plot.unit) - 10 * plot.unit, plot.top + 8);
    drawLabel(pen, plot, densityText(miss, sigma), [px, height]);
  }
}
