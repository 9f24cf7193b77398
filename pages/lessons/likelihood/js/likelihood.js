// Bell curves along a line, and the likelihood of the data under them.

import { Readout, add, write } from "../../../pictures/js/dom.js";
import { brief, fixed, pretty, signed, superscript } from "../../../pictures/js/format.js";
import { unpack, unpackAll, widget } from "../../../pictures/js/host.js";
import { Inspector } from "../../../pictures/js/inspector.js";
import { LineEditor } from "../../../pictures/js/line-editor.js";
import { drawLine, drawPoints } from "../../../pictures/js/marks.js";
import { logLikelihood, predict, rmseAt } from "../../../pictures/js/maths.js";
import { Playback } from "../../../pictures/js/playback.js";
import { Plot } from "../../../pictures/js/plot.js";
import { Scoreboard, praised } from "../../../pictures/js/scoreboard.js";
import { densityText, drawBells } from "./bells.js";
import { SideCharts } from "./charts.js";

const [ALL_TERMS, SOME_TERMS] = [5, 3];
const CLOSE = 0.03;

/** A number too small for a float, from its logarithm. @param {number} logarithm */
function fromLog(logarithm) {
  const tens = logarithm / Math.LN10;
  if (Math.abs(tens) < 4) return brief(Math.exp(logarithm));
  if (Math.abs(tens) > 1e12) return "almost 0";
  const power = Math.floor(tens + 0.002);
  return `${(10 ** (tens - power)).toFixed(1)} × 10${superscript(power)}`;
}

/** The likelihood and its logarithm, from their first terms. @param {number[]} logs @param {number} total @param {boolean} more */
function sums(logs, total, more) {
  const shown = logs.map(fromLog).map((each) => (each.includes("×") ? `(${each})` : each));
  const terms = logs.map((each, i) => (i ? signed(pretty(each, 2)) : pretty(each, 2)));
  const factors = `${shown.join(" × ")}${more ? " × …" : ""}`;
  return {
    factors,
    product: `Likelihood = ${factors} = ${fromLog(total)}`,
    sum: `${terms.join(" ")}${more ? " …" : ""} = ${pretty(total, 2)}`,
  };
}

export default widget((host) => {
  const board = new Scoreboard(host.root);
  const readouts = {
    sigma: new Readout(board.row, "Spread σ", { id: "live-sigma" }),
    log: new Readout(board.row, "Log-likelihood", { id: "live-log-likelihood" }),
    product: new Readout(board.row, "Likelihood"),
    step: new Readout(board.row, "Step", { id: "live-step" }),
  };
  for (const { box } of Object.values(readouts)) board.row.prepend(box);
  const playback = new Playback(host, host.root);
  const panes = add(host.root, "div", { class: "lab-panes likelihood-panes" });
  const plot = new Plot(panes, () => host.redraw());
  const side = new SideCharts(panes, () => host.redraw());
  const editor = new LineEditor(host, plot);
  const caption = add(host.root, "p", { class: "lab-caption" });
  const praise = add(caption, "strong", { role: "status", class: "lab-praise" });
  const inspector = new Inspector(host, plot, caption);
  const working = add(caption, "span");
  const ending = add(host.root, "div", { role: "status", class: "lab-outcome" });
  let scene = host.scene;
  let points = { x: [0], y: [0] };
  /** @type {Record<string, number[]>} */
  let run = {};

  /** @param {import("./charts.js").Moment} moment @param {number} total */
  function writeCaption({ line, sigma, rmse, lit }, total) {
    const miss = (/** @type {number} */ i) => points.y[i] - predict(line, points.x[i]);
    const first = points.x.slice(0, scene.n > ALL_TERMS ? SOME_TERMS : ALL_TERMS);
    const logs = first.map((_, i) => logLikelihood(miss(i), 1, sigma));
    /** @type {Record<string, string>} */
    const worked = sums(logs, total, scene.n > logs.length);
    inspector.show(scene, line, rmse ** 2);
    write(
      working,
      lit < 0 ? (worked[scene.working] ?? "") : `Density ${densityText(miss(lit), sigma)}`,
    );
    const forSigma = Math.abs(sigma / rmse - 1) < CLOSE ? scene.sigmaPraise : "";
    write(
      praise,
      scene.praise ? praised(scene.praise, rmse, scene.decimals.error) : (forSigma ?? ""),
    );
  }

  return {
    update(data) {
      scene = data;
      points = { x: unpack(data.x), y: unpack(data.y) };
      run = unpackAll(data.run ?? {});
      editor.update(data);
      inspector.update(data.inspect, points);
      plot.setAxes(data.xAxis, data.yAxis, `${data.description} and bell curves along it`);
      side.update(data.charts);
      playback.bar.hidden = ending.hidden = !data.playback;
      playback.update(data.playback ?? Playback.NOTHING);
      panes.classList.toggle("likelihood-played", Boolean(data.playback));
      caption.classList.toggle("lab-roomy", Boolean(data.inspect));
    },

    draw(now) {
      playback.tick(now);
      playback.judge(ending);
      const [{ step }, { lit }, { decimals }] = [playback, inspector, scene];
      const held = scene.locked ? scene.line : editor.line;
      const line = scene.run ? { bias: run.bias[step], weight: run.weight[step] } : held;
      const sigma = scene.run ? Math.sqrt(run.variance[step]) : scene.sigma;
      const rmse = rmseAt(scene.factor, [line.bias, line.weight]);
      const total = logLikelihood(rmse, scene.n, sigma);
      const moment = { scene, points, line, sigma, rmse, lit, run, step };
      plot.paint(
        (pen) => drawPoints(pen, plot, points, () => true, lit < 0 ? 1 : 0.3),
        (pen) => {
          if (scene.best) drawLine(pen, plot, scene.best, "best");
          drawLine(pen, plot, line, "yours");
          drawPoints(pen, plot, points, (row) => (lit < 0 ? scene.n <= 20 : row === lit));
          drawBells(pen, plot, moment);
        },
      );
      side.draw(moment);
      const spoken = `, RMSE ${pretty(rmse, decimals.error)}, log-likelihood ${pretty(total, 1)}`;
      editor.place(scene.locked ? null : spoken);

      board.show(scene, { mse: rmse ** 2, rmse, mae: null, best: null }, line, scene.best);
      board.row.hidden &&= !scene.readouts.length;
      /** @type {Record<string, string>} */
      const texts = {
        sigma: fixed(sigma, decimals.error),
        log: fixed(total, 2),
        product: fromLog(total),
        step: String(step),
      };
      for (const [name, readout] of Object.entries(readouts))
        readout.show(scene.readouts.includes(name) ? texts[name] : null);
      writeCaption(moment, total);
    },
  };
});
