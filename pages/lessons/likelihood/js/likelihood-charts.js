// The charts beside the bells: how the likelihood depends on σ, on the weight, or on the step.

import { add } from "../../../pictures/js/dom.js";
import { brief } from "../../../pictures/js/format.js";
import { drawDot, drawLabel, graph, stroke } from "../../../pictures/js/marks.js";
import { logLikelihood, rmseAt } from "../../../pictures/js/maths.js";
import { Plot } from "../../../pictures/js/plot.js";

/**
 * @typedef {object} Moment
 * @property {import("../../../pictures/js/maths.js").Line} line
 * @property {number} sigma
 * @property {number} rmse
 * @property {number} n
 * @property {number[][]} factor
 * @property {Record<string, number[]> | null} run
 * @property {number} step
 */
/** @typedef {{kind: string, x: import("../../../pictures/js/plot.js").Axis, y: import("../../../pictures/js/plot.js").Axis}} Chart */

/** For each kind of chart: its curve, and where the student is on it. @param {Moment} moment */
function curves({ line, sigma, rmse, n, factor }) {
  const rmseOf = (/** @type {number} */ weight) => rmseAt(factor, [line.bias, weight]);
  /** @type {Record<string, [(x: number) => number, number]>} */
  const all = {
    sigma: [(x) => logLikelihood(rmse, n, x), sigma],
    negative: [(weight) => -logLikelihood(rmseOf(weight), n, sigma), line.weight],
    mse: [(weight) => rmseOf(weight) ** 2, line.weight],
  };
  return all;
}

export class SideCharts {
  /** @param {Element} parent @param {() => void} redraw */
  constructor(parent, redraw) {
    this.box = add(parent, "div", { class: "lab-stack" });
    this.plots = [0, 1].map(() => new Plot(this.box, redraw));
    /** @type {Chart[]} */
    this.charts = [];
  }

  /** @param {Chart[]} charts */
  update(charts) {
    this.charts = charts;
    this.box.hidden = !charts.length;
    this.plots.forEach((plot, i) => {
      plot.box.hidden = !charts[i];
      if (charts[i])
        plot.setAxes(charts[i].x, charts[i].y, `${charts[i].y.title} against ${charts[i].x.title}`);
    });
  }

  /** @param {Moment} moment */
  draw(moment) {
    this.charts.forEach(({ kind }, i) => {
      const plot = this.plots[i];
      plot.paint(
        () => {},
        (pen) =>
          moment.run
            ? drawLearning(pen, plot, moment.run, moment.step)
            : drawCurve(pen, plot, kind, moment),
      );
    });
  }
}

/** @param {import("../../../pictures/js/plot.js").Pen} pen @param {Plot} plot @param {string} kind @param {Moment} moment */
function drawCurve(pen, plot, kind, moment) {
  const [height, here] = curves(moment)[kind];
  const pixels = graph(plot, height);
  let [px, label] = [plot.px(moment.rmse), `σ = RMSE = ${brief(moment.rmse)}`];
  if (kind !== "sigma") {
    px = pixels.reduce((lowest, each) => (each[1] > lowest[1] ? each : lowest))[0];
    label = `lowest if b = ${brief(moment.line.bias)}`;
  }
  if (plot.left + 1 < px && px < plot.right - 1) {
    stroke(
      pen,
      plot,
      [
        [px, plot.top],
        [px, plot.bottom],
      ],
      "best",
      { width: 2 },
    );
    drawLabel(pen, plot, label, [
      px,
      kind === "sigma" ? plot.bottom - 12 * plot.unit : plot.top + 9 * plot.unit,
    ]);
  }
  stroke(pen, plot, pixels, "text", { width: 2 });
  drawDot(pen, plot, plot.inside(here, height(here)), "yours");
}

/** @param {import("../../../pictures/js/plot.js").Pen} pen @param {Plot} plot @param {Record<string, number[]>} run @param {number} step */
function drawLearning(pen, plot, run, step) {
  for (const [name, colour, label, lift] of /** @type {const} */ ([
    ["mse", "other", "MSE", 14],
    ["variance", "yours", "σ²", -16],
  ])) {
    const pixels = run[name].slice(0, step + 1).map((value, i) => [plot.px(i), plot.py(value)]);
    const [px, py] = plot.inside(step, run[name][step]);
    stroke(pen, plot, pixels, colour, { width: 2.5, dashed: name === "mse" });
    drawDot(pen, plot, [px, py], colour);
    drawLabel(pen, plot, label, [px + 22 * plot.unit, py + lift * plot.unit]);
  }
}
