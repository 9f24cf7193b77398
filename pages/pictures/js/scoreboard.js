// A line's scores in large type, beside the equations that are the picture's legend.

import { Readout, add, write } from "./dom.js";
import { equation, fixed } from "./format.js";

/** @typedef {import("./maths.js").Line} Line */
/** @typedef {Record<string, number | null>} Scores by name; null while one is awaited */

export class Scoreboard {
  /** @param {Element} parent */
  constructor(parent) {
    const board = add(parent, "div", { class: "lab-scoreboard" });
    this.row = add(board, "div", { class: "lab-numbers" });
    this.readouts = {
      mse: new Readout(this.row, "Your MSE", { id: "live-mse" }),
      rmse: new Readout(this.row, "Your RMSE", { id: "live-rmse", colour: "yours" }),
      mae: new Readout(this.row, "Your MAE", { id: "live-mae" }),
      best: new Readout(this.row, "Best RMSE", { id: "live-best", colour: "best" }),
    };
    const lines = add(board, "div", { class: "lab-equations" });
    this.yours = add(lines, "span", { class: "lab-key lab-yours" }, "Your line: ŷ = ");
    this.bias = new Term(this.yours, "live-bias", "");
    this.weight = new Term(this.yours, "live-weight", " + ");
    this.symbol = add(this.yours, "span");
    this.best = add(lines, "span", { class: "lab-key lab-best" });
    this.truth = add(lines, "span", { class: "lab-key lab-truth lab-key-dashed" });
  }

  /** @param {any} scene @param {Scores} scores @param {Line} line @param {Line | null} best */
  show(scene, scores, line, best) {
    const { decimals, symbol = "x" } = scene;
    for (const [name, readout] of Object.entries(this.readouts)) {
      const value = scores[name];
      const places = name === "mse" ? decimals.square : decimals.error;
      const text = value === null ? "…" : fixed(value, places);
      readout.show(scene.scores.includes(name) ? text : null);
    }
    this.row.hidden = !scene.scores.length;
    this.yours.hidden = !scene.equation;
    this.bias.show(fixed(line.bias, decimals.bias));
    this.weight.show(fixed(line.weight, decimals.weight));
    write(this.symbol, symbol);
    write(this.best, best ? `Best line: ${equation(best, decimals).replace(/x$/, symbol)}` : "");
    write(this.truth, scene.truth ? "True line" : "");
  }
}

/** A number in an equation. Its text stays a plain number, whatever sign the eye is shown. */
class Term {
  /** @param {Element} parent @param {string} id @param {string} plus what precedes it if positive */
  constructor(parent, id, plus) {
    this.plus = plus;
    this.sign = add(parent, "span");
    const number = add(parent, "span", { "data-testid": id });
    this.hyphen = add(number, "span", { class: "lab-hyphen", "aria-hidden": "true" });
    this.digits = new Readout(number, "");
    number.replaceChildren(this.hyphen, this.digits.value);
  }

  /** @param {string} text */
  show(text) {
    const negative = text.startsWith("-");
    write(this.sign, negative ? this.plus.replace("+", "−") || "−" : this.plus);
    write(this.hyphen, negative ? "-" : "");
    this.digits.show(text.replace(/^-/, ""));
  }
}

/**
 * What to tell a student whose line is near the best. RMSEs that are shown alike count as equal.
 * @param {{lowest: number, grades: [number, string][]}} praise @param {number} rmse @param {number} decimals
 */
export function praised({ lowest, grades }, rmse, decimals) {
  const same =
    fixed(rmse, decimals) === fixed(lowest, decimals) &&
    rmse <= 1.001 * lowest + 1e-3 * 10 ** -decimals;
  return grades.find(([times]) => same || rmse <= times * lowest)?.[1] ?? "";
}
