// What every picture of a run has around it: its numbers, its playback, and each update or the verdict.

import { Readout, add, write } from "../../../pictures/js/dom.js";
import { brief, pretty } from "../../../pictures/js/format.js";
import { unpackAll } from "../../../pictures/js/host.js";
import { rmseAt } from "../../../pictures/js/maths.js";
import { Playback } from "../../../pictures/js/playback.js";
import { Scoreboard } from "../../../pictures/js/scoreboard.js";

/** @typedef {Record<"bias" | "weight" | "rmse", number[]>} Run */

/** @param {Record<string, string>} packed @param {number[][]} factor @returns {Run} */
export function unpackRun(packed, factor) {
  const { bias, weight } = unpackAll(packed);
  return { bias, weight, rmse: bias.map((b, i) => rmseAt(factor, [b, weight[i]])) };
}

export class Progress {
  /** @type {Run} */
  run = { bias: [], weight: [], rmse: [] };

  /** @param {import("../../../pictures/js/host.js").Host} host */
  constructor(host) {
    this.scene = host.scene;
    this.board = new Scoreboard(host.root);
    this.step = new Readout(this.board.row, "Step", { id: "live-step" });
    this.board.row.prepend(this.step.box);
    this.playback = new Playback(host, host.root);
    this.panes = add(host.root, "div", { class: "lab-panes descent-panes" });
    this.outcome = add(host.root, "div", { class: "lab-outcome" });
    this.updates = add(this.outcome, "p", { class: "lab-legend" });
    this.sums = { bias: add(this.updates, "span"), weight: add(this.updates, "span") };
    this.ending = add(this.outcome, "div", { role: "status" });
  }

  /** @param {any} scene */
  update(scene) {
    this.scene = scene;
    this.run = unpackRun(scene.run, scene.factor);
    this.playback.update(scene.playback);
    this.playback.bar.hidden = Boolean(scene.still);
    this.outcome.hidden = Boolean(scene.still) && !scene.playback.verdict;
  }

  /** The update that leaves the current step, with its numbers. @param {"bias" | "weight"} name */
  sum(name) {
    const { rate, rateText, decimals } = this.scene;
    const [from, to] = this.run[name].slice(this.playback.step);
    const [before, after] = [from, to].map((value) => pretty(value, decimals[name]));
    if (Math.abs(to - from) <= 1e-12 * Math.abs(from)) return `${name[0]} stays at ${before}`;
    const push = brief((from - to) / rate);
    return `${name[0]} ← ${before} − ${rateText} × ${to > from ? `(${push})` : push} = ${after}`;
  }

  /** @param {number} now */
  draw(now) {
    const { playback, run, scene } = this;
    playback.tick(now);
    const { step, isOver } = playback;
    this.step.show(String(step));
    const scores = { rmse: run.rmse[step], mse: null, mae: null, best: null };
    this.board.show(scene, scores, { bias: run.bias[step], weight: run.weight[step] }, null);
    this.updates.hidden = isOver;
    for (const name of /** @type {const} */ (["bias", "weight"]))
      write(this.sums[name], isOver ? "" : this.sum(name));
    playback.judge(this.ending);
  }
}
