// A plane over two features, which the pointer or the arrow keys turn.

import { add } from "../../../pictures/js/dom.js";
import { unpack, widget } from "../../../pictures/js/host.js";
import { disc, stroke } from "../../../pictures/js/marks.js";
import { along } from "../../../pictures/js/plot.js";
import { MESH, Space } from "../../../pictures/js/space.js";

/** @typedef {import("../../../pictures/js/plot.js").Pen} Pen */

const OUTLINE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];

export default widget((host) => {
  const space = new Space(add(host.root, "div", { class: "lab-panes" }), host);
  let scene = host.scene;
  /** @type {number[][]} */
  let columns = [];

  /** The pixel of the plane above a spot on the floor. @param {number[]} plane @param {number} a @param {number} b */
  function onPlane([bias, first, second], a, b) {
    const height = bias + first * along(scene.axes[0], a) + second * along(scene.axes[1], b);
    return space.project([a, b, space.share(height, 2)]);
  }

  /** @param {Pen} pen @param {number[]} plane @param {string} colour */
  function drawPlane(pen, plane, colour) {
    for (const s of MESH) {
      const look = { width: 1, opacity: 0.6 };
      stroke(pen, space, [onPlane(plane, s, 0), onPlane(plane, s, 1)], colour, look);
      stroke(pen, space, [onPlane(plane, 0, s), onPlane(plane, 1, s)], colour, look);
    }
    const corners = OUTLINE.map(([a, b]) => onPlane(plane, a, b));
    stroke(pen, space, corners, colour, { width: 2.5 });
    pen.fillStyle = space.colours[colour];
    pen.globalAlpha = 0.13;
    pen.fill();
    pen.globalAlpha = 1;
  }

  /** @param {Pen} pen */
  function drawScene(pen) {
    if (scene.best) drawPlane(pen, scene.best, "best");
    drawPlane(pen, scene.theta, "yours");
    columns[0].forEach((_, i) => {
      const place = columns.map((column, j) => space.share(column[i], j));
      const at = space.project(place);
      if (scene.misses) {
        const miss = [at, onPlane(scene.theta, place[0], place[1])];
        stroke(pen, space, miss, "yours", { width: 1, opacity: 0.45 });
      }
      pen.fillStyle = space.colours.data;
      disc(pen, at[0], at[1], 3.2 * space.unit);
    });
  }

  return {
    update(data) {
      scene = data;
      columns = data.columns.map(unpack);
      space.axes = data.axes;
      space.look(data.angle);
      space.describe(data.description);
    },
    draw: () => space.paint(drawScene),
  };
});
