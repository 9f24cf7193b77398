// A descent run in three linked pictures: the path on the loss map, the line, and the loss curve.

import { unpack, widget } from "../../../pictures/js/host.js";
import { drawBottom, drawLossMap } from "../../../pictures/js/loss-map.js";
import { disc, drawDot, drawLine, drawPoints, stroke } from "../../../pictures/js/marks.js";
import { Plot } from "../../../pictures/js/plot.js";
import { Progress, unpackRun } from "./progress.js";
import { Trail } from "./trail.js";

/** @typedef {import("./progress.js").Run} Run */
/** @typedef {import("../../../pictures/js/plot.js").Pen} Pen */

export default widget((host) => {
  const progress = new Progress(host);
  const { playback } = progress;
  const [map, plot, curve] = [0, 1, 2].map(() => new Plot(progress.panes, () => host.redraw()));
  const [pathTrail, lossTrail] = [new Trail(map), new Trail(curve)];
  let scene = host.scene;
  let backdrop = "";

  map.front.className = "lab-clickable";
  map.front.onclick = (event) => {
    const [px, py] = map.locate(event);
    if (px < map.left || py > map.bottom || !scene.toRaw) return;
    const [bias, weight] = map.valuesAt(px, py);
    const [ofBias, ofWeight] = scene.toRaw;
    const [b, w] = [0, 1].map((j) => +(bias * ofBias[j] + weight * ofWeight[j]).toPrecision(9));
    host.send({ start: "map", start_b: b, start_w: w });
  };

  /** @param {number} rmse */
  const height = (rmse) => (scene.loss.powers ? Math.log10(Math.max(rmse, 1e-300)) : rmse);
  /** @param {Run} run */
  const path = (run) => run.bias.map((bias, i) => [map.px(bias), map.py(run.weight[i])]);
  /** @param {Run} run */
  const losses = (run) => run.rmse.map((rmse, i) => [curve.px(i), curve.py(height(rmse))]);

  /** @param {Pen} pen @param {Plot} pane @param {(run: Run) => number[][]} pixels */
  function drawPinned(pen, pane, pixels) {
    if (!scene.pinned) return;
    const places = pixels(unpackRun(scene.pinned, scene.factor));
    stroke(pen, pane, places, "other", { width: 2, dashed: places.length < 600 });
  }

  return {
    update(data) {
      scene = data;
      progress.update(data);
      pathTrail.forget();
      lossTrail.forget();
      // The map is slow to paint, and is the same for every rate.
      const before = backdrop;
      backdrop = JSON.stringify([data.map, data.factor, data.pinned, data.yAxis, data.panes]);
      curve.setAxes(data.steps, data.loss, "RMSE against step");
      if (backdrop === before) return;
      progress.panes.dataset.count = data.panes.length;
      for (const [name, pane] of Object.entries({ map, line: plot, loss: curve }))
        pane.box.hidden = !data.panes.includes(name);
      plot.setAxes(data.xAxis, data.yAxis, data.description);
      map.equal = data.equalUnits;
      map.setAxes(data.map.bias, data.map.weight, "The run's path on a map of the RMSE");
    },

    draw(now) {
      progress.draw(now);
      const { run } = progress;
      const line = { bias: playback.valueOf(run.bias), weight: playback.valueOf(run.weight) };
      plot.paint(
        (pen) => {
          drawPoints(pen, plot, { x: unpack(scene.x), y: unpack(scene.y) });
          drawLine(pen, plot, scene.best, "best", { width: 2 });
        },
        (pen) => drawLine(pen, plot, line, "yours"),
      );
      map.paint(
        (pen) => {
          drawLossMap(pen, map, scene.factor, scene.map.lowest);
          drawPinned(pen, map, path);
          pathTrail.forget();
        },
        (pen) => {
          pen.fillStyle = map.colours.yours;
          disc(pen, map.px(run.bias[0]), map.py(run.weight[0]), 4 * map.unit);
          pathTrail.draw(pen, () => path(run), playback.step, [
            map.px(line.bias),
            map.py(line.weight),
          ]);
          drawBottom(pen, map, scene.best);
          drawDot(pen, map, map.inside(line.bias, line.weight), "yours");
        },
      );
      curve.paint(
        (pen) => {
          const lowest = { bias: height(scene.map.lowest), weight: 0 };
          drawLine(pen, curve, lowest, "best", { width: 1.5 });
          drawPinned(pen, curve, losses);
          lossTrail.forget();
        },
        (pen) => {
          const { step, position } = playback;
          const loss = height(playback.valueOf(run.rmse));
          lossTrail.draw(pen, () => losses(run), step, [curve.px(position), curve.py(loss)]);
          drawDot(pen, curve, curve.inside(position, loss), "yours");
        },
      );
    },
  };
});
