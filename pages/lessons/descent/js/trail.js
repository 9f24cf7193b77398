// A path that grows during playback. Each frame adds only its new stretch, so long runs stay smooth.

import { stroke } from "../../../pictures/js/marks.js";

/** @typedef {import("../../../pictures/js/plot.js").Pen} Pen */

export class Trail {
  /** @param {import("../../../pictures/js/plot.js").Plot} plot */
  constructor(plot, colour = "yours") {
    this.plot = plot;
    this.colour = colour;
    this.sheet = document.createElement("canvas");
    /** @type {number[][]} */
    this.pixels = [];
    this.drawn = Infinity;
  }

  /** Start over with a new path. @param {Pen} pen @param {number[][]} pixels @param {boolean} preview shows all of it faintly */
  lay(pen, pixels, preview) {
    this.pixels = pixels;
    this.drawn = Infinity;
    this.sheet.width = this.plot.front.width;
    this.sheet.height = this.plot.front.height;
    if (preview) stroke(pen, this.plot, pixels, this.colour, { width: 1, opacity: 0.5 });
  }

  /** @param {Pen} pen @param {number} step @param {number[]} tip where the path ends, just past that step */
  draw(pen, step, tip) {
    if (!this.pixels.length || !this.sheet.width || !this.sheet.height) return;
    if (step < this.drawn) {
      this.plot.pen(this.sheet);
      this.drawn = 0;
    }
    const sheet = /** @type {Pen} */ (this.sheet.getContext("2d"));
    sheet.lineCap = "round";
    stroke(sheet, this.plot, this.pixels.slice(this.drawn, step + 1), this.colour, { width: 2.2 });
    this.drawn = step;
    pen.drawImage(this.sheet, 0, 0, this.plot.width, this.plot.height);
    stroke(pen, this.plot, [this.pixels[step], tip], this.colour, { width: 2.2 });
  }
}
