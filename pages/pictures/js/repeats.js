// Figures that fill up with repeated samples: one at a time at first, then faster.

import { Readout, add } from "./dom.js";
import { FigureView } from "./figure.js";
import { fixed } from "./format.js";
import { unpack, widget } from "./host.js";
import { Playback } from "./playback.js";

class Quickening extends Playback {
  /** About one a second for the first four, and then twice as many each second. */
  pace() {
    return this.position < 1 ? 4 : Math.max(1, 0.8 * (this.position - 3));
  }
}

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-numbers" });
  const drawn = new Readout(row, "Samples", { id: "live-step" });
  const panes = add(host.root, "div", { class: "lab-beside lab-repeats" });
  const playback = new Quickening(host, host.root);
  /** @type {{view: FigureView, inTurn: [any, any][]}[]} */
  const figures = [];
  /** @type {{readout: Readout, values: number[], decimals: number, unit: string}[]} */
  let tallies = [];

  return {
    update(scene) {
      const wasOver = playback.last > 0 && playback.isOver;
      playback.update(scene.playback);
      const grew = wasOver && !playback.playing && scene.playback.play;
      if (grew || playback.position > playback.last) playback.go(playback.last);

      for (const { readout } of tallies) readout.box.remove();
      tallies = scene.tallies.map((/** @type {any} */ tally) => {
        const readout = new Readout(row, tally.label, { colour: tally.colour });
        return { ...tally, readout, values: unpack(tally.values) };
      });
      for (const { view } of figures.splice(scene.figures.length)) view.box.remove();
      panes.classList.toggle("lab-stacks", scene.figures.length > 1);
      scene.figures.forEach((/** @type {any} */ figure, /** @type {number} */ i) => {
        const view = figures[i]?.view ?? new FigureView(host, panes);
        view.update(figure, scene.alt);
        const inTurn = view.marks.filter((mark) => mark.each);
        figures[i] = { view, inTurn: inTurn.map((mark) => [mark, { ...mark }]) };
      });
    },

    draw(now) {
      playback.tick(now);
      const { step } = playback;
      drawn.show(String(step));
      for (const { readout, values, decimals, unit } of tallies) {
        const value = values[step - 1];
        readout.show(
          Number.isFinite(value) ? fixed(value, decimals).replace("-", "−") + unit : "–",
        );
      }
      for (const { view, inTurn } of figures) {
        for (const [mark, whole] of inTurn) {
          const ends = [Math.max(step - 1, 0) * mark.each, step * mark.each];
          for (const name of ["x", "y", "x2", "y2"]) mark[name] = whole[name]?.slice(...ends);
        }
        view.draw(step);
      }
    },
  };
});
