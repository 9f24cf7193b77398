// What is drawn on a plot: points, lines and labels.

import { predict } from "./maths.js";
import { along, clamp } from "./plot.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {import("./plot.js").Surface} Surface */
/** @typedef {import("./plot.js").Pen} Pen */
/** @typedef {import("./maths.js").Line} Line */
/** @typedef {import("./maths.js").Points} Points */

/** More residuals than this would only make a solid block. */
export const MOST_MARKS = 500;
/** Canvases drop shapes that reach too far outside them. */
export const FAR = 1e5;

/** The rows that get a mark of their own, spread evenly. @param {number} n */
export function marked(n) {
  const count = Math.min(n, MOST_MARKS);
  return Array.from({ length: count }, (_, i) => Math.floor((i * n) / count));
}

/** @param {Pen} pen @param {number} px @param {number} py @param {number} radius */
export function disc(pen, px, py, radius) {
  pen.beginPath();
  pen.arc(px, py, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {Pen} pen @param {Plot} plot @param {Points} points @param {(row: number) => boolean} wanted */
export function drawPoints(pen, plot, { x, y }, wanted = () => true, opacity = 1) {
  const radius = clamp(12 / x.length ** 0.25, 1.8, 6) * plot.unit;
  pen.fillStyle = plot.colours.data;
  pen.globalAlpha = opacity * (x.length > MOST_MARKS ? 0.6 : 1);
  x.forEach((value, i) => wanted(i) && disc(pen, plot.px(value), plot.py(y[i]), radius));
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen @param {Surface} surface @param {number[][]} pixels
 * @param {string} colour a palette name
 */
export function stroke(
  pen,
  surface,
  pixels,
  colour,
  { width = 3, dashed = false, opacity = 1 } = {},
) {
  pen.strokeStyle = surface.colours[colour];
  pen.lineWidth = width * surface.unit;
  pen.globalAlpha = opacity;
  pen.setLineDash(dashed ? [8 * surface.unit, 6 * surface.unit] : []);
  pen.beginPath();
  for (const [px, py] of pixels) {
    // Shrinking both coordinates alike keeps the direction in which a far point lies.
    const shrink = Math.max(1, Math.abs(px) / FAR, Math.abs(py) / FAR);
    pen.lineTo(px / shrink, py / shrink);
  }
  pen.stroke();
  pen.setLineDash([]);
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen @param {Plot} plot @param {Line} line @param {string} colour
 * @param {Parameters<typeof stroke>[4]} style
 */
export function drawLine(pen, plot, line, colour, style = {}) {
  const [low, high] = plot.x.range;
  const margin = plot.y.range[1] - plot.y.range[0];
  // Only the stretch near the plot is drawn, so that a steep line keeps its true place.
  const ends = [plot.y.range[0] - margin, plot.y.range[1] + margin].map((y) =>
    clamp((y - line.bias) / line.weight, low, high),
  );
  const xs = line.weight ? ends : [low, high];
  stroke(
    pen,
    plot,
    xs.map((x) => [plot.px(x), plot.py(predict(line, x))]),
    colour,
    style,
  );
}

/** The graph of a function across the plot. @param {Plot} plot @param {(x: number) => number} height */
export function graph(plot, height) {
  return Array.from({ length: 161 }, (_, i) => {
    const x = along(plot.x, i / 160);
    return [plot.px(x), clamp(plot.py(height(x)), -FAR / 10, FAR / 10)];
  });
}

/** A ringed dot that stands out from what is under it. @param {Pen} pen @param {Surface} surface @param {number[]} at @param {string} colour */
export function drawDot(pen, surface, [px, py], colour) {
  pen.fillStyle = surface.colours.paper;
  disc(pen, px, py, 8.5 * surface.unit);
  pen.fillStyle = surface.colours[colour];
  disc(pen, px, py, 6.5 * surface.unit);
}

/** Words with a halo, kept inside the surface. @param {Pen} pen @param {Surface & {left?: number, right?: number}} surface @param {string} text @param {number[]} at */
export function drawLabel(pen, surface, text, [px, py]) {
  const half = pen.measureText(text).width / 2 + 3;
  const middle = clamp(px, (surface.left ?? 0) + half, (surface.right ?? surface.width) - half);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = surface.colours.paper;
  pen.lineWidth = 3.5 * surface.unit;
  pen.strokeText(text, middle, py);
  pen.fillStyle = surface.colours.text;
  pen.fillText(text, middle, py);
}
