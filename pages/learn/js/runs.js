// A run of steps with its own progress: the course, or one practice set of an export.

import { chaptersOf } from "./outline.js";
import { Progress } from "./progress.js";

/** @typedef {import("./outline.js").Entry} Entry */
/** @typedef {import("./outline.js").Outline} Outline */

const ENDLESS = 999_999;

export class Run {
  /** Set K has the numbers of variant K − 1. @param {Outline} outline @param {number} set 0 for the course */
  constructor(outline, set = 0) {
    const practice = set ? outline.practice : null;
    this.title = practice ? `Practice set ${set}` : "";
    /** @type {{title: string, steps: Entry[]}[]} what the results are listed by */
    this.groups =
      practice?.steps.map((each) => ({ title: each.title, steps: [each] })) ?? chaptersOf(outline);
    this.steps = this.groups.flatMap(({ steps }) => steps);
    this.progress = new Progress(practice ? `${outline.store}-set-${set}` : outline.store);
    this.first = practice ? set - 1 : 0;
    /** The variants for trying again begin here, so that they spoil no other set. */
    this.spare = practice?.sets ?? 1;
    this.variants = outline.variants ?? ENDLESS;
  }

  /** @param {string} id */
  indexOf(id) {
    return this.steps.findIndex((each) => each.id === id);
  }

  /** @param {number} variant */
  another(variant) {
    return this.spare + (Math.max(variant - this.spare + 1, 0) % this.variants);
  }

  /** The steps, each with the numbers that it was last answered on. @param {Entry[]} steps */
  items(steps = this.steps) {
    const { answers } = this.progress.read();
    return steps.map(({ id }) => ({ id, variant: answers[id]?.variant ?? this.first }));
  }

  /** @param {Entry[]} steps */
  afresh(steps) {
    return this.items(steps).map(({ id, variant }) => ({ id, variant: this.another(variant) }));
  }
}
