// Shows a picture that `picture.py` has packed, keeping each part that the last one had too.

import { Readout, add, write } from "./dom.js";
import { FigureView } from "./figure.js";
import { Host } from "./host.js";

/** @typedef {import("./host.js").Create} Create */
/** @typedef {import("./host.js").Send} Send */
/** @typedef {(script: string) => Promise<{default: Create}>} Load */
/**
 * @typedef {object} Picture the sentences are HTML, made safe by Python
 * @property {string} alt
 * @property {any[]} parts
 * @property {string[][]} numbers
 * @property {string} verdict
 * @property {string[]} cautions
 * @property {string[]} notes
 * @property {string[]} words
 */

/** @type {WeakMap<Element, string>} */
const markup = new WeakMap();

/** Touch the page only when the markup changes. @param {Element} element @param {string} html */
export function writeHtml(element, html) {
  if (markup.get(element) !== html) element.innerHTML = html;
  markup.set(element, html);
}

/** @type {Create} */
function figure(host) {
  const view = new FigureView(host, host.root);
  return { update: (part) => view.update(part, part.alt), draw: () => view.draw() };
}

/** A list of parts, one under another or side by side. */
class Parts {
  /** @param {Element} parent @param {{send: Send, load: Load}} links */
  constructor(parent, links) {
    this.box = add(parent, "div", { class: "lab-parts" });
    this.links = links;
    /** @type {{kind: string, box: HTMLElement, show: (part: any, confirms: boolean) => unknown}[]} */
    this.slots = [];
  }

  /** @param {any[]} parts @param {string} alt @param {boolean} confirms @returns {Promise<unknown>} */
  show(parts, alt, confirms) {
    for (const { box } of this.slots.splice(parts.length)) box.remove();
    const shown = parts.map((part, i) => {
      const kind = part.script ?? part.kind;
      if (this.slots[i]?.kind !== kind) {
        const box = add(this.box, "div", { class: "lab-part" });
        this.slots[i]?.box.replaceWith(box);
        this.slots[i] = { kind, box, show: this.filler(box, part) };
      }
      return this.slots[i].show({ alt, ...part }, confirms);
    });
    return Promise.all(shown);
  }

  /** How to show parts of this one's kind. @param {HTMLElement} box @param {any} first */
  filler(box, first) {
    const { send, load } = this.links;
    if (first.kind === "html") return (/** @type {any} */ part) => writeHtml(box, part.html);
    if (first.kind === "beside") {
      const inner = new Parts(box, this.links);
      return (/** @type {any} */ part, /** @type {boolean} */ confirms) => {
        inner.box.className = `lab-beside${part.stack ? " lab-stacks" : ""}`;
        return inner.show(part.parts, part.alt, confirms);
      };
    }
    /** @type {Promise<Host>} */
    const made = first.script
      ? load(first.script).then((module) => new Host(box, first.scene, module.default, send))
      : Promise.resolve(new Host(box, first, figure, send));
    return async (/** @type {any} */ part, /** @type {boolean} */ confirms) =>
      (await made).update(part.scene ?? part, confirms);
  }
}

export class PictureView {
  /**
   * `send` gets what the student changes, and `load` fetches a widget's module.
   * @param {Element} parent @param {{send: Send, load: Load}} links
   */
  constructor(parent, links) {
    this.root = add(parent, "div", { class: "lab lab-picture" });
    this.shown = add(this.root, "div", { class: "lab-shown" });
    this.row = add(this.shown, "div", { class: "lab-numbers" });
    /** @type {Readout[]} */
    this.readouts = [];
    this.labels = "";
    this.parts = new Parts(this.shown, links);
    this.remarks = add(this.root, "div", { class: "lab-remarks" });
    this.words = add(this.root, "div", { class: "lab-words" });
  }

  /**
   * Resolves once every part has its scene. Unless the picture `confirms` what was sent, a widget
   * keeps what the student has done to it: pass false for a slider's frames.
   * @param {Picture} picture
   */
  show(picture, confirms = true) {
    const labels = String(picture.numbers.map(([, , colour, id]) => [colour, id]));
    if (labels !== this.labels) {
      this.row.replaceChildren();
      this.readouts = picture.numbers.map(
        ([label, , colour, id]) => new Readout(this.row, label, { id, colour }),
      );
      this.labels = labels;
    }
    picture.numbers.forEach(([label, text], i) => {
      write(this.readouts[i].label, label);
      this.readouts[i].show(text);
    });
    /** @param {string[]} sentences @param {string} attributes */
    const paragraphs = (sentences, attributes = "") =>
      sentences.map((each) => each && `<p ${attributes}>${each}</p>`).join("");
    writeHtml(
      this.remarks,
      paragraphs([picture.verdict], 'data-testid="verdict"') +
        paragraphs(picture.cautions, 'data-testid="caution" class="lab-caution"') +
        paragraphs(picture.notes, 'class="lab-remark"'),
    );
    writeHtml(this.words, paragraphs(picture.words));
    this.root.dataset.moving = "";
    return this.parts.show(picture.parts, picture.alt, confirms).then(() => {
      delete this.root.dataset.moving;
    });
  }
}
