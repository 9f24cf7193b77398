// Drag a line, or the points, and watch the errors.

import { add, write } from "./dom.js";
import { equation, pretty } from "./format.js";
import { Handle } from "./handle.js";
import { unpack, widget } from "./host.js";
import { Inspector, isOpen } from "./inspector.js";
import { LineEditor } from "./line-editor.js";
import { drawBottom, drawLossMap } from "./loss-map.js";
import { drawLine, drawPoints } from "./marks.js";
import { bestLine, errors, rmseAt } from "./maths.js";
import { Misses } from "./misses.js";
import { Plot } from "./plot.js";
import { PointEditor } from "./point-editor.js";
import { Scoreboard, praised } from "./scoreboard.js";

export default widget((host) => {
  const board = new Scoreboard(host.root);
  const panes = add(host.root, "div", { class: "lab-panes lab-drag" });
  const plot = new Plot(panes, () => host.redraw());
  const map = new Plot(panes, () => host.redraw());
  const caption = add(host.root, "p", { class: "lab-caption" });
  const praise = add(caption, "strong", { role: "status", class: "lab-praise" });
  const misses = new Misses(host, plot);
  const editor = new LineEditor(host, plot);
  const pointEditor = new PointEditor(host, plot, caption);
  const inspector = new Inspector(host, plot, caption);
  const note = add(caption, "span");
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
      inspector.update(data.inspect, pointEditor.points);
      plot.setAxes(data.xAxis, data.yAxis, data.description);
      map.box.hidden = !data.map;
      if (data.map) map.setAxes(data.map.bias, data.map.weight, "Map of RMSE over bias and weight");
      plot.setShape(data.shape);
      caption.classList.toggle("lab-roomy", isOpen(data.inspect) || Boolean(data.praise));
    },

    draw(now) {
      const { line } = editor;
      const { points } = pointEditor;
      const { lit } = inspector;
      const { decimals } = scene;
      const { rmse, mae } = score(line);
      const best = scene.best && (scene.editing ? bestLine(points) : scene.best);
      misses.tick(scene.marks, now);

      // The picked point is drawn with what moves, so that the others need no repainting.
      const picked = scene.editing ? pointEditor.picked : lit;
      plot.paint(
        (pen) => drawPoints(pen, plot, points, (row) => row !== picked, lit < 0 ? 1 : 0.35),
        (pen) => {
          misses.draw(pen, points, line, rmse, lit);
          if (scene.truth) drawLine(pen, plot, scene.truth, "truth", { dashed: true, width: 2 });
          drawLine(pen, plot, line, "yours", { width: 3.5 });
          if (best) drawLine(pen, plot, best, "best");
          drawPoints(pen, plot, points, (row) => row === picked);
        },
      );
      map.paint(
        (pen) => drawLossMap(pen, map, scene.factor, scene.map.lowest),
        (pen) => best && drawBottom(pen, map, best),
      );

      const spoken = scene.scores.includes("rmse") ? `, RMSE ${pretty(rmse, decimals.error)}` : "";
      editor.place(scene.locked ? null : spoken);
      editor.body.hidden ||= scene.editing;
      pointEditor.place(scene.editing ? spoken : null);
      if (scene.map) {
        const at = map.inside(line.bias, line.weight);
        dot.place(at, line.weight, map.y.range, equation(line, decimals) + spoken);
      }
      board.show(scene, { mse: rmse ** 2, rmse, mae, best: best && score(best).rmse }, line, best);
      inspector.show(scene, line, rmse ** 2);
      write(praise, scene.praise ? praised(scene.praise, rmse, decimals.error) : "");
      const hint =
        isOpen(scene.inspect) && !praise.textContent ? `Tap a ${scene.row} to see its miss.` : "";
      const notes = [hint, misses.leftOut(points.x.length), scene.note];
      write(note, lit < 0 ? notes.join(" ").trim() : "");
    },
  };
});
