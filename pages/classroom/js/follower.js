// The host's step, at the host's place in it: on the projector, and on each phone.

import { add } from "../../pictures/js/dom.js";
import { nearest } from "../../learn/js/frames.js";
import { StepView } from "../../learn/js/step.js";
import { breathe } from "./connection.js";

/**
 * @typedef {object} Screen as data/classes/screen.py has it
 * @property {string} step
 * @property {"" | "first" | "spread" | "second" | "settled"} phase
 * @property {number | null} position
 * @property {boolean} playing
 * @property {boolean} once
 * @property {"follow" | "paused" | "free" | "away" | "homework" | "ended"} mode
 * @property {string} view
 * @property {number} due
 */

/** @param {Screen} screen */
export const isVoting = ({ phase }) => phase === "first" || phase === "second";

/** Whether the phones are on the host's step. @param {Screen} screen */
export const isTogether = ({ mode }) => mode === "follow" || mode === "paused";

export class Follower {
  /** @param {import("../../learn/js/step.js").Links} links */
  constructor(links) {
    this.links = links;
    this.box = Object.assign(document.createElement("div"), { className: "lab-class-pane" });
    this.view = new StepView(this.box, links);
    /** What was last asked for. While it stays the same, the student's own moves stay too. */
    this.staged = "";
    /** @type {number | null} */
    this.position = null;
    this.playing = false;
    this.turn = 0;
  }

  /** The button that starts the picture's playback, if it has one and is at rest. */
  get playButton() {
    const found = this.view.root.querySelector("button.lab-play");
    const offered = found instanceof HTMLElement && found.offsetParent;
    return offered && found.textContent === "Play" ? found : null;
  }

  /**
   * Resolves to false if a later call has overtaken this one.
   * @param {import("../../learn/js/frames.js").Asked} asked @param {Screen} screen
   * @param {any} key @param {any} answer @param {string[]} scripts needed besides the step's own
   */
  async show(asked, screen, key, answer, scripts = []) {
    const turn = ++this.turn;
    this.view.root.dataset.moving = "";
    const loading = () => Promise.all([...asked.scripts, ...scripts].map(this.links.load));
    while (turn === this.turn && !(await loading().catch(() => null))) await breathe();
    if (turn !== this.turn) return false;
    delete this.view.root.dataset.moving;

    const staged = JSON.stringify([asked.id, Boolean(key), isVoting(screen) || answer]);
    if (this.playing && !screen.playing) this.rewind();
    const { view } = this;
    const afresh = staged !== this.staged;
    this.staged = staged;
    const drawn = [
      afresh && view.show(asked, { answer }),
      afresh && key && view.reveal(key, answer),
    ];
    const isAnswer = view.asking && asked.question.using;
    if (!isAnswer && (afresh ? screen.position !== null : screen.position !== this.position))
      view.moveTo(screen.position ?? view.stage.control?.start ?? 0);
    else if (afresh && key && answer === null && asked.question.using) this.moveToAnswer(key);
    this.position = screen.position;
    await Promise.all(drawn);
    if (turn !== this.turn) return false;
    if (screen.playing && (afresh || !this.playing)) this.playButton?.click();
    this.playing = screen.playing;
    return true;
  }

  /** With no answer of one's own, the control shows the right one. @param {any} key */
  moveToAnswer(key) {
    const [before, after] = [this.view.asked.stage.control, this.view.stage.control];
    if (after?.values && before?.setting === after.setting)
      this.view.moveTo(nearest(after.values, key.answer));
  }

  /** A widget keeps its playhead for as long as it lives. */
  rewind() {
    const { own, root } = this.view;
    root.remove();
    this.view = Object.assign(new StepView(this.box, this.links), { own });
    Object.assign(this, { staged: "", playing: false });
  }
}

/** A pane of a few calm words. @param {string} heading @param {string[]} sentences */
export function notice(heading, ...sentences) {
  const box = Object.assign(document.createElement("div"), { className: "lab-class-notice" });
  add(box, "h1", {}, heading);
  for (const each of sentences) add(box, "p", {}, each);
  return box;
}

/** Shows one pane, and leaves it alone if it is there already. @param {Element} place @param {Element} pane */
export function present(place, pane) {
  const shown = place.firstElementChild;
  const alike = pane.matches(".lab-class-notice, iframe") && pane.isEqualNode(shown);
  if (shown !== pane && !alike) place.replaceChildren(pane);
}

/** A lesson's own page. @param {string} address */
export function lessonFrame(address) {
  const [src, title] = [`${address}&embed=true`, "The lesson that the lecturer chose"];
  return Object.assign(document.createElement("iframe"), { src, title });
}
