// The RMSE as a bowl over bias and weight, with a run's path on it, to be turned by hand.

import { widget } from "../../../pictures/js/host.js";
import { drawDot, drawLabel, stroke } from "../../../pictures/js/marks.js";
import { rmseAt } from "../../../pictures/js/maths.js";
import { along } from "../../../pictures/js/plot.js";
import { Space } from "../../../pictures/js/space.js";
import { Progress } from "./progress.js";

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

/** @param {(across: number, along: number) => number} height in the unit cube @returns {Tile[]} */
function tiled(height) {
  const side = 24;
  /** @param {number} i @param {number} j */
  const at = (i, j) => [i / side, j / side, height(i / side, j / side)];
  return Array.from({ length: side ** 2 }, (_, k) => {
    const [i, j] = [k % side, Math.floor(k / side)];
    const corners = [at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)];
    const rings = Array.from({ length: RINGS }, (_, ring) => crossings(corners, ring / RINGS));
    return { corners, rings: rings.filter((ring) => ring.length) };
  });
}

export default widget((host) => {
  const progress = new Progress(host);
  const space = new Space(progress.panes, host);
  progress.panes.dataset.count = "1";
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
    const walked = run.slice(0, progress.playback.step + 1);
    drawDot(pen, space, bottom, "best");
    stroke(pen, space, walked, "yours");
    drawDot(pen, space, walked[walked.length - 1], "yours");
    drawLabel(pen, space, "start", [run[0][0], run[0][1] - 19 * space.unit]);
    drawLabel(pen, space, "best line", [bottom[0], bottom[1] + 19 * space.unit]);
  }

  return {
    update(scene) {
      const { axes, factor } = scene;
      progress.update(scene);
      space.axes = axes;
      space.look(scene.angle);
      space.describe("The RMSE as a bowl over bias and weight");
      tiles = tiled((b, w) =>
        space.share(rmseAt(factor, [along(axes[0], b), along(axes[1], w)]), 2),
      );
      const { bias, weight, rmse } = progress.run;
      path = rmse.map((error, step) => place([bias[step], weight[step], error]));
      // A run that leaves the bowl is drawn up to there.
      const out = path.findIndex((shares) => shares.some((share) => share < 0 || share > 1));
      if (out > 0) path.length = out;
      const bottom = [scene.best.bias, scene.best.weight];
      best = place([...bottom, rmseAt(factor, bottom)]);
    },
    draw(now) {
      progress.draw(now);
      space.paint(drawScene);
    },
  };
});
