// A figure from `figures.py`, on a canvas: its title, its legend, its axes and its marks.

import { add, write } from "./dom.js";
import { drawMark } from "./figure-marks.js";
import { unpack } from "./host.js";
import { Picker } from "./picker.js";
import { Plot } from "./plot.js";

const PACKED = ["x", "y", "x2", "y2", "ids", "values"];

export class FigureView {
  /** @param {import("./host.js").Host} host @param {Element} parent */
  constructor(host, parent) {
    this.box = add(parent, "div", { class: "lab-figure" });
    const head = add(this.box, "p", { class: "lab-legend" });
    this.title = add(head, "b");
    this.keys = add(head, "span", { class: "lab-keys" });
    this.legend = "";
    this.plot = new Plot(this.box, () => host.redraw());
    this.picker = new Picker(host, this.plot);
    /** @type {any[]} */
    this.marks = [];
  }

  /** @param {any} figure @param {string} alt */
  update(figure, alt) {
    this.marks = figure.marks.map((/** @type {any} */ mark) => {
      const arrays = PACKED.filter((name) => typeof mark[name] === "string");
      return { ...mark, ...Object.fromEntries(arrays.map((name) => [name, unpack(mark[name])])) };
    });
    this.box.style.setProperty("--share", figure.height);
    write(this.title, figure.title);
    const keys = this.marks.filter((mark) => mark.name).map((mark) => [mark.name, keyOf(mark)]);
    if (String(keys) !== this.legend) {
      this.legend = String(keys);
      this.keys.replaceChildren();
      for (const [name, look] of keys) add(this.keys, "span", { class: look }, name);
    }
    Object.assign(this.plot, { gutter: figure.gutter, equal: figure.equal });
    this.plot.setAxes(figure.x, figure.y, figure.title ? `${figure.title}. ${alt}` : alt);
    this.picker.update(figure.pick, this.marks);
  }

  /** Of a mark with `counted`, only the first `upTo` points, strokes or boxes are drawn. */
  draw(upTo = Infinity) {
    const { plot, marks } = this;
    // Whatever lies under the first counted mark need not be painted again as the count grows.
    const counted = marks.findIndex((mark) => mark.counted);
    const split = counted < 0 ? marks.length : counted;
    plot.paint(
      (pen) => marks.slice(0, split).forEach((mark) => drawMark(pen, plot, mark)),
      (pen) => {
        for (const mark of marks.slice(split))
          drawMark(pen, plot, mark, mark.counted ? upTo : Infinity);
        this.picker.draw(pen);
      },
    );
  }
}

/** The classes that draw a mark's key. @param {any} mark */
function keyOf({ kind, colour, symbol, dashed }) {
  const filled = kind === "boxes" || kind === "area";
  const shape = symbol ?? (filled ? kind : dashed ? "dashed" : "line");
  return `lab-key lab-${colour} lab-key-${shape}`;
}
