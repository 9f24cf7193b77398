// The charts beside the line: all densities under one bell, and the likelihood by σ, weight or step.

import { add } from "../../../pictures/js/dom.js";
import { drawDot, drawLabel, graph, marked, stroke } from "../../../pictures/js/marks.js";
import { density, logLikelihood, predict, rmseAt } from "../../../pictures/js/maths.js";
import { Plot } from "../../../pictures/js/plot.js";
import { drawBell } from "./bells.js";

/**
 * @typedef {object} Moment
 * @property {any} scene
 * @property {import("../../../pictures/js/maths.js").Points} points
 * @property {import("../../../pictures/js/maths.js").Line} line
 * @property {number} sigma
 * @property {number} rmse
 * @property {number} lit the point that is picked out, or −1
 * @property {Record<string, number[]>} run empty unless the line and σ are being learned
 * @property {number} step
 */
/** @typedef {import("../../../pictures/js/plot.js").Axis} Axis */
/** @typedef {import("../../../pictures/js/plot.js").Pen} Pen */
/** @typedef {(pen: Pen, plot: Plot, moment: Moment) => void} Painter */

/** @param {Pen} pen @param {Plot} plot @param {(x: number) => number} height @param {number} here */
function drawCurve(pen, plot, height, here) {
  stroke(pen, plot, graph(plot, height), "text", { width: 2 });
  drawDot(pen, plot, plot.inside(here, height(here)), "yours");
}

/** @param {Pen} pen @param {Plot} plot @param {number} x @param {string} label @param {number} py */
function drawRule(pen, plot, x, label, py) {
  const px = plot.px(x);
  if (!(plot.left < px && px < plot.right)) return;
  const ends = [plot.top, plot.bottom].map((end) => [px, end]);
  stroke(pen, plot, ends, "best", { width: 2 });
  const beside = pen.measureText(label).width / 2 + 6 * plot.unit;
  drawLabel(pen, plot, label, [px + (px + 2 * beside < plot.right ? beside : -beside), py]);
}

/** A loss of the lines with the student's bias. @param {(rmse: number, moment: Moment) => number} loss @returns {Painter} */
const byWeight = (loss) => (pen, plot, moment) => {
  const { scene, line } = moment;
  const rmseOf = (/** @type {number} */ weight) => rmseAt(scene.factor, [line.bias, weight]);
  // The MSE is a parabola, so three of its heights place its lowest point.
  const [low, high] = plot.x.range;
  const [left, middle, right] = [low, (low + high) / 2, high].map((w) => rmseOf(w) ** 2);
  const lowest =
    (low + high) / 2 + ((high - low) * (left - right)) / (4 * (left - 2 * middle + right));
  drawRule(pen, plot, lowest, "lowest", plot.top + 9 * plot.unit);
  drawCurve(pen, plot, (weight) => loss(rmseOf(weight), moment), line.weight);
};

/** @type {Record<string, Painter>} */
const PAINTERS = {
  bell(pen, plot, { points, line, sigma, lit }) {
    const outline = graph(plot, (miss) => density(miss, sigma));
    drawBell(pen, plot, [[plot.left, plot.bottom], ...outline, [plot.right, plot.bottom]]);
    const rows = marked(points.x.length);
    /** @param {number} row @param {number} width @param {number} opacity */
    const stick = (row, width, opacity) => {
      const miss = points.y[row] - predict(line, points.x[row]);
      const [px, py] = plot.inside(miss, density(miss, sigma));
      const ends = [plot.bottom, Math.min(py, plot.bottom - 2)].map((end) => [px, end]);
      stroke(pen, plot, ends, "picked", { width, opacity });
    };
    const faint = Math.min(6 / Math.sqrt(rows.length), 1) * (lit < 0 ? 1 : 0.25);
    for (const row of rows) stick(row, rows.length > 20 ? 1.2 : 3, faint);
    if (lit >= 0) stick(lit, 4, 1);
  },
  sigma(pen, plot, { scene, sigma, rmse }) {
    if (scene.peak) drawRule(pen, plot, rmse, scene.peak, plot.bottom - 10 * plot.unit);
    drawCurve(pen, plot, (each) => logLikelihood(rmse, scene.n, Math.max(each, 1e-99)), sigma);
  },
  negative: byWeight((rmse, { scene, sigma }) => -logLikelihood(rmse, scene.n, sigma)),
  mse: byWeight((rmse) => rmse ** 2),
  learn(pen, plot, { scene, run, step }) {
    const rmse = run.bias.map((bias, i) => rmseAt(scene.factor, [bias, run.weight[i]]));
    const sigma = run.variance.map(Math.sqrt);
    const above = sigma[step] >= rmse[step];
    for (const [series, colour, label, lift] of /** @type {const} */ ([
      [rmse, "other", "RMSE", above ? 14 : -14],
      [sigma, "yours", "σ", above ? -14 : 14],
    ])) {
      const pixels = series.slice(0, step + 1).map((value, i) => [plot.px(i), plot.py(value)]);
      const [px, py] = plot.inside(step, series[step]);
      stroke(pen, plot, pixels, colour, { width: 2.5, dashed: series === rmse });
      drawDot(pen, plot, [px, py], colour);
      const room = plot.bottom - 24 * plot.unit;
      drawLabel(pen, plot, label, [px + 28 * plot.unit, Math.min(py, room) + lift * plot.unit]);
    }
  },
};

export class SideCharts {
  /** @type {{kind: string, x: Axis, y: Axis}[]} */
  charts = [];

  /** @param {Element} parent @param {() => void} redraw */
  constructor(parent, redraw) {
    this.box = add(parent, "div", { class: "likelihood-charts" });
    this.plots = [0, 1].map(() => new Plot(this.box, redraw));
  }

  /** @param {SideCharts["charts"]} charts */
  update(charts) {
    this.charts = charts;
    this.box.hidden = !charts.length;
    this.plots.forEach((plot, i) => (plot.box.hidden = !charts[i]));
    charts.forEach(({ x, y }, i) => this.plots[i].setAxes(x, y, `${y.title} against ${x.title}`));
  }

  /** @param {Moment} moment */
  draw(moment) {
    this.charts.forEach(({ kind }, i) =>
      this.plots[i].paint(
        () => {},
        (pen) => PAINTERS[kind](pen, this.plots[i], moment),
      ),
    );
  }
}
