// One compiled step: in the course, in an export, on a projector or on a phone in a class.

import { add, button, write } from "../../pictures/js/dom.js";
import { writeHtml } from "../../pictures/js/picture.js";
import { ControlView, stops } from "./control.js";
import { Feedback } from "./feedback.js";
import { reserve } from "./fit.js";
import { nearest, patched, screenAt } from "./frames.js";
import { fault, mark } from "./marking.js";
import { OwnLine, withGuess } from "./own-line.js";
import { QuestionView } from "./question.js";
import { ScreenView, addGlyphs } from "./screen.js";

/** @typedef {import("./marking.js").Answer} Answer */
/** @typedef {import("../../pictures/js/picture.js").Picture} Picture */
/**
 * @typedef {object} Draft what was done in a step and not given as an answer
 * @property {number | null} value typed or chosen
 * @property {number[] | null} line
 * @property {number} position
 */
/**
 * @typedef {object} Links
 * @property {import("../../pictures/js/picture.js").Load} load
 * @property {(answer: any, mark: import("./marking.js").Mark | null) => void} [onAnswer]
 * @property {() => void} [onChange] after anything that changes what is shown
 * @property {(picture: Picture) => Picture} [decorate]
 */

export class StepView {
  /** @param {Element} parent @param {Links} links */
  constructor(parent, links) {
    this.links = links;
    this.root = add(parent, "div", { class: "lab-step", "data-testid": "step", hidden: "" });
    const send = (/** @type {Record<string, any>} */ change) => this.receive(change);
    this.screen = new ScreenView(this.root, { send, load: links.load });
    this.control = new ControlView(this.screen.left, (position) => this.moveTo(position));
    this.done = add(this.screen.left, "div", { class: "lab-step-done", role: "status" });
    const submit = () => this.submit();
    this.question = new QuestionView(this.screen.work, () => this.status(""), submit);
    this.feedback = new Feedback(this.screen.work);
    this.extra = add(this.screen.work, "div", { class: "lab-step-extra" });
    this.actions = add(this.root, "div", { class: "lab-step-actions" });
    this.note = add(this.actions, "span", { role: "status" });
    this.button = button(this.actions, "Answer", submit);
    this.button.className = "lab-main";
    this.own = new OwnLine();
    /** @type {import("./frames.js").Asked} set by `show`, as is the stage */
    this.asked = /** @type {any} */ (null);
    /** @type {import("./frames.js").Stage} the step's, or after a reveal the key's */
    this.stage = /** @type {any} */ (null);
    /** @type {any} */
    this.key = null;
    /** @type {{key: any, answer: Answer | null, position: number} | null} */
    this.revealed = null;
    this.position = 0;
    this.locked = false;
    /** False while a widget holds a change that no frame knows of. */
    this.confirms = true;
  }

  get choices() {
    return this.question.choices;
  }

  /** Whether the question waits for an answer. A derivation asks only at its last line. */
  get asking() {
    const { control, frames } = this.stage;
    const early = control?.kind === "lines" && this.position < frames.length - 1;
    return Boolean(this.asked.question) && !this.revealed && !early;
  }

  /** @returns {Answer | null} */
  get answer() {
    const { question, stage } = this.asked;
    if (this.revealed) return this.revealed.answer;
    if (question?.using) return stage.control?.values[this.position] ?? null;
    return question?.kind === "line" ? this.own.line : this.question.value;
  }

  /** @returns {Draft} */
  get draft() {
    return { value: this.question.value, line: this.own.dragged, position: this.position };
  }

  /**
   * @param {import("./frames.js").Asked} asked
   * @param {{key?: any, answer?: any, last?: boolean, draft?: Draft}} options
   */
  show(asked, { key = null, answer = null, last = false, draft } = {}) {
    const { question, stage } = asked;
    addGlyphs(asked.glyphs);
    Object.assign(this, { asked, stage, key, revealed: null, locked: false, confirms: true });
    this.root.hidden = false;
    this.root.toggleAttribute("data-derives", stage.control?.kind === "lines");
    this.root.dataset.step = asked.id;
    if (question) this.root.dataset.asks = question.kind;
    else delete this.root.dataset.asks;
    write(this.screen.title, asked.title);
    this.screen.title.hidden = !asked.title;
    this.own.begin(stage.screen.picture, asked.keepLine);
    this.own.dragged ??= draft?.line ?? null;
    if (Array.isArray(answer)) this.own.set(answer, stage.screen.picture);
    this.question.show(question, typeof answer === "number" ? answer : (draft?.value ?? null));
    this.position = stage.control?.start ?? 0;
    if (draft && stage.control?.kind !== "lines") this.position = draft.position;
    if (stage.control?.kind === "lines" && (last || answer !== null))
      this.position = stage.frames.length - 1;
    if (question?.using && stage.control && answer !== null)
      this.position = nearest(stage.control.values, answer);
    this.status("");
    this.screen.room.scrollTop = 0;
    return this.restage();
  }

  /** Marks the answer and shows what is true. @param {any} key @param {Answer | null} answer */
  reveal(key, answer = this.answer) {
    const { stage } = this.asked;
    this.conceal();
    if (stage.control?.kind === "lines") this.position = stage.frames.length - 1;
    addGlyphs(key.glyphs);
    this.revealed = { key, answer, position: this.position };
    this.stage = { ...key.after, screen: patched(stage.screen, key.after.screen) };
    const [before, after] = [stage.control, this.stage.control];
    const stays = before?.values && String(before.values) === String(after?.values);
    if (!stays || before.start !== after?.start) this.position = after?.start ?? 0;
    this.status("");
    return this.restage().then(() => this.feedback.bringIntoView(this.screen.room));
  }

  conceal() {
    if (!this.revealed) return;
    Object.assign(this, { position: this.revealed.position, stage: this.asked.stage });
    this.revealed = null;
    this.restage();
  }

  /** @param {boolean} locked */
  lock(locked) {
    this.locked = locked;
    this.redraw();
  }

  /** @param {string} words */
  status(words) {
    write(this.note, words);
  }

  submit() {
    const { answer, key, question } = this;
    if (!this.asking || this.locked) return;
    if (answer === null) {
      question.input?.focus();
      const how = this.asked.question.using ? "Pick a point first." : "Choose an answer first.";
      return this.status(question.input ? "Type one number, such as 2.75." : how);
    }
    if (key) this.reveal(key);
    this.links.onAnswer?.(answer, key && mark(key, answer));
  }

  /** @param {Record<string, any>} change what a widget or a figure sends */
  receive({ b, w, ...rest }) {
    const { control } = this.stage;
    const { [control?.setting ?? ""]: value, ...unknown } = rest;
    if (Object.keys(unknown).length) this.confirms = false;
    if (Number.isFinite(b) && Number.isFinite(w))
      this.own.set([b, w], screenAt(this.stage, this.position).picture);
    if (control && Number.isFinite(parseFloat(value)))
      this.position = nearest(control.values, parseFloat(value));
    this.status("");
    this.redraw();
  }

  /** @param {number} position */
  moveTo(position) {
    const count = Math.max(this.stage.frames.length, this.stage.control?.values?.length ?? 0);
    this.position = Math.min(Math.max(position, 0), count - 1);
    const drawn = this.redraw();
    if (!this.stage.control?.values) this.screen.fitter.refit(drawn);
  }

  /** The position that a press leads to, if any. @param {number} way @param {boolean} controls */
  ahead(way, controls) {
    const answers = this.asking && this.asked.question.using;
    if (this.stage.control?.kind !== "lines" && (!controls || answers)) return undefined;
    const all = stops(this.stage);
    return all[nearest(all, this.position) + way];
  }

  forward({ controls = false } = {}, way = 1) {
    const position = this.ahead(way, controls);
    if (position !== undefined) this.moveTo(position);
    return position !== undefined;
  }

  back(options = {}) {
    return this.forward(options, -1);
  }

  async restage() {
    const screens = this.stage.frames.map((_, i) => screenAt(this.stage, i));
    this.screen.plan(screens, Boolean(this.asked.question), !this.revealed);
    reserve(this.done, ["", ...screens.map(({ done }) => done)]);
    if (this.revealed) this.screen.say.style.minHeight = "";
    await this.screen.fitter.refit(this.redraw());
  }

  redraw() {
    const { asked, revealed, own } = this;
    const screen = screenAt(this.stage, this.position);
    let picture = screen.picture && own.drawnOn(screen.picture);
    if (picture && typeof revealed?.answer === "number" && typeof asked.question.at === "number")
      picture = withGuess(picture, asked.question.at, revealed.answer);
    picture &&= this.links.decorate?.(picture) ?? picture;
    const reached = !screen.goal || (own.dragged && fault(screen.goal, own.dragged) === "right");
    writeHtml(this.done, reached ? screen.done : "");
    this.control.show(this.stage.control, this.position);
    this.question.box.hidden = !this.asking && !revealed;
    this.question.settle(!this.asking || this.locked, revealed?.key.answer);
    this.feedback.show(asked.question, revealed, screen.say);
    this.button.hidden = !this.asking;
    this.button.disabled = this.locked;
    this.root.toggleAttribute("data-revealed", Boolean(revealed));
    const say = revealed ? screenAt(asked.stage, revealed.position).say : screen.say;
    const drawn = this.screen.show({ ...screen, say, picture }, this.confirms);
    this.links.onChange?.();
    return drawn;
  }
}
