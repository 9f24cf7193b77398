// A descent run in three linked pictures: the line, the path on the loss map, and the loss curve.

import { Readout, add, write } from "../../../pictures/js/dom.js";
import { brief, fixed, pretty } from "../../../pictures/js/format.js";
import { unpack, unpackAll, widget } from "../../../pictures/js/host.js";
import { drawBottom, drawLossMap } from "../../../pictures/js/loss-map.js";
import { disc, drawDot, drawLabel, drawLine, drawPoints, drawReference, stroke } from "../../../pictures/js/marks.js";
import { Player } from "../../../pictures/js/player.js";
import { Plot } from "../../../pictures/js/plot.js";
import { Trail } from "./trail.js";

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-numbers" });
  const readouts = {
    step: new Readout(row, "Step", { id: "live-step" }),
    rmse: new Readout(row, "RMSE", { id: "live-rmse", colour: "yours" }),
    bias: new Readout(row, "Bias b", { id: "live-bias" }),
    weight: new Readout(row, "Weight w", { id: "live-weight" }),
    distance: new Readout(row, "Distance left", { id: "live-distance" }),
    verdict: new Readout(row, "At the end", { id: "live-verdict" }),
  };
  const player = new Player(host, host.root);
  const panes = add(host.root, "div", { class: "lab-panes lab-descent" });
  const [map, plot, curve] = [0, 1, 2].map(() => new Plot(panes, () => host.redraw()));
  const [pathTrail, lossTrail] = [new Trail(map), new Trail(curve)];
  const sums = add(host.root, "p", { class: "lab-legend" });
  const [biasSum, weightSum, note] = ["", "", "lab-note"].map((look) =>
    add(sums, "span", { class: look }),
  );
  let scene = host.scene;
  let points = { x: [0], y: [0] };
  /** @type {Record<string, number[]>} */
  let run = {};
  /** @type {Record<string, number[]> | null} */
  let pinned = null;

  map.front.className = "lab-clickable";
  map.front.onclick = (event) => {
    const [px, py] = map.locate(event);
    if (px < map.left || py > map.bottom) return;
    const [bias, weight] = map.valuesAt(px, py);
    host.send({ line: { bias, weight } });
  };

  /** @param {number} rmse */
  const height = (rmse) => (scene.loss.powers ? Math.log10(Math.max(rmse, 1e-300)) : rmse);
  /** @param {Record<string, number[]>} each */
  const path = (each) => each.bias.map((bias, i) => [map.px(bias), map.py(each.weight[i])]);
  /** @param {Record<string, number[]>} each */
  const losses = (each) => each.rmse.map((rmse, i) => [curve.px(i), curve.py(height(rmse))]);

  /** The update that leaves the current step, with its numbers. @param {"bias" | "weight"} name */
  function sum(name) {
    const step = Math.min(player.step, player.last - 1);
    if (step < 0) return "";
    const show = (/** @type {number} */ value) => pretty(value, scene.decimals[name]);
    const push = run[`${name}Push`][step];
    const term = push < 0 ? `(${brief(push)})` : brief(push);
    return `${name[0]} ← ${show(run[name][step])} − ${scene.rate} × ${term} = ${show(run[name][step + 1])}`;
  }

  return {
    update(data) {
      scene = data;
      points = { x: unpack(data.x), y: unpack(data.y) };
      run = unpackAll(data.run);
      pinned = data.pinned && unpackAll(data.pinned);
      plot.setAxes(data.xAxis, data.yAxis, data.description);
      map.equal = data.equalUnits;
      map.setAxes(
        data.map.bias,
        data.map.weight,
        "The run's path on a map of RMSE over bias and weight",
      );
      curve.setAxes(data.steps, data.loss, "RMSE against step");
      player.update(data.run.bias + data.run.weight, run.bias.length - 1, data.play);
    },

    draw(now) {
      player.tick(now);
      const { step } = player;
      const line = { bias: player.valueOf(run.bias), weight: player.valueOf(run.weight) };
      plot.paint(
        (pen) => {
          drawPoints(pen, plot, points);
          drawReference(pen, plot, scene.best, "best");
        },
        (pen) => drawLine(pen, plot, line, "yours"),
      );
      map.paint(
        (pen) => {
          drawLossMap(pen, map, scene.factor, scene.map.lowest);
          if (pinned)
            stroke(pen, map, path(pinned), "other", { width: 2, dashed: pinned.bias.length < 600 });
          pathTrail.lay(pen, path(run), scene.preview);
          pen.fillStyle = map.colours.yours;
          disc(pen, map.px(run.bias[0]), map.py(run.weight[0]), 4 * map.unit);
          drawBottom(pen, map, scene.best);
        },
        (pen) => {
          const at = map.inside(line.bias, line.weight);
          pathTrail.draw(pen, step, [map.px(line.bias), map.py(line.weight)]);
          drawDot(pen, map, at, "yours");
        },
      );
      curve.paint(
        (pen) => {
          drawLine(pen, curve, { bias: height(scene.map.lowest), weight: 0 }, "best", {
            width: 1.5,
          });
          if (pinned) {
            stroke(pen, curve, losses(pinned), "other", {
              width: 2,
              dashed: pinned.bias.length < 600,
            });
            drawLabel(pen, curve, scene.pinnedLabel, [curve.right, curve.top + 10 * curve.unit]);
          }
          lossTrail.lay(pen, losses(run), scene.preview);
        },
        (pen) => {
          const loss = height(player.valueOf(run.rmse));
          lossTrail.draw(pen, step, [curve.px(player.position), curve.py(loss)]);
          drawDot(pen, curve, curve.inside(player.position, loss), "yours");
        },
      );

      const { decimals } = scene;
      readouts.step.show(String(step));
      readouts.rmse.show(fixed(run.rmse[step], decimals.error));
      readouts.bias.show(fixed(run.bias[step], decimals.bias));
      readouts.weight.show(fixed(run.weight[step], decimals.weight));
      readouts.distance.show(fixed(run.distance[step], decimals.bias));
      readouts.verdict.show(scene.preview || step === player.last ? scene.verdict : "?");
      write(biasSum, sum("bias"));
      write(weightSum, sum("weight"));
      write(note, scene.note);
    },
  };
});
