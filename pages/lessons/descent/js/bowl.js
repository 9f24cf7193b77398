// The RMSE as a bowl over bias and weight, with a run's path on it, to be turned by hand.

import { add } from "../../../pictures/js/dom.js";
import { unpack, widget } from "../../../pictures/js/host.js";
import { drawDot, drawLabel, stroke } from "../../../pictures/js/marks.js";
import { Space } from "../../../pictures/js/space.js";

/** @typedef {import("../../../pictures/js/plot.js").Pen} Pen */
/** @typedef {{corners: number[][], rings: number[][][]}} Tile places in the unit cube */

const RINGS = 14;

/** Where a tile's edges cross a height. @param {number[][]} corners @param {number} level */
function crossings(corners, level) {
  return corners.flatMap((from, k) => {
    const to = corners[(k + 1) % corners.length];
    if (from[2] < level === to[2] < level) return [];
    const way = (level - from[2]) / (to[2] - from[2]);
    return [from.map((value, j) => value + way * (to[j] - value))];
  });
}

/** @param {number[]} heights a square grid, one row for each weight @returns {Tile[]} */
function tiled(heights) {
  const side = Math.sqrt(heights.length) - 1;
  /** @param {number} i @param {number} j */
  const at = (i, j) => [i / side, j / side, heights[j * (side + 1) + i]];
  return Array.from({ length: side ** 2 }, (_, k) => {
    const [i, j] = [k % side, Math.floor(k / side)];
    const corners = [at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)];
    const rings = Array.from({ length: RINGS }, (_, ring) => crossings(corners, ring / RINGS));
    return { corners, rings: rings.filter((ring) => ring.length) };
  });
}

export default widget((host) => {
  const panes = add(host.root, "div", { class: "lab-panes" });
  const space = new Space(panes, () => host.redraw(), [-0.55, 0.9]);
  const legend = add(host.root, "p", { class: "lab-legend" });
  add(legend, "span", { class: "lab-key lab-yours" }, "The run");
  add(legend, "span", { class: "lab-note" }, "Drag the picture to turn it.");
  /** @type {Tile[]} */
  let tiles = [];
  /** @type {number[][]} */
  let path = [];
  let best = [0, 0, 0];

  const place = (/** @type {number[]} */ values) => values.map((each, j) => space.share(each, j));
  const pixels = (/** @type {number[][]} */ places) => places.map((each) => space.project(each));

  /** From the back to the front, so that near tiles hide far ones. @param {Pen} pen */
  function drawBowl(pen) {
    tiles.sort((one, other) => space.depth(other.corners[0]) - space.depth(one.corners[0]));
    for (const { corners, rings } of tiles) {
      const lightness = 58 + 19 * (corners[0][2] + corners[2][2]);
      pen.fillStyle = pen.strokeStyle = `hsl(216 28% ${lightness}%)`;
      pen.lineWidth = 0.7; // An outline closes the seams between tiles.
      pen.beginPath();
      for (const [px, py] of pixels(corners)) pen.lineTo(px, py);
      pen.closePath();
      pen.fill();
      pen.stroke();
      for (const ring of rings) stroke(pen, space, pixels(ring), "paper", { width: 1.2 });
    }
  }

  /** @param {Pen} pen */
  function drawScene(pen) {
    drawBowl(pen);
    const [run, bottom] = [pixels(path), space.project(best)];
    stroke(pen, space, run, "yours", { width: 3.5 });
    drawDot(pen, space, run[0], "yours");
    drawDot(pen, space, bottom, "best");
    drawLabel(pen, space, "start", [run[0][0], run[0][1] - 19 * space.unit]);
    drawLabel(pen, space, "best line", [bottom[0], bottom[1] + 19 * space.unit]);
  }

  return {
    update(data) {
      space.axes = data.axes;
      space.describe(data.description);
      tiles = tiled(unpack(data.heights).map((height) => space.share(height, 2)));
      const [biases, weights, errors] = data.path.map(unpack);
      path = Array.from(errors, (error, step) => place([biases[step], weights[step], error]));
      best = place(data.best);
    },
    draw: () => space.paint(drawScene),
  };
});
