// A question that can be tried again. A wrong answer gets its reply, but not the solution.

import { patched, nearest, screenAt } from "../../learn/js/frames.js";
import { mark } from "../../learn/js/marking.js";
import { StepView } from "../../learn/js/step.js";
import { add, button, write } from "../../pictures/js/dom.js";

/** @typedef {import("../../learn/js/marking.js").Answer} Answer */

const WARNING = " (and give up this question)";
const NOT_COUNTED = "You have seen the solution, so this does not count. Try it in a new set.";

export class TrialView extends StepView {
  /** @param {Element} parent @param {import("../../learn/js/step.js").Links} links */
  constructor(parent, links) {
    super(parent, { ...links, decorate: (picture) => this.outcome() ?? picture });
    /** @type {Answer | null} the last wrong answer, whose reply stays until the answer changes */
    this.tried = null;
    /** Whether the solution of the question that is open has been seen. Set by the sheet. */
    this.isSpoiled = () => false;
    this.onSpoiled = () => {};
    this.giveUp = button(this.extra, "Show the solution", () => {
      this.reveal(this.key, null);
      this.screen.title.focus({ preventScroll: true });
    });
    this.remark = add(this.extra, "small");
    this.question.changed = () => {
      this.status("");
      this.redraw();
    };
  }

  get isWrong() {
    return this.asking && this.tried !== null && String(this.tried) === String(this.answer);
  }

  /** @type {StepView["show"]} */
  show(asked, options) {
    this.tried = null;
    const shown = super.show(asked, options);
    return this.isSpoiled() ? this.reveal(this.key, null) : shown;
  }

  /** With no answer, this shows the solution. @param {any} key @param {Answer | null} answer */
  async reveal(key, answer = this.answer) {
    const given = this.isSpoiled() ? null : answer;
    this.tried = mark(key, given)?.right === false ? given : null;
    if (this.tried !== null) {
      await this.screen.fitter.refit(this.redraw());
      return this.feedback.bringIntoView(this.screen.room);
    }
    if (given === null && !this.revealed) {
      this.onSpoiled();
      const values = this.stage.control?.values;
      if (values) this.position = nearest(values, key.answer);
    }
    return super.reveal(key, given);
  }

  /** What a wrong answer led to, where the picture hides that until it is given. */
  outcome() {
    const { screen, frames, control } = this.asked.stage;
    if (!this.isWrong || !control || frames.length > 1) return null;
    const after = { ...this.key.after, screen: patched(screen, this.key.after.screen) };
    return screenAt(after, this.position).picture;
  }

  redraw() {
    const [drawn, { feedback, revealed }] = [super.redraw(), this];
    if (this.isWrong) {
      feedback.show(this.asked.question, { key: this.key, answer: this.tried }, "");
      write(feedback.word, "Not yet. ");
      write(feedback.answer, "");
    }
    this.giveUp.hidden = !this.asking;
    write(this.remark, this.asking ? WARNING : revealed && this.isSpoiled() ? NOT_COUNTED : "");
    return drawn;
  }
}
