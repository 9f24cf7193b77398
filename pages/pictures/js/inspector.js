// Tap a point, and read what it costs the line: its residual, its square and its share of the MSE.

import { add, write } from "./dom.js";
import { pretty } from "./format.js";
import { Handle, nearest, onTap } from "./handle.js";
import { predict } from "./maths.js";

/** @typedef {import("./maths.js").Points} Points */

/** Whether the student may choose the point. @param {{taps: string} | null} inspect */
export function isOpen(inspect) {
  return Boolean(inspect && inspect.taps !== "nothing");
}

export class Inspector {
  /** @param {import("./host.js").Host} host @param {import("./plot.js").Plot} plot @param {Element} caption */
  constructor(host, plot, caption) {
    this.host = host;
    this.plot = plot;
    /** @type {Points} */
    this.points = { x: [], y: [] };
    this.lit = -1;
    this.card = add(caption, "span", { class: "lab-card" });
    this.terms = ["data", "yours", "picked", "picked", "other"].map((colour) => {
      const term = add(this.card, "span");
      return {
        term,
        words: add(term, "span"),
        value: add(term, "b", { class: `lab-term lab-${colour}` }),
      };
    });
    onTap(plot, (at) => {
      if (!isOpen(host.scene.inspect)) return;
      const point = nearest(plot, this.points, at, 24);
      this.light(point === this.lit ? -1 : point);
      this.report();
    });
    const walk = {
      move: (/** @type {number[]} */ [, down]) => this.walk(-Math.sign(down)),
      end: () => this.report(),
    };
    this.ring = new Handle(plot, "Point to inspect", walk, { look: "lab-point" });
    this.ring.element.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.light(-1);
      this.report();
    });
  }

  /** @param {{point: number} | null} inspect @param {Points} points */
  update(inspect, points) {
    this.points = points;
    if (this.host.settled) this.lit = (inspect?.point ?? 0) - 1;
    if (!inspect || this.lit >= points.x.length) this.lit = -1;
  }

  /** @param {number} point */
  light(point) {
    if (point < 0 && this.host.scene.inspect.taps === "move") return;
    this.host.busy ||= point !== this.lit;
    this.lit = point;
    this.plot.stale = true;
    this.host.redraw();
  }

  report() {
    if (this.host.busy) this.host.send({ point: this.lit + 1 });
  }

  /** Light the next point to the right (way = 1) or to the left. @param {number} way */
  walk(way) {
    const { x } = this.points;
    const order = [...x.keys()].sort((i, j) => x[i] - x[j]);
    this.light(this.lit < 0 ? order[0] : (order[order.indexOf(this.lit) + way] ?? this.lit));
  }

  /** @param {any} scene @param {import("./maths.js").Line} line @param {number} mse */
  show({ inspect, decimals, n }, line, mse) {
    const { lit, points } = this;
    this.card.hidden = lit < 0 || !isOpen(inspect);
    if (!isOpen(inspect)) return this.ring.hide();
    const [x, y] = [points.x[Math.max(lit, 0)], points.y[Math.max(lit, 0)]];
    const residual = y - predict(line, x);
    const share = residual ** 2 / n;
    const percent =
      mse > 10 ** (-2 * decimals.error - 2)
        ? ` (${pretty((100 * share) / mse, n > 500 ? 3 : 1)}%)`
        : "";
    const told = [
      ["Actual y ", pretty(y, decimals.error)],
      ["− predicted ŷ ", pretty(predict(line, x), decimals.error)],
      ["= residual ", pretty(residual, decimals.error)],
      ["Square ", pretty(residual ** 2, decimals.square)],
      [
        `÷ ${pretty(n, 0)} = share of the MSE `,
        pretty(share, decimals.square + Math.floor(Math.log10(n))) + percent,
      ],
    ].slice(0, 3 + ["residual", "square", "share"].indexOf(inspect.last));
    this.terms.forEach(({ term, words, value }, i) => {
      term.hidden = !told[i];
      write(words, told[i]?.[0] ?? "");
      write(value, told[i]?.[1] ?? "");
    });
    const spoken =
      lit < 0 ? "None. The arrow keys pick one." : told.map((each) => each.join("")).join(", ");
    this.ring.place(this.plot.inside(x, y), lit + 1, [0, points.x.length], spoken);
    this.ring.element.classList.toggle("lab-unlit", lit < 0);
  }
}
