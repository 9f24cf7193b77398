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
  { name: "axis", label: "principal axis", colour: "picked", dashed: true, at: 0.86 },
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
  const panes = add(host.root, "div", { class: "lab-panes lab-class-lines" });
  const [earlier, latest, map] = [0, 1, 2].map(() => new Plot(panes, () => host.redraw()));
  let scene = host.scene;
  /** @type {{plot: Plot, name: string, colour: string, lines: Line[]}[]} */
  let votes = [];
  const named = () =>
    LOOKS.filter(({ name }) => scene.named[name]).map((look) => ({
      ...look,
      line: /** @type {Line} */ (scene.named[look.name]),
    }));

  /** @param {Pen} pen @param {typeof votes[0]} vote */
  function drawOverData(pen, { plot, name, colour, lines }) {
    const opacity = clamp(1.3 / Math.sqrt(lines.length), 0.05, 0.7);
    for (const line of lines) drawLine(pen, plot, line, colour, { width: 1.5, opacity });
    drawPoints(pen, plot, { x: unpack(scene.x), y: unpack(scene.y) });
    // The class average is that of the latest vote.
    const shown = named().filter((look) => plot === latest || look.name === "best");
    for (const { line } of shown) drawLine(pen, plot, line, "paper", { width: 5.5, opacity: 0.7 });
    for (const { line, colour, dashed } of shown) drawLine(pen, plot, line, colour, { dashed });
    if (votes.length > 1)
      return drawLabel(pen, plot, name, [(plot.left + plot.right) / 2, plot.top + 12 * plot.unit]);
    for (const look of shown) {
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
    for (const { colour, lines } of votes) {
      pen.fillStyle = map.colours[colour];
      pen.globalAlpha = lines.length > 30 ? 0.6 : 1;
      const radius = (lines.length > 30 ? 2.5 : 4) * map.unit;
      for (const { bias, weight } of lines) disc(pen, map.px(bias), map.py(weight), radius);
    }
    pen.globalAlpha = 1;
    for (const { line, colour } of named())
      drawDot(pen, map, [map.px(line.bias), map.py(line.weight)], colour);
  }

  return {
    update(data) {
      scene = data;
      votes = data.votes.map((/** @type {any} */ vote, /** @type {number} */ i) => {
        const numbers = unpack(vote.lines);
        const lines = numbers.flatMap((bias, j) =>
          j % 2 ? [] : [{ bias, weight: numbers[j + 1] }],
        );
        return { ...vote, lines, plot: i === data.votes.length - 1 ? latest : earlier };
      });
      earlier.box.hidden = votes.length < 2;
      map.box.hidden = !data.map;
      panes.dataset.votes = String(votes.length);
      for (const { plot, name } of votes) {
        // Right angles look right only in the students' shape, for which two plots have no room.
        plot.setShape(votes.length > 1 ? null : data.shape);
        plot.setAxes(data.xAxis, data.yAxis, plot === latest ? data.description : name);
      }
      if (data.map)
        map.setAxes(
          data.map.bias,
          data.map.weight,
          "Map of RMSE over bias and weight, with a dot for each line",
        );
    },
    draw() {
      for (const vote of votes)
        vote.plot.paint(
          (pen) => drawOverData(pen, vote),
          () => {},
        );
      map.paint(drawOnMap, () => {});
    },
  };
});
