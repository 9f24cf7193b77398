// What the student has put into a picture: a dragged line, or a guess.

import { mapParts, pack, partsOf } from "./frames.js";

/** @typedef {import("../../pictures/js/picture.js").Picture} Picture */

/** @param {Picture | null} picture */
const lineScene = (picture) => partsOf(picture).find(({ scene }) => scene?.line)?.scene;

export class OwnLine {
  /** @type {Map<string, number[]>} the last line that was dragged on each set of points */
  kept = new Map();
  /** @type {number[] | null} */
  dragged = null;
  /** @type {any} the scene that it is dragged in */
  scene = null;

  /** @param {Picture | null} picture a step's first @param {boolean} keep */
  begin(picture, keep) {
    this.scene = lineScene(picture);
    this.dragged = (keep && this.scene && this.kept.get(this.scene.x + this.scene.y)) || null;
  }

  /** @param {number[]} line @param {Picture | null} picture the one that it was dragged in */
  set(line, picture) {
    this.dragged = line;
    this.scene = lineScene(picture);
    if (this.scene) this.kept.set(this.scene.x + this.scene.y, line);
  }

  /** The line on the screen, moved or not. @returns {number[] | null} */
  get line() {
    return this.dragged ?? (this.scene ? [this.scene.line.bias, this.scene.line.weight] : null);
  }

  /** A frame that sets a line of its own keeps it. @param {Picture} picture */
  drawnOn(picture) {
    if (!this.dragged || !this.scene) return picture;
    const [[bias, weight], start] = [this.dragged, this.scene.line];
    return mapParts(picture, (part) =>
      part.scene?.line?.bias === start.bias && part.scene.line.weight === start.weight
        ? { ...part, scene: { ...part.scene, line: { bias, weight } } }
        : part,
    );
  }
}

/**
 * Marks a guess on the first figure. One that is off its scale is only named, with its side.
 * @param {Picture} picture @param {number} x @param {number} y
 */
export function withGuess(picture, x, y) {
  const first = partsOf(picture).find(({ kind }) => kind === "figure");
  if (!first) return picture;
  const [low, high] = first.y.range;
  const off = y < low ? " is below the picture" : y > high ? " is above the picture" : "";
  const look = { kind: "points", colour: "yours", symbol: "diamond", size: 16, opacity: 1 };
  const guess = { ...look, name: `Your guess${off}`, x: pack([x]), y: pack([y]), ids: null };
  return mapParts(picture, (part) =>
    part === first ? { ...part, marks: [...part.marks, guess] } : part,
  );
}
