// Back, Next and Skip along a list of steps, by button, arrow key or clicker.

import { onClicker } from "../../pictures/js/clicker.js";
import { add, button } from "../../pictures/js/dom.js";
import { stops } from "./control.js";
import { mark } from "./marking.js";
import { StepView } from "./step.js";

/** @typedef {{id: string, variant: number}} Item */
/** @typedef {(id: string, variant: number) => Promise<import("./frames.js").Compiled>} FetchStep */
/**
 * @typedef {object} Options
 * @property {FetchStep} fetchStep
 * @property {import("../../pictures/js/picture.js").Load} load
 * @property {import("./progress.js").Progress | null} [progress] a projector shows none of its answers
 * @property {boolean} [presenting] presses then work the control and reveal the answer too
 * @property {() => boolean} [isDetour] whether these steps are off the student's way through the course
 * @property {(item: Item) => number | null} [another] the variant with which to try again
 * @property {typeof StepView} [View] shows each step
 * @property {(index: number) => void} [moved]
 * @property {() => void} [changed] after anything that changes the step or its answer
 * @property {(way: number) => void} [left] past the first or last step; without it, no way leads there
 */

const AHEAD = 2;
const RETRY_MS = 5000;
const ARROWS = new Map(Object.entries({ ArrowRight: 1, ArrowLeft: -1 }));
const USES_ARROWS = "input, select, [role=slider], [role=radio], [role=region], dialog";

export class Walk {
  /** @param {Element} parent @param {Options} options */
  constructor(parent, options) {
    this.options = options;
    /** @type {Item[]} */
    this.items = [];
    this.index = 0;
    /** @type {Map<string, Promise<import("./frames.js").Compiled>>} */
    this.fetched = new Map();
    /** @type {WeakMap<import("./frames.js").Asked, import("./step.js").Draft>} */
    this.drafts = new WeakMap();
    /** Counts the moves, so that a step that arrives late is dropped. */
    this.turn = 0;
    this.played = 0;
    this.loading = false;
    this.trouble = add(parent, "div", { class: "lab-course-note", role: "alert", hidden: "" });
    add(this.trouble, "span", {}, "This step could not be loaded. Check the connection. ");
    button(this.trouble, "Try again", () => this.go(this.index));
    this.view = new (options.View ?? StepView)(parent, {
      load: options.load,
      onChange: () => this.offer(),
      onAnswer: (answer, given) => {
        const { id, variant } = this.view.asked;
        options.progress?.record(id, { variant, answer, right: Boolean(given?.right) });
        this.offer();
        this.next.focus({ preventScroll: true });
      },
    });
    const { actions, root } = this.view;
    this.back = button(actions, "Back", () => this.press(-1));
    actions.prepend(this.back);
    this.skip = button(actions, "Skip", () => this.step(1));
    this.view.button.before(this.skip);
    this.again = button(actions, "New numbers", () => this.retry());
    this.next = button(actions, "Next", () => this.press(1));
    this.next.className = "lab-main";
    const active = () => root.isConnected && !root.hidden;
    onClicker((way) => this.press(way), active);
    addEventListener("keydown", (event) => {
      const way = ARROWS.get(event.key);
      const taken = event.target instanceof Element && event.target.closest(USES_ARROWS);
      if (way && !taken && !event.altKey && !event.metaKey && active()) this.press(way);
    });
  }

  /** @param {Item} item */
  fetch({ id, variant }) {
    const [name, { fetchStep, load }] = [`${id} ${variant}`, this.options];
    const whole = async () => {
      const compiled = await fetchStep(id, variant);
      await Promise.all(compiled.asked.scripts.map(load));
      return compiled;
    };
    const fetching = this.fetched.get(name) ?? whole();
    this.fetched.set(name, fetching);
    fetching.catch(() => this.fetched.delete(name));
    return fetching;
  }

  /** @param {Item[]} items @param {number} index */
  open(items, index) {
    this.items = items;
    return this.go(index);
  }

  /** Drops all that was typed, chosen or dragged. */
  forget() {
    this.drafts = new WeakMap();
    this.view.own.kept.clear();
  }

  keepDraft() {
    const { view, options } = this;
    if (view.root.hidden || options.presenting) return;
    if (view.revealed) this.drafts.delete(view.asked);
    else this.drafts.set(view.asked, view.draft);
  }

  close() {
    this.keepDraft();
    this.turn++;
    this.loading = false;
    this.view.root.hidden = this.trouble.hidden = true;
  }

  /** @param {number} index @param {boolean} atEnd whether it is entered backwards */
  async go(index, atEnd = false) {
    const [turn, item, { view }] = [++this.turn, this.items[index], this];
    const { progress, presenting, moved, isDetour } = this.options;
    Object.assign(this, { index, loading: true });
    view.root.dataset.moving = "";
    const compiled = await this.fetch(item).catch(() => null);
    if (turn !== this.turn || !view.root.isConnected) return;
    this.loading = false;
    delete view.root.dataset.moving;
    this.trouble.hidden = Boolean(compiled);
    const retry = () => turn === this.turn && view.root.isConnected && this.go(index, atEnd);
    if (!compiled) return void setTimeout(retry, RETRY_MS);
    const { asked, key } = compiled;
    progress?.visit(item.id, isDetour?.());
    const before = presenting ? undefined : progress?.work.answers[item.id];
    const answered = key && before?.variant === item.variant && mark(key, before.answer);
    const focused = document.activeElement;
    this.keepDraft();
    const draft = answered ? undefined : this.drafts.get(asked);
    moved?.(index);
    view.show(asked, { key, answer: answered ? before.answer : null, last: atEnd, draft });
    if (answered || (key && presenting && atEnd)) view.reveal(key, answered ? before.answer : null);
    if (presenting && atEnd) view.moveTo(stops(view.stage).at(-1) ?? 0);
    // The button that led here may have gone, and a keyboard would then lose its place.
    if (turn > 1 && !focused?.checkVisibility?.()) view.screen.title.focus({ preventScroll: true });
    for (const coming of this.items.slice(index + 1, index + 1 + AHEAD)) this.fetch(coming);
  }

  /** @param {number} way */
  step(way) {
    if (this.items[this.index + way]) this.go(this.index + way, way < 0);
    else this.options.left?.(way);
  }

  /** @param {number} way */
  press(way) {
    const [{ view }, controls] = [this, Boolean(this.options.presenting)];
    if (this.loading || !this.trouble.hidden) return this.step(way);
    if (view.forward({ controls }, way)) return;
    if (controls && way > 0 && view.asking) return void view.reveal(view.key, null);
    if (controls && way < 0 && view.revealed) return view.conceal();
    if (controls && way > 0 && this.play()) return;
    this.step(way);
  }

  /** Starts the picture's playback, once in a visit to the step. */
  play() {
    const start = this.view.root.querySelector("button.lab-play");
    if (this.played === this.turn || start?.textContent !== "Play") return false;
    this.played = this.turn;
    return start.dispatchEvent(new MouseEvent("click"));
  }

  retry() {
    const item = this.items[this.index];
    item.variant = this.options.another?.(item) ?? item.variant;
    this.go(this.index);
  }

  offer() {
    const { view, index, items, options } = this;
    const { revealed } = view;
    const wrong = revealed && mark(revealed.key, revealed.answer)?.right === false;
    const leads = (/** @type {number} */ way) =>
      Boolean(options.left || items[index + way]) || view.ahead(way, false) !== undefined;
    this.back.hidden = !leads(-1);
    this.skip.hidden = !view.asking || !leads(1);
    this.next.hidden = (view.asking && !options.presenting) || !leads(1);
    this.next.classList.toggle("lab-main", !view.asking);
    this.again.hidden = !wrong || (options.another?.(items[index]) ?? null) === null;
    options.changed?.();
  }
}
