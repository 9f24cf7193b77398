// Move a house's size, and see a predicted price (a number) beside its class (a category).

import { Readout, add } from "../../../pictures/js/dom.js";
import { pretty } from "../../../pictures/js/format.js";
import { Handle, followKeys, onTap } from "../../../pictures/js/handle.js";
import { unpack, widget } from "../../../pictures/js/host.js";
import { drawLabel, drawLine, drawPoints, stroke } from "../../../pictures/js/marks.js";
import { predict } from "../../../pictures/js/maths.js";
import { Plot, clamp } from "../../../pictures/js/plot.js";

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-numbers" });
  const sizeOut = new Readout(row, "Size", { id: "live-size", colour: "picked" });
  const priceOut = new Readout(row, "Regression", { id: "live-price", colour: "best" });
  const classOut = new Readout(row, "Classification", { id: "live-class" });
  const plot = new Plot(add(host.root, "div", { class: "lab-panes" }), () => host.redraw());
  let scene = host.scene;
  let size = scene.size;
  let from = 0;

  /** @param {number} px */
  function moveTo(px) {
    const whole = clamp(Math.round(plot.valuesAt(px, 0)[0]), scene.sizes[0], scene.sizes[1]);
    host.busy ||= whole !== size;
    size = whole;
    host.redraw();
  }
  const release = () => host.busy && host.send({ size });
  const gesture = {
    start: () => void (from = plot.px(size)),
    move: (/** @type {number[]} */ [across]) => moveTo(from + across),
    end: release,
  };
  const handle = new Handle(plot, "Size of the house", gesture, { look: "lab-marker" });
  // A key moves it by 1 m², or 10 with Shift, however wide the screen.
  const keyed = (/** @type {number[]} */ [, down]) => moveTo(plot.px(size - down / 2));
  followKeys(handle.element, { move: keyed, end: release }, true);
  handle.element.setAttribute("aria-orientation", "horizontal");
  plot.front.className = "lab-clickable";
  onTap(plot, ([px]) => {
    moveTo(px);
    release();
  });

  return {
    update(data) {
      scene = data;
      if (host.settled) size = data.size;
      plot.setAxes(data.xAxis, data.yAxis, data.description);
    },

    draw() {
      const price = predict(scene.line, size);
      /** @type {{name: string, from: number, to: number}[]} */
      const classes = scene.classes;
      const category = classes.filter((each) => each.from <= size).at(-1) ?? classes[0];
      plot.paint(
        (pen) => {
          drawPoints(pen, plot, { x: unpack(scene.x), y: unpack(scene.y) });
          drawLine(pen, plot, scene.line, "best");
        },
        (pen) => {
          const [x, y] = plot.inside(size, price);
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
        },
      );
      const dollars = `$${pretty(Math.round(price * 10) * 100, 0)}`;
      handle.place(
        plot.inside(size, price),
        size,
        scene.sizes,
        `${size} square metres, ${dollars}, ${category.name}`,
      );
      sizeOut.show(`${size} m²`);
      priceOut.show(dollars);
      classOut.show(category.name);
    },
  };
});
