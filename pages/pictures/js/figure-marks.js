// How each kind of mark in `marks.py` is drawn.

import { clamp } from "./plot.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {import("./plot.js").Pen} Pen */
/** @typedef {(pen: Pen, plot: Plot, mark: any, count: number) => void} Draw */

/** Canvases drop shapes that reach too far outside them. */
const FAR = 1e6;

/** A point's pixel. Shrinking both coordinates alike keeps the direction in which a far one lies. @param {Plot} plot @param {number} x @param {number} y @returns {[number, number]} */
function at(plot, x, y) {
  const [px, py] = [plot.px(x), plot.py(y)];
  const shrink = Math.max(1, Math.abs(px) / FAR, Math.abs(py) / FAR);
  return [px / shrink, py / shrink];
}

/** @type {Draw} */
function trace(pen, plot, { x, y }, count) {
  let broken = true;
  pen.beginPath();
  for (let i = 0; i < count; i++) {
    const gap = !Number.isFinite(x[i] + y[i]);
    if (!gap) pen[broken ? "moveTo" : "lineTo"](...at(plot, x[i], y[i]));
    broken = gap;
  }
}

/** Each symbol's outline, as corners round the origin. @type {Record<string, number[][]>} */
const CORNERS = {
  diamond: [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ],
  square: [
    [-0.85, -0.85],
    [0.85, -0.85],
    [0.85, 0.85],
    [-0.85, 0.85],
  ],
  cross: [
    [-0.8, -0.8],
    [0.8, 0.8],
    [0, 0],
    [-0.8, 0.8],
    [0.8, -0.8],
  ],
};

/** Which way words lie from their place. @type {Record<string, [CanvasTextAlign, number, number]>} */
const SIDES = {
  left: ["right", -1, 0],
  right: ["left", 1, 0],
  above: ["center", 0, -1],
  below: ["center", 0, 1],
  centre: ["center", 0, 0],
};

/** Words with a halo, kept inside the axes. @param {Pen} pen @param {Plot} plot @param {string} text @param {number[]} place @param {string} side */
function label(pen, plot, text, [px, py], side) {
  const [align, across, down] = SIDES[side];
  const [width, em] = [pen.measureText(text).width, 14 * plot.unit];
  const start =
    px +
    0.5 * em * across -
    width * { left: 0, center: 0.5, right: 1 }[/** @type {"left"} */ (align)];
  const x = clamp(start, plot.left + 2, plot.right - width - 2);
  const y = clamp(py + em * down, plot.top + 0.6 * em, plot.bottom - 0.6 * em);
  Object.assign(pen, { textAlign: "left", textBaseline: "middle", globalAlpha: 1 });
  Object.assign(pen, { strokeStyle: plot.colours.paper, fillStyle: plot.colours.text });
  pen.lineWidth = 3.5 * plot.unit;
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** @type {Record<string, Draw>} */
const KINDS = {
  points(pen, plot, { x, y, size, symbol }, count) {
    const radius = (size / 2) * plot.unit;
    const paint = symbol === "ring" || symbol === "cross" ? "stroke" : "fill";
    pen.lineWidth = 2 * plot.unit;
    for (let i = 0; i < count; i++) {
      const [px, py] = at(plot, x[i], y[i]);
      pen.beginPath();
      if (symbol in CORNERS)
        for (const [dx, dy] of CORNERS[symbol]) pen.lineTo(px + radius * dx, py + radius * dy);
      else pen.arc(px, py, radius, 0, 2 * Math.PI);
      pen[paint]();
    }
  },
  line(pen, plot, mark, count) {
    trace(pen, plot, mark, count);
    pen.stroke();
  },
  area(pen, plot, mark, count) {
    KINDS.line(pen, plot, mark, count);
    pen.globalAlpha *= 0.18;
    pen.fill();
  },
  segments(pen, plot, { x, y, x2, y2 }, count) {
    for (let i = 0; i < count; i++)
      KINDS.line(pen, plot, { x: [x[i], x2[i]], y: [y[i], y2[i]] }, 2);
  },
  boxes(pen, plot, { x, y, x2, y2 }, count) {
    for (let i = 0; i < count; i++) {
      const [[left, top], [right, bottom]] = [plot.inside(x[i], y[i]), plot.inside(x2[i], y2[i])];
      pen.fillRect(left, top, right - left, bottom - top);
    }
  },
  rule(pen, plot, { upright, at: value }) {
    const ends = [value, value];
    KINDS.line(pen, plot, upright ? { x: ends, y: plot.y.range } : { x: plot.x.range, y: ends }, 2);
  },
  shade(pen, plot, { span, label: text }) {
    const [left, right] = span.map((/** @type {number} */ x) => plot.inside(x, 0)[0]);
    pen.globalAlpha = 0.14;
    pen.fillRect(left, plot.top, right - left, plot.bottom - plot.top);
    if (pen.measureText(text).width < Math.abs(right - left))
      label(pen, plot, text, [(left + right) / 2, plot.bottom], "above");
  },
  labels(pen, plot, { x, y, texts, side }, count) {
    for (let i = 0; i < count; i++) label(pen, plot, texts[i], at(plot, x[i], y[i]), side);
  },
  cells(pen, plot, { across, up, values, columns, limit, colours }) {
    const [left, right] = across.map((/** @type {number} */ x) => plot.px(x));
    const [bottom, top] = up.map((/** @type {number} */ y) => plot.py(y));
    const [width, height] = [(right - left) / columns, ((top - bottom) * columns) / values.length];
    values.forEach((/** @type {number} */ value, /** @type {number} */ i) => {
      if (Number.isNaN(value)) return;
      pen.fillStyle = plot.colours[colours[Number(value > 0)]];
      pen.globalAlpha = 0.08 + 0.92 * Math.min(Math.abs(value) / limit, 1);
      pen.fillRect(
        left + (i % columns) * width,
        bottom + Math.floor(i / columns) * height,
        width,
        height,
      );
    });
  },
};

/** @param {Pen} pen @param {Plot} plot @param {any} mark */
export function drawMark(pen, plot, mark, upTo = Infinity) {
  pen.save();
  pen.fillStyle = pen.strokeStyle = plot.colours[mark.colour ?? "truth"];
  pen.globalAlpha = mark.opacity ?? 1;
  pen.lineWidth = (mark.width ?? 1.5) * plot.unit;
  if (mark.dashed) pen.setLineDash([8 * plot.unit, 6 * plot.unit]);
  KINDS[mark.kind](pen, plot, mark, Math.min(mark.x?.length ?? 0, Math.floor(upTo)));
  pen.restore();
}
