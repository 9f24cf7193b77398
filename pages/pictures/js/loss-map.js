// The loss over (bias, weight) as a contour map.

import { brief } from "./format.js";
import { drawDot, drawLabel } from "./marks.js";
import { rmseAt } from "./maths.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {import("./plot.js").Pen} Pen */
/** @typedef {import("./maths.js").Line} Line */

const BANDS = 8;

/** @param {Pen} pen @param {Plot} plot @param {number[][]} factor @param {number} lowest the best RMSE */
export function drawLossMap(pen, plot, factor, lowest) {
  const [across, down] = [plot.right - plot.left, plot.bottom - plot.top];
  const fineness = Math.min(plot.sharpness, 600 / Math.max(across, down));
  const [width, height] = [Math.ceil(across * fineness), Math.ceil(down * fineness)];
  const excess = (/** @type {number[]} */ theta) =>
    Math.max(rmseAt(factor, theta) ** 2 - lowest ** 2, 0);
  const highest = Math.max(...plot.x.range.flatMap((b) => plot.y.range.map((w) => excess([b, w]))));
  // The rings crowd towards the bottom, where the search ends.
  const levels = new Float32Array(width * height);
  for (let i = 0; i < levels.length; i++) {
    const at = plot.valuesAt(
      plot.left + (i % width) / fineness,
      plot.top + Math.floor(i / width) / fineness,
    );
    levels[i] = BANDS * Math.sqrt(Math.sqrt(excess(at) / highest));
  }

  const image = new ImageData(width, height);
  levels.forEach((level, i) => {
    const beside = levels[i % width ? i - 1 : i + 1];
    const above = levels[i < width ? i + width : i - width];
    const steepness = Math.sqrt((beside - level) ** 2 + (above - level) ** 2);
    const pixelsFromRing = Math.abs(level - Math.max(Math.round(level), 1)) / steepness;
    const ring = pixelsFromRing < 1.2 ? 1.2 - pixelsFromRing : 0;
    image.data[4 * i] = 110;
    image.data[4 * i + 1] = 130;
    image.data[4 * i + 2] = 160;
    image.data[4 * i + 3] = 130 * (1 - Math.floor(level) / BANDS) ** 1.5 + 110 * ring;
  });
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  pen.drawImage(sheet, plot.left, plot.top, across, down);

  // Name each ring's RMSE where it crosses the diagonal from the lower left to the upper right.
  let [lastRing, lastStep] = [Infinity, 0];
  for (let step = 0; step < width; step++) {
    const row = height - 1 - Math.floor((step * height) / width);
    const ring = Math.floor(levels[row * width + step]);
    if (ring > lastRing && step - lastStep > 30 * plot.unit * fineness && step < 0.94 * width) {
      const rmse = Math.sqrt(lowest ** 2 + highest * (ring / BANDS) ** 4);
      if (ring > 2)
        drawLabel(pen, plot, brief(rmse), [plot.left + step / fineness, plot.top + row / fineness]);
      lastStep = ring > 2 ? step : 0;
    }
    lastRing = ring;
  }
}

/** @param {Pen} pen @param {Plot} plot @param {Line} best */
export function drawBottom(pen, plot, best) {
  const [px, py] = plot.inside(best.bias, best.weight);
  drawDot(pen, plot, [px, py], "best");
  drawLabel(pen, plot, "best", [px - 24 * plot.unit, py + 12 * plot.unit]);
}
