// Move a house's size, and see a predicted price (a number) beside its class (a category).

import { Readout, add } from "../../../pictures/js/dom.js";
import { pretty } from "../../../pictures/js/format.js";
import { Handle, followPointer } from "../../../pictures/js/handle.js";
import { unpack, widget } from "../../../pictures/js/host.js";
import { drawLabel, drawLine, drawPoints, stroke } from "../../../pictures/js/marks.js";
import { predict } from "../../../pictures/js/maths.js";
import { Plot, clamp } from "../../../pictures/js/plot.js";

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-numbers" });
  const sizeOut = new Readout(row, "Size", { id: "live-size", colour: "picked" });
  const priceOut = new Readout(row, "Regression: price", { id: "live-price", colour: "best" });
  const classOut = new Readout(row, "Classification: class", { id: "live-class" });
  const plot = new Plot(add(host.root, "div", { class: "lab-panes" }), () => host.redraw());
  let scene = host.scene;
  let size = scene.size;
  let from = 0;

  /** @param {number} px */
  function moveTo(px) {
    size = clamp(plot.valuesAt(px, 0)[0], scene.grips[0], scene.grips[1]);
    host.redraw();
  }
  const gesture = {
    start: () => void (from = plot.px(size)),
    // A key press arrives as a vertical move, a drag as a horizontal one.
    move: (/** @type {number[]} */ [across, down]) => moveTo(from + (across || -2 * down)),
    end() {},
  };
  const handle = new Handle(plot, "Size of the house", gesture, { look: "lab-marker" });
  handle.element.setAttribute("aria-orientation", "horizontal");
  plot.front.className = "lab-turnable";
  followPointer(plot.front, plot, {
    start: ([px]) => moveTo((from = px)),
    move: ([across]) => moveTo(from + across),
    end() {},
  });

  return {
    update(data) {
      scene = data;
      plot.setAxes(data.xAxis, data.yAxis, data.description);
    },

    draw() {
      const shown = Math.round(size);
      const price = predict(scene.line, shown);
      /** @type {{name: string, from: number, to: number}[]} */
      const classes = scene.classes;
      const category = classes.filter((each) => each.from <= shown).at(-1) ?? classes[0];
      plot.paint(
        (pen) => {
          drawPoints(pen, plot, { x: unpack(scene.x), y: unpack(scene.y) });
          drawLine(pen, plot, scene.line, "best");
        },
        (pen) => {
          const [x, y] = plot.inside(shown, price);
          pen.fillStyle = plot.colours.picked;
          pen.globalAlpha = 0.1;
          pen.fillRect(
            plot.px(category.from),
            plot.top,
            plot.px(category.to) - plot.px(category.from),
            plot.height,
          );
          pen.globalAlpha = 1;
          for (const each of classes) {
            drawLabel(pen, plot, each.name, [
              plot.px((each.from + each.to) / 2),
              plot.top + 12 * plot.unit,
            ]);
          }
          stroke(
            pen,
            plot,
            [
              [x, plot.bottom],
              [x, y],
              [plot.left, y],
            ],
            "picked",
            { width: 2, dashed: true },
          );
          if (size === scene.size) drawLabel(pen, plot, "← drag me →", [x, y - 30 * plot.unit]);
        },
      );
      const dollars = `$${pretty(Math.round(price / 100) * 100, 0)}`;
      handle.place(
        plot.inside(shown, price),
        shown,
        scene.grips,
        `${shown} square metres, ${dollars}, ${category.name}`,
      );
      sizeOut.show(`${shown} m²`);
      priceOut.show(dollars);
      classOut.show(category.name);
    },
  };
});
