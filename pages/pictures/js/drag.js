// Drag a line, or the points, and watch the errors.

import { Readout, add, write } from "./dom.js";
import { equation, fixed, pretty } from "./format.js";
import { Handle } from "./handle.js";
import { unpack, widget } from "./host.js";
import { LineEditor } from "./line-editor.js";
import { drawBottom, drawLossMap } from "./loss-map.js";
import { MOST_MARKS, drawLine, drawPoints, drawReference, drawResiduals } from "./marks.js";
import { bestLine, errors, rmseAt } from "./maths.js";
import { Plot } from "./plot.js";
import { PointEditor } from "./point-editor.js";

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-numbers" });
  const readouts = {
    rmse: new Readout(row, "Your RMSE", { id: "live-rmse", colour: "yours" }),
    mae: new Readout(row, "Your MAE", { id: "live-mae" }),
    bias: new Readout(row, "Bias b", { id: "live-bias" }),
    weight: new Readout(row, "Weight w", { id: "live-weight" }),
    best: new Readout(row, "Best RMSE", { id: "live-best", colour: "best" }),
    gap: new Readout(row, "Gap", { id: "live-gap" }),
  };
  const panes = add(host.root, "div", { class: "lab-panes lab-drag" });
  const plot = new Plot(panes, () => host.redraw());
  const map = new Plot(panes, () => host.redraw());
  const legend = add(host.root, "p", { class: "lab-legend" });
  const [yours, best, note] = ["lab-key lab-yours", "lab-key lab-best", "lab-note"].map((look) =>
    add(legend, "span", { class: look }),
  );
  const editor = new LineEditor(host, plot);
  const pointEditor = new PointEditor(host, plot);
  let scene = host.scene;

  /** @type {number[]} */
  let from = [];
  const dot = new Handle(
    map,
    "Your line on the loss map",
    {
      start: () => void (from = map.inside(editor.line.bias, editor.line.weight)),
      move: ([across, down]) => {
        const [bias, weight] = map.valuesAt(from[0] + across, from[1] + down);
        editor.setEnds(editor.ends({ bias, weight }));
      },
      end: () => editor.release(),
    },
    { upright: false },
  );

  /** @param {import("./maths.js").Line} line */
  function score(line) {
    if (!scene.sampled) return errors(pointEditor.points, line);
    return {
      rmse: rmseAt(scene.factor, [line.bias, line.weight]),
      mae: host.settled ? scene.mae : null,
    };
  }

  return {
    update(data) {
      scene = data;
      editor.update(data);
      if (host.settled) pointEditor.points = { x: unpack(data.x), y: unpack(data.y) };
      plot.setAxes(data.xAxis, data.yAxis, data.description);
      map.box.hidden = !data.map;
      if (data.map) map.setAxes(data.map.bias, data.map.weight, "Map of RMSE over bias and weight");
      plot.setShape(data.shape);
    },

    draw() {
      const { line } = editor;
      const { points } = pointEditor;
      const { decimals, marks, scored } = scene;
      const { rmse, mae } = score(line);
      const lowest = scene.best && (scene.editing ? bestLine(points) : scene.best);
      const least = lowest && score(lowest).rmse;

      // The picked point is drawn with what moves, so that the others need no repainting.
      const picked = scene.editing ? pointEditor.picked : -1;
      plot.paint(
        (pen) => drawPoints(pen, plot, points, (row) => row !== picked),
        (pen) => {
          drawPoints(pen, plot, points, (row) => row === picked);
          if (marks !== "none") drawResiduals(pen, plot, points, line, marks === "squares");
          if (scene.truth) drawReference(pen, plot, scene.truth, "truth");
          drawLine(pen, plot, line, "yours", { width: 3.5 });
          if (lowest) drawReference(pen, plot, lowest, "best");
        },
      );
      map.paint(
        (pen) => drawLossMap(pen, map, scene.factor, scene.map.lowest),
        (pen) => lowest && drawBottom(pen, map, lowest),
      );

      const spoken = scored ? `, RMSE ${pretty(rmse, decimals.error)}` : "";
      editor.place(scene.locked ? null : spoken);
      editor.body.hidden ||= scene.editing;
      pointEditor.place(scene.editing ? spoken : null);
      if (scene.map) {
        const at = map.inside(line.bias, line.weight);
        dot.place(at, line.weight, map.y.range, equation(line, decimals) + spoken);
      }
      readouts.rmse.show(scored ? fixed(rmse, decimals.error) : null);
      readouts.mae.show(!scored ? null : mae === null ? "…" : fixed(mae, decimals.error));
      readouts.bias.show(fixed(line.bias, decimals.bias));
      readouts.weight.show(fixed(line.weight, decimals.weight));
      readouts.best.show(lowest ? fixed(least, decimals.error) : null);
      readouts.gap.show(lowest ? fixed(Math.max(rmse - least, 0), decimals.error) : null);
      write(yours, `Your line: ${equation(line, decimals)}`);
      write(best, lowest ? `Best line: ${equation(lowest, decimals)}` : "");
      const thinned = marks !== "none" && points.x.length > MOST_MARKS;
      write(
        note,
        `${scene.note} ${thinned ? `Residuals are drawn for ${MOST_MARKS} points.` : ""}`.trim(),
      );
    },
  };
});
