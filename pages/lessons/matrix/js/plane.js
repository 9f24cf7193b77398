// A plane over two features: turn it with the pointer or the arrow keys, and tilt it with sliders.

import { Readout, Slider, add, write } from "../../../pictures/js/dom.js";
import { fixed, pretty, round } from "../../../pictures/js/format.js";
import { unpack, widget } from "../../../pictures/js/host.js";
import { disc, stroke } from "../../../pictures/js/marks.js";
import { rmseAt } from "../../../pictures/js/maths.js";
import { along, shareOf } from "../../../pictures/js/plot.js";
import { MESH, Space } from "../../../pictures/js/space.js";

/** @typedef {import("../../../pictures/js/plot.js").Pen} Pen */

const NOTCHES = 400;

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-numbers" });
  const yours = new Readout(row, "Your RMSE", { id: "live-rmse", colour: "yours" });
  const best = new Readout(row, "Best RMSE", { id: "live-best", colour: "best" });
  const panes = add(host.root, "div", { class: "lab-panes lab-plane" });
  const space = new Space(panes, () => host.redraw(), [-0.5, 0.3]);
  const controls = add(host.root, "div", { class: "lab-sliders" });
  const note = add(host.root, "p", { class: "lab-legend lab-note" });
  let scene = host.scene;
  let theta = [0, 0, 0];
  /** @type {number[][]} */
  let columns = [];

  const sliders = theta.map(
    (_, j) =>
      new Slider(
        controls,
        (notch) => {
          const { decimals } = scene.parameters[j];
          theta = theta.map((value, k) =>
            k === j ? round(along(scene.parameters[j], notch / NOTCHES), decimals) : value,
          );
          host.busy = true;
          host.redraw();
        },
        () => host.send({ theta }),
      ),
  );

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
    const corners = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ].map(([a, b]) => onPlane(plane, a, b));
    stroke(pen, space, corners, colour, { width: 2.5 });
    pen.fillStyle = space.colours[colour];
    pen.globalAlpha = 0.13;
    pen.fill();
    pen.globalAlpha = 1;
  }

  /** @param {Pen} pen */
  function drawScene(pen) {
    if (scene.best) drawPlane(pen, scene.best, "best");
    drawPlane(pen, theta, "yours");
    columns[0].forEach((_, i) => {
      const place = columns.map((column, j) => space.share(column[i], j));
      const [px, py] = space.project(place);
      pen.fillStyle = space.colours.yours;
      pen.globalAlpha = 0.45;
      pen.fillRect(px - 0.5, py, space.unit, onPlane(theta, place[0], place[1])[1] - py);
      pen.globalAlpha = 1;
      pen.fillStyle = space.colours.data;
      disc(pen, px, py, 3 * space.unit);
    });
  }

  return {
    update(data) {
      scene = data;
      columns = data.columns.map(unpack);
      if (host.settled) theta = data.theta;
      space.axes = data.axes;
      space.describe(data.description);
    },

    draw() {
      space.paint(drawScene);
      const rmse = rmseAt(scene.factor, theta);
      yours.show(fixed(rmse, scene.decimals));
      best.show(scene.best && fixed(rmseAt(scene.factor, scene.best), scene.decimals));
      sliders.forEach((slider, j) => {
        const { symbol, title, decimals } = scene.parameters[j];
        const value = pretty(theta[j], decimals);
        const notch = Math.round(NOTCHES * shareOf(scene.parameters[j], theta[j]));
        slider.show(
          `${symbol} = ${value} ${title}`,
          notch,
          NOTCHES,
          `${value}, RMSE ${pretty(rmse, scene.decimals)}`,
        );
      });
      write(note, scene.note);
    },
  };
});
