// What is said once a question is settled: the mark, the reply to that answer, and why.

import { add, write } from "../../pictures/js/dom.js";
import { writeHtml } from "../../pictures/js/picture.js";
import { mark } from "./marking.js";
import { echoed } from "./typed.js";

export class Feedback {
  /** @param {Element} parent */
  constructor(parent) {
    this.box = add(parent, "div", { class: "lab-step-feedback", role: "status" });
    this.box.dataset.testid = "step-mark";
    const head = add(this.box, "p");
    this.word = add(head, "b");
    this.answer = add(head, "span");
    this.reply = add(this.box, "div");
    this.why = add(this.box, "div");
  }

  /** @param {any} question @param {{key: any, answer: any} | null} revealed @param {string} why */
  show(question, revealed, why) {
    const { key, answer } = revealed ?? {};
    const given = key && mark(key, answer);
    this.box.dataset.mark = !key ? "" : !given ? "none" : given.right ? "right" : "wrong";
    write(this.word, !given ? "" : given.right ? "Right. " : "Not quite. ");
    write(this.answer, key ? stated(question, key, given && !given.right ? answer : null) : "");
    writeHtml(this.reply, (given ?? unanswered(key))?.reply ?? "");
    writeHtml(this.why, key ? why : "");
  }

  /** Scrolls only the step, never the page round it. @param {HTMLElement} room */
  bringIntoView(room) {
    const [inner, outer] = [this.box, room].map((each) => each.getBoundingClientRect());
    const down = Math.min(inner.bottom - outer.bottom + 8, inner.top - outer.top);
    if (down > 0) room.scrollBy({ top: down });
  }
}

/** @param {any} question @param {any} key @param {any} wrong the answer given, if it was wrong */
function stated(question, key, wrong) {
  if (question.kind !== "number") return "";
  const yours =
    wrong === null || question.using ? "" : `You said ${echoed(wrong, question.unit)}. `;
  return `${yours}The answer is ${key.text}.`;
}

/** With no answer given, the reply to the right one still explains, unless it praises a line. @param {any} key */
function unanswered(key) {
  return key && key.kind !== "line" ? mark(key, key.answer) : null;
}
