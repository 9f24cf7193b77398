// A phone's answers: those that the store has, and those still on their way to it.

import { Refusal, insist, shelf } from "./connection.js";

/**
 * @typedef {object} Ballot
 * @property {string} step
 * @property {string} vote
 * @property {any} value
 * @property {number} sent when, so that an answer that was held up cannot replace a later one
 * @property {boolean} [right]
 */

/** @param {{step: string, vote: string}} ballot */
const nameOf = ({ step, vote }) => `${vote} ${step}`;

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Ballots {
  /** @type {Map<string, Ballot>} */
  stored = new Map();
  /** @type {Map<string, Ballot>} kept in the browser too, so that a reload loses none */
  waiting = new Map();
  /** @type {Map<string, any>} for steps at the student's own pace */
  keys = new Map();
  /** Why an answer was not counted, until the student has read it. */
  problem = "";
  toldAt = 0;
  /** Whether the last try to send failed. */
  failing = false;
  sending = false;

  /** @param {string} api the class's address @param {() => void} changed */
  constructor(api, changed) {
    this.api = api;
    this.changed = changed;
    this.shelved = `regression-lab-unsent-1-${api.split("/").pop()}`;
    for (const each of JSON.parse(shelf?.getItem(this.shelved) ?? "[]"))
      this.waiting.set(nameOf(each), each);
  }

  /** Take in what the store has. @param {Ballot[]} ballots */
  restore(ballots) {
    for (const each of ballots)
      if (each.sent >= (this.stored.get(nameOf(each))?.sent ?? 0))
        this.stored.set(nameOf(each), each);
    this.flush();
  }

  /** @param {string} step @param {string} vote */
  of(step, vote) {
    const name = nameOf({ step, vote });
    const [stored, waiting] = [this.stored.get(name), this.waiting.get(name)];
    return { stored, waiting, latest: waiting ?? stored, key: this.keys.get(name) };
  }

  /** @param {string} step @param {string} vote @param {any} value */
  cast(step, vote, value) {
    const sent = Math.max(Date.now(), (this.of(step, vote).latest?.sent ?? 0) + 1);
    this.waiting.set(nameOf({ step, vote }), { step, vote, value, sent });
    this.problem = "";
    this.save();
    this.flush();
  }

  save() {
    try {
      if (this.waiting.size)
        shelf?.setItem(this.shelved, JSON.stringify([...this.waiting.values()]));
      else shelf?.removeItem(this.shelved);
    } catch {
      // Full. The answer is still sent, unless the page is closed first.
    }
    this.changed();
  }

  async flush() {
    if (this.sending) return;
    this.sending = true;
    while (this.waiting.size) {
      const [[name, ballot]] = this.waiting;
      await this.deliver(name, ballot);
      if (this.waiting.get(name) === ballot) this.waiting.delete(name);
      Object.assign(this, { failing: false, toldAt: Date.now() });
      this.save();
    }
    this.sending = false;
  }

  /** @param {string} name @param {Ballot} ballot */
  async deliver(name, ballot) {
    try {
      const { counted, key } = await insist(`${this.api}/answers`, ballot, () => {
        this.failing = true;
        this.changed();
      });
      if (counted) this.stored.set(name, counted);
      if (key) this.keys.set(name, key);
      if (ballot.vote === "lost" || same(counted?.value, ballot.value)) return;
      this.problem =
        key || counted?.sent > ballot.sent
          ? "This browser has answered in another tab, and that answer counts."
          : "Your answer arrived after the vote had closed, so it is not counted." +
            (counted ? " Your earlier one is." : "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.message;
    }
  }
}
