// What a student has done in one set. It is kept in this browser, apart from every other set.

import { Progress } from "../../learn/js/progress.js";

/** @typedef {"open" | "tried" | "solved" | "shown"} State */

export class SetRecord extends Progress {
  /** @param {number} set */
  constructor(set) {
    super(`practice-${set}`);
    this.variant = set - 1;
  }

  /** Only looking at a set stores nothing. */
  visit() {
    this.read();
  }

  /** A question that is solved, or whose solution was seen, stays so: in other tabs too.
   * @type {Progress["record"]} */
  record(id, attempt) {
    this.read();
    if (!this.isSettled(id)) super.record(id, attempt);
  }

  /** @param {string} id */
  spoil(id) {
    this.record(id, { variant: this.variant, answer: null, right: false });
  }

  /** @param {string} id @returns {State} */
  state(id) {
    const attempt = this.work.answers[id];
    if (!attempt) return "open";
    return attempt.right ? "solved" : attempt.answer === null ? "shown" : "tried";
  }

  /** @param {string} id */
  isSettled(id) {
    return ["solved", "shown"].includes(this.state(id));
  }
}
