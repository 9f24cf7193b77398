// A path that grows during playback. Each frame adds only its new stretch, so long runs stay smooth.

import { stroke } from "../../../pictures/js/marks.js";

/** @typedef {import("../../../pictures/js/plot.js").Pen} Pen */

const LOOK = { width: 2.2 };

export class Trail {
  sheet = document.createElement("canvas");
  /** @type {number[][] | null} */
  pixels = null;
  drawn = 0;

  /** @param {import("../../../pictures/js/plot.js").Plot} plot */
  constructor(plot) {
    this.plot = plot;
  }

  /** The path or the axes have changed. */
  forget() {
    this.pixels = null;
  }

  /**
   * @param {Pen} pen @param {() => number[][]} place gives the whole path, in pixels
   * @param {number} step @param {number[]} tip where the path ends, just past that step
   */
  draw(pen, place, step, tip) {
    const { plot, sheet } = this;
    if (!plot.front.width || !plot.front.height) return;
    if (!this.pixels || step < this.drawn) {
      this.pixels ??= place();
      [sheet.width, sheet.height, this.drawn] = [plot.front.width, plot.front.height, 0];
      plot.pen(sheet).lineCap = "round";
    }
    const kept = /** @type {Pen} */ (sheet.getContext("2d"));
    stroke(kept, plot, this.pixels.slice(this.drawn, step + 1), "yours", LOOK);
    this.drawn = step;
    pen.drawImage(sheet, 0, 0, plot.width, plot.height);
    stroke(pen, plot, [this.pixels[step], tip], "yours", LOOK);
  }
}
