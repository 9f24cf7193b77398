// A class's lines over the data, and the same lines as dots on the loss map.

import { add } from "../../pictures/js/dom.js";
import { unpack, widget } from "../../pictures/js/host.js";
import { drawLossMap } from "../../pictures/js/loss-map.js";
import { disc, drawDot, drawLabel, drawLine, drawPoints, stroke } from "../../pictures/js/marks.js";
import { predict } from "../../pictures/js/maths.js";
import { Plot, along, clamp } from "../../pictures/js/plot.js";

/** @typedef {import("../../pictures/js/maths.js").Line} Line */
/** @typedef {import("../../pictures/js/plot.js").Pen} Pen */

/** The lines that stand out. They often nearly coincide, so each is named `at` its own share of x. */
const LOOKS = [
  { name: "axis", label: "principal axis", colour: "other", dashed: true, at: 0.86 },
  { name: "average", label: "class average", colour: "text", dashed: false, at: 0.14 },
  { name: "best", label: "least squares", colour: "best", dashed: false, at: 0.42 },
];

/**
 * A name set clear of the crowd, with a thread back to what it names.
 * @param {Pen} pen @param {Plot} plot @param {{label: string, colour: string}} look
 * @param {number[]} from @param {number[]} wanted where the name should stand
 */
function callOut(pen, plot, { label, colour }, [px, py], wanted) {
  const edge = 12 * plot.unit;
  if (px < plot.left || px > plot.right || py < plot.top || py > plot.bottom) return;
  const to = [
    clamp(wanted[0], plot.left + edge, plot.right - edge),
    clamp(wanted[1], plot.top + edge, plot.bottom - edge),
  ];
  stroke(
    pen,
    plot,
    [
      [px, py],
      [to[0], to[1] - Math.sign(wanted[1] - py) * 0.7 * edge],
    ],
    colour,
    { width: 1 },
  );
  drawLabel(pen, plot, label, to);
}

export default widget((host) => {
  const panes = add(host.root, "div", { class: "lab-panes" });
  const plot = new Plot(panes, () => host.redraw());
  const map = new Plot(panes, () => host.redraw());
  let scene = host.scene;
  /** @type {Line[]} */
  let lines = [];
  const named = () =>
    LOOKS.filter(({ name }) => scene.named[name]).map((look) => ({
      ...look,
      line: /** @type {Line} */ (scene.named[look.name]),
    }));

  /** @param {Pen} pen */
  function drawOverData(pen) {
    const opacity = clamp(1.3 / Math.sqrt(lines.length), 0.05, 0.7);
    for (const line of lines) drawLine(pen, plot, line, "yours", { width: 1.5, opacity });
    drawPoints(pen, plot, { x: unpack(scene.x), y: unpack(scene.y) });
    for (const { line } of named())
      drawLine(pen, plot, line, "paper", { width: 5.5, opacity: 0.7 });
    for (const { line, colour, dashed } of named()) drawLine(pen, plot, line, colour, { dashed });
    for (const look of named()) {
      const x = along(plot.x, look.at);
      // A rising cloud leaves room above its left half and below its right half.
      const above = look.at < 0.5 === scene.named.best.weight > 0;
      const [px, py] = [plot.px(x), plot.py(predict(look.line, x))];
      callOut(pen, plot, look, [px, py], [px, py + (above ? -85 : 85) * plot.unit]);
    }
  }

  /** @param {Pen} pen */
  function drawOnMap(pen) {
    drawLossMap(pen, map, scene.factor, scene.map.lowest);
    pen.fillStyle = map.colours.yours;
    pen.globalAlpha = lines.length > 30 ? 0.6 : 1;
    const radius = (lines.length > 30 ? 2.5 : 4) * map.unit;
    for (const { bias, weight } of lines) disc(pen, map.px(bias), map.py(weight), radius);
    pen.globalAlpha = 1;
    const place = (/** @type {Line} */ line) => [map.px(line.bias), map.py(line.weight)];
    // The names stand in the lower left, in their dots' order, so that none covers another.
    const lowestFirst = named().sort((one, other) => one.line.weight - other.line.weight);
    lowestFirst.forEach((look, row) => {
      const to = [map.left + (120 - 36 * row) * map.unit, map.bottom - (16 + 34 * row) * map.unit];
      callOut(pen, map, look, place(look.line), to);
    });
    for (const { line, colour } of named()) drawDot(pen, map, place(line), colour);
  }

  return {
    update(data) {
      scene = data;
      const weights = unpack(data.weights);
      lines = unpack(data.biases).map((bias, i) => ({ bias, weight: weights[i] }));
      plot.setShape(data.shape);
      plot.setAxes(data.xAxis, data.yAxis, data.description);
      map.setAxes(
        data.map.bias,
        data.map.weight,
        "Map of RMSE over bias and weight, with a dot for each line",
      );
    },
    draw() {
      plot.paint(drawOverData, () => {});
      map.paint(drawOnMap, () => {});
    },
  };
});
