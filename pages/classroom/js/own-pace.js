// A phone at its own pace, in the hall or as homework. An answer is marked once it is stored.

import { Progress } from "../../learn/js/progress.js";
import { Walk } from "../../learn/js/walk.js";
import { add, button, write } from "../../pictures/js/dom.js";
import { ask } from "./connection.js";
import { notice } from "./follower.js";
import { sending } from "./voting.js";
import { count } from "./words.js";

/** @typedef {{id: string, title: string, chapter: string, asks: string | null}} Listed */

export class OwnPace {
  /**
   * @param {import("../../pictures/js/picture.js").Load} load @param {import("./ballots.js").Ballots} ballots
   * @param {string} vote @param {Listed[]} steps @param {string} from the step to open on
   */
  constructor(load, ballots, vote, steps, from) {
    this.ballots = ballots;
    this.vote = vote;
    this.steps = steps;
    this.box = Object.assign(document.createElement("div"), { className: "lab-class-pane" });
    this.menu = add(this.box, "select", { "aria-label": "Go to a step" });
    this.menu.onchange = () => this.go(this.menu.selectedIndex);
    this.end = add(this.box, "div", { hidden: "" });

    // The walk shows what this record holds, and the store decides what that is.
    const progress = new Progress(`class-${ballots.api.split("/").pop()}-${vote}-${from}`);
    this.remember = progress.record.bind(progress);
    progress.record = (id, { answer }) => ballots.cast(id, vote, answer);
    /** @type {Map<string, import("../../learn/js/frames.js").Compiled>} */
    this.fetched = new Map();
    this.walk = new Walk(this.box, {
      load,
      progress,
      fetchStep: async (id) => {
        this.fetched.set(
          id,
          await ask(`${ballots.api}/steps/${id}`, undefined, { patience: 20000 }),
        );
        this.catchUp(id);
        return /** @type {any} */ (this.fetched.get(id));
      },
      moved: () => setTimeout(() => ballots.changed()),
      left: (way) => way > 0 && this.finish(),
    });
    this.walk.items = steps.map(({ id }) => ({ id, variant: 0 }));
    const place = steps.findIndex(({ id }) => id === (progress.work.last || from));
    this.go(Math.max(place, 0));
  }

  get step() {
    return this.steps[this.walk.index].id;
  }

  /** @param {number} index */
  go(index) {
    this.end.hidden = true;
    this.walk.go(index);
  }

  /** Gives a step its key, and the answer that counts, once both are here. @param {string} id */
  catchUp(id) {
    const [compiled, { stored, key }] = [this.fetched.get(id), this.ballots.of(id, this.vote)];
    if (!compiled || !stored) return;
    compiled.key ??= key;
    this.remember(id, { variant: 0, answer: stored.value, right: Boolean(stored.right) });
  }

  show() {
    const { view } = this.walk;
    const texts = this.steps.map(({ id, title, asks }, i) => {
      const { stored } = this.ballots.of(id, this.vote);
      const mark = stored ? (stored.right ? " ✓" : " ✗") : asks ? " (question)" : "";
      return `${i + 1}/${this.steps.length} ${title}${mark}`;
    });
    texts.forEach((text, i) => write(this.menu.options[i] ?? add(this.menu, "option"), text));
    this.menu.selectedIndex = this.walk.index;
    for (const id of this.fetched.keys()) if (!this.fetched.get(id)?.key) this.catchUp(id);
    if (!this.end.hidden) return this.finish();
    if (!view.asked) return;
    const { stored, waiting } = this.ballots.of(view.asked.id, this.vote);
    const key = this.fetched.get(view.asked.id)?.key;
    if (key && stored && !view.revealed) view.reveal(key, stored.value);
    if (view.locked !== Boolean(waiting || stored)) view.lock(!view.locked);
    view.status(waiting ? sending(this.ballots) : stored ? "Sent." : "");
  }

  finish() {
    const questions = this.steps.filter(({ asks }) => asks);
    const answers = questions.map(({ id }) => this.ballots.of(id, this.vote).stored);
    const [given, right] = [answers.filter(Boolean), answers.filter((each) => each?.right)];
    const words = `You answered ${given.length} of ${count(questions.length, "question")}, and got ${right.length} right.`;
    const pane = notice(
      "That was the last step",
      words,
      given.length ? "The lecturer has those answers." : "",
    );
    const skipped = questions[answers.indexOf(undefined)];
    if (skipped)
      button(pane, "Go to a skipped question", () =>
        this.go(this.steps.indexOf(skipped)),
      ).className = "lab-main";
    button(pane, "Back", () => this.go(this.walk.index));
    this.walk.close();
    this.end.replaceChildren(pane);
    this.end.hidden = false;
  }
}
