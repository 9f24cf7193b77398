// A course's steps, with the student's progress and the numbers that each question has.

import { chaptersOf } from "./outline.js";
import { Progress } from "./progress.js";

/** @typedef {import("./outline.js").Entry} Entry */
/** @typedef {import("./outline.js").Outline} Outline */

const ENDLESS = 999_999;

export class Run {
  /** @param {Outline} outline */
  constructor(outline) {
    this.groups = chaptersOf(outline);
    this.steps = this.groups.flatMap(({ steps }) => steps);
    this.progress = new Progress(outline.store);
    this.variants = outline.variants ?? ENDLESS;
  }

  /** @param {string} id */
  indexOf(id) {
    return this.steps.findIndex((each) => each.id === id);
  }

  /** @param {number} variant */
  another(variant) {
    return (variant % this.variants) + 1;
  }

  /** The steps, each with the numbers that it was last answered on. @param {Entry[]} steps */
  items(steps = this.steps) {
    const { answers } = this.progress.read();
    return steps.map(({ id }) => ({ id, variant: answers[id]?.variant ?? 0 }));
  }

  /** @param {Entry[]} steps */
  afresh(steps) {
    return this.items(steps).map(({ id, variant }) => ({ id, variant: this.another(variant) }));
  }
}
