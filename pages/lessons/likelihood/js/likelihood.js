// Bell curves along a line, and the likelihood of the data under them.

import { Readout, Slider, add, write } from "../../../pictures/js/dom.js";
import { brief, fixed, pretty, signed, superscript } from "../../../pictures/js/format.js";
import { unpack, unpackAll, widget } from "../../../pictures/js/host.js";
import { LineEditor } from "../../../pictures/js/line-editor.js";
import { SideCharts } from "./likelihood-charts.js";
import { drawLabel, drawLine, drawPoints, drawReference, marked, stroke } from "../../../pictures/js/marks.js";
import { density, logLikelihood, predict, rmseAt } from "../../../pictures/js/maths.js";
import { Player } from "../../../pictures/js/player.js";
import { Plot, along } from "../../../pictures/js/plot.js";

/** @typedef {import("../../../pictures/js/maths.js").Line} Line */

const NOTCHES = 400;
const TERMS = 3;

/** A number too small for a float, from its logarithm. @param {number} logarithm */
function fromLog(logarithm) {
  const tens = logarithm / Math.LN10;
  if (Math.abs(tens) < 3) return brief(Math.exp(logarithm));
  if (Math.abs(tens) > 1e12) return "almost 0";
  const power = Math.floor(tens + 0.002);
  return `${(10 ** (tens - power)).toFixed(1)} × 10${superscript(power)}`;
}

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-numbers" });
  const readouts = {
    step: new Readout(row, "Step", { id: "live-step" }),
    log: new Readout(row, "Log-likelihood", { id: "live-log-likelihood", colour: "yours" }),
    sigma: new Readout(row, "Spread σ", { id: "live-sigma" }),
    rmse: new Readout(row, "RMSE", { id: "live-rmse" }),
    bias: new Readout(row, "Bias b", { id: "live-bias" }),
    weight: new Readout(row, "Weight w", { id: "live-weight" }),
  };
  const panes = add(host.root, "div", { class: "lab-panes lab-likelihood" });
  const plot = new Plot(panes, () => host.redraw());
  const side = new SideCharts(panes, () => host.redraw());
  const editor = new LineEditor(host, plot);
  let scene = host.scene;
  let points = { x: [0], y: [0] };
  /** @type {Record<string, number[]> | null} */
  let run = null;
  let chosenSigma = 1;

  const player = new Player(host, host.root);
  const spread = new Slider(
    host.root,
    (notch) => {
      const [low, high] = scene.sigmas;
      chosenSigma = Number((low * (high / low) ** (notch / NOTCHES)).toPrecision(3));
      host.busy = true;
      host.redraw();
    },
    () => host.send({ sigma: chosenSigma }),
  );
  const [product, sum] = [0, 1].map(() => add(host.root, "p", { class: "lab-legend" }));

  /** A stick as long as each point's density, and a few whole bells on the same scale.
   * @param {import("../../../pictures/js/plot.js").Pen} pen @param {Line} line @param {number} sigma */
  function drawBells(pen, line, sigma) {
    const scale = (0.075 * (plot.right - plot.left)) / density(0, scene.usualSigma);
    const few = points.x.length <= 12;
    for (const x of few ? points.x : [0.04, 0.24, 0.44, 0.64, 0.84].map((s) => along(plot.x, s))) {
      const outline = Array.from({ length: 49 }, (_, i) => {
        const miss = ((i - 24) / 7) * sigma;
        return [plot.px(x) + scale * density(miss, sigma), plot.py(predict(line, x) + miss)];
      });
      stroke(pen, plot, outline, "yours", { width: 1.5 });
      pen.fillStyle = plot.colours.yours;
      pen.globalAlpha = 0.14;
      pen.fill();
    }
    pen.globalAlpha = few ? 1 : Math.min(3.5 / Math.sqrt(points.x.length), 0.6) + 0.08;
    for (const i of marked(points.x.length)) {
      const height = density(points.y[i] - predict(line, points.x[i]), sigma);
      const [px, py] = [plot.px(points.x[i]), plot.py(points.y[i])];
      pen.fillStyle = plot.colours.data;
      pen.fillRect(px, py - plot.unit, scale * height, 2 * plot.unit);
      if (few)
        drawLabel(pen, plot, height < 1e-6 / sigma ? "≈ 0" : brief(height), [
          px,
          py - 15 * plot.unit,
        ]);
    }
    pen.globalAlpha = 1;
  }

  return {
    update(data) {
      scene = data;
      editor.update(data);
      if (host.settled) chosenSigma = data.sigma;
      points = { x: unpack(data.x), y: unpack(data.y) };
      run = data.run && unpackAll(data.run);
      plot.setAxes(data.xAxis, data.yAxis, `${data.description} and bell curves along it`);
      side.update(data.charts);
      player.bar.hidden = !run;
      spread.box.hidden = Boolean(run);
      player.update(
        run ? data.run.weight + data.run.variance : "",
        run ? run.bias.length - 1 : 0,
        data.play,
      );
    },

    draw(now) {
      player.tick(now);
      const { step } = player;
      const line = run ? { bias: run.bias[step], weight: run.weight[step] } : editor.line;
      const sigma = run ? Math.sqrt(run.variance[step]) : chosenSigma;
      const { n, decimals, sigmas } = scene;
      const rmse = rmseAt(scene.factor, [line.bias, line.weight]);
      const total = logLikelihood(rmse, n, sigma);
      plot.paint(
        (pen) => {
          drawPoints(pen, plot, points);
          if (scene.best) drawReference(pen, plot, scene.best, "best");
        },
        (pen) => {
          drawBells(pen, line, sigma);
          drawLine(pen, plot, line, "yours");
        },
      );
      side.draw({ line, sigma, rmse, n, factor: scene.factor, run, step });
      editor.place(
        run ? null : `, RMSE ${pretty(rmse, decimals.error)}, log-likelihood ${pretty(total, 1)}`,
      );
      const notch = (NOTCHES * Math.log(sigma / sigmas[0])) / Math.log(sigmas[1] / sigmas[0]);
      spread.show(
        "Spread σ of the bells",
        Math.round(notch),
        NOTCHES,
        `${brief(sigma)}, log-likelihood ${pretty(total, 1)}`,
      );

      readouts.step.show(run && String(step));
      readouts.log.show(fixed(total, 2));
      readouts.sigma.show(fixed(sigma, decimals.error));
      readouts.rmse.show(fixed(rmse, decimals.error));
      readouts.bias.show(fixed(line.bias, decimals.bias));
      readouts.weight.show(fixed(line.weight, decimals.weight));
      const logs = points.x
        .slice(0, TERMS)
        .map((x, i) => logLikelihood(points.y[i] - predict(line, x), 1, sigma));
      const terms = logs.map((each, i) => (i ? signed(pretty(each, 2)) : pretty(each, 2)));
      const more = n > TERMS;
      const factors = logs.map(fromLog).map((each) => (each.includes("×") ? `(${each})` : each));
      write(
        product,
        `Likelihood = ${factors.join(" × ")}${more ? " × …" : ""} = ${fromLog(total)}`,
      );
      write(sum, `Its logarithm = ${terms.join(" ")}${more ? " + …" : ""} = ${pretty(total, 2)}`);
    },
  };
});
