// A plane over two features: turn it with the pointer or the arrow keys, and tilt it with sliders.

import { Readout, Slider, add, write } from "./dom.js";
import { brief, fixed, pretty, round } from "./format.js";
import { followKeys, followPointer } from "./handle.js";
import { unpack, widget } from "./host.js";
import { disc, drawLabel, stroke } from "./marks.js";
import { rmseAt } from "./maths.js";
import { Surface, along, clamp } from "./plot.js";

/** @typedef {import("./plot.js").Pen} Pen */

const NOTCHES = 400;
const MESH = [0, 0.2, 0.4, 0.6, 0.8, 1];

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-numbers" });
  const yours = new Readout(row, "Your RMSE", { id: "live-rmse", colour: "yours" });
  const best = new Readout(row, "Best RMSE", { id: "live-best", colour: "best" });
  const surface = new Surface(add(host.root, "div", { class: "lab-panes lab-plane" }), () =>
    host.redraw(),
  );
  const controls = add(host.root, "div", { class: "lab-sliders" });
  const note = add(host.root, "p", { class: "lab-legend lab-note" });
  let scene = host.mount.data;
  let theta = [0, 0, 0];
  /** @type {number[][]} */
  let columns = [];
  let [turn, lean] = [-0.5, 0.3];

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

  let from = [0, 0];
  const rotate = {
    start: () => void (from = [turn, lean]),
    move: (/** @type {number[]} */ [across, down]) => {
      [turn, lean] = [from[0] + across / 90, clamp(from[1] + down / 160, 0, 1.2)];
      host.redraw();
    },
    end() {},
  };
  Object.assign(surface.box, {
    tabIndex: 0,
    role: "group",
    ariaLabel: "3-D view; the arrow keys turn it",
  });
  surface.front.className = "lab-turnable";
  followPointer(surface.front, surface, rotate);
  followKeys(surface.box, rotate, false);

  /** The pixel of a place in the unit cube. @param {number[]} shares */
  function project([a, b, height]) {
    const [x, y] = [a - 0.5, b - 0.5];
    const depth = x * Math.sin(turn) + y * Math.cos(turn);
    const across = x * Math.cos(turn) - y * Math.sin(turn);
    const up = (height - 0.5) * Math.cos(lean) * 0.95 + depth * Math.sin(lean) * 0.8;
    const size = Math.min(surface.width * 0.58, surface.height * 1.15);
    return [surface.width * 0.53 + size * across, surface.height * (0.47 - 0.68 * up)];
  }

  /** @param {number} value @param {number} j */
  const share = (value, j) =>
    (value - scene.axes[j].range[0]) / (scene.axes[j].range[1] - scene.axes[j].range[0]);

  /** The pixel of the plane above a spot on the floor. @param {number[]} plane @param {number} a @param {number} b */
  function onPlane([bias, first, second], a, b) {
    return project([
      a,
      b,
      share(bias + first * along(scene.axes[0], a) + second * along(scene.axes[1], b), 2),
    ]);
  }

  /** @param {Pen} pen @param {number[]} plane @param {string} colour */
  function drawPlane(pen, plane, colour) {
    for (const s of MESH) {
      const look = { width: 1, opacity: 0.6 };
      stroke(pen, surface, [onPlane(plane, s, 0), onPlane(plane, s, 1)], colour, look);
      stroke(pen, surface, [onPlane(plane, 0, s), onPlane(plane, 1, s)], colour, look);
    }
    const corners = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ].map(([a, b]) => onPlane(plane, a, b));
    stroke(pen, surface, corners, colour, { width: 2.5 });
    pen.fillStyle = surface.colours[colour];
    pen.globalAlpha = 0.13;
    pen.fill();
    pen.globalAlpha = 1;
  }

  /** The floor, and each axis along its edge nearest the viewer. @param {Pen} pen */
  function drawAxes(pen) {
    const faint = { width: 1, opacity: 0.45 };
    for (const s of MESH) {
      stroke(pen, surface, [project([s, 0, 0]), project([s, 1, 0])], "truth", faint);
      stroke(pen, surface, [project([0, s, 0]), project([1, s, 0])], "truth", faint);
    }
    const [nearA, nearB] = [Math.sin(turn), Math.cos(turn)].map((way) => (way > 0 ? -1 : 1));
    const corner = [Math.cos(turn) > 0 ? 0 : 1, Math.sin(turn) > 0 ? 1 : 0];
    stroke(pen, surface, [project([...corner, 0]), project([...corner, 1])], "truth", {
      width: 1.5,
    });
    const em = 14 * surface.unit;
    /** @type {((s: number, out: number) => number[])[]} */
    const edges = [
      (s, out) => project([s, 0.5 + nearB * (0.5 + out), -out / 2]),
      (s, out) => project([0.5 + nearA * (0.5 + out), s, -out / 2]),
      (s) => project([...corner, s]).map((pixel, k) => pixel - (k ? 0 : 2.4 * em)),
    ];
    edges.forEach((edge, j) => {
      for (const value of scene.axes[j].ticks)
        drawLabel(pen, surface, brief(value).replace(/\.0+$/, ""), edge(share(value, j), 0.06));
      const [px, py] = j < 2 ? edge(0.5, 0.24) : edge(1.09, 0);
      const title = j < 2 && surface.width < 36 * em ? ["x₁", "x₂"][j] : scene.axes[j].title;
      drawLabel(pen, surface, title, [px, clamp(py, 0.7 * em, surface.height - 0.7 * em)]);
    });
  }

  return {
    update(data) {
      scene = data;
      columns = data.columns.map(unpack);
      if (host.settled) theta = data.theta;
      surface.describe(data.description);
    },

    draw() {
      if (surface.stale) surface.measure();
      const pen = surface.pen(surface.front);
      drawAxes(pen);
      if (scene.best) drawPlane(pen, scene.best, "best");
      drawPlane(pen, theta, "yours");
      columns[0].forEach((_, i) => {
        const place = columns.map((column, j) => share(column[i], j));
        const [px, py] = project(place);
        pen.fillStyle = surface.colours.yours;
        pen.globalAlpha = 0.45;
        pen.fillRect(px - 0.5, py, surface.unit, onPlane(theta, place[0], place[1])[1] - py);
        pen.globalAlpha = 1;
        pen.fillStyle = surface.colours.data;
        disc(pen, px, py, 3 * surface.unit);
      });

      const rmse = rmseAt(scene.factor, theta);
      yours.show(fixed(rmse, scene.decimals));
      best.show(scene.best && fixed(rmseAt(scene.factor, scene.best), scene.decimals));
      sliders.forEach((slider, j) => {
        const { symbol, title, range, decimals } = scene.parameters[j];
        const value = pretty(theta[j], decimals);
        const notch = Math.round((NOTCHES * (theta[j] - range[0])) / (range[1] - range[0]));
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
