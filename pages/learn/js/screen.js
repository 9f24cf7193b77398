// Lays out one screen of a step: words, picture, formulas and code.

import { add } from "../../pictures/js/dom.js";
import { PictureView, writeHtml } from "../../pictures/js/picture.js";
import { Fitter, reserve } from "./fit.js";
import { partsOf } from "./frames.js";

/** @typedef {import("./frames.js").Screen} Screen */

const SVG = "http://www.w3.org/2000/svg";

/** Gives the page the outlines that formulas refer to. @param {Record<string, string>} glyphs */
export function addGlyphs(glyphs) {
  let store = document.querySelector(".lab-glyphs");
  if (!store) {
    store = document.body.appendChild(document.createElementNS(SVG, "svg"));
    store.setAttribute("class", "lab-glyphs");
    store.setAttribute("style", "display: none");
  }
  for (const [id, outline] of Object.entries(glyphs)) {
    if (document.getElementById(id)) continue;
    const path = store.appendChild(document.createElementNS(SVG, "path"));
    path.id = id;
    path.setAttribute("d", outline);
  }
}

/** @param {Screen} screen */
const formulaLines = ({ formulas }) => formulas.map((each) => `<div>${each}</div>`).join("");

export class ScreenView {
  /** @param {Element} parent @param {ConstructorParameters<typeof PictureView>[1]} links */
  constructor(parent, links) {
    this.room = add(parent, "div", { class: "lab-step-room" });
    this.box = add(this.room, "div", { class: "lab-step-screen" });
    const words = add(this.box, "div", { class: "lab-step-words", "aria-live": "polite" });
    this.title = add(words, "h1", { tabindex: "-1" });
    this.say = add(words, "div", { "data-testid": "step-say", class: "lab-step-say" });
    this.left = add(this.box, "div", { class: "lab-step-seen" });
    this.picture = new PictureView(this.left, links);
    this.work = add(this.box, "div", { class: "lab-step-work" });
    this.formulas = add(this.work, "div", { class: "lab-step-formulas" });
    this.code = add(this.work, "pre", { class: "lab-step-code" });
    this.fitter = new Fitter(this.room, this.box);
  }

  /**
   * Settles the layout for all the screens that a control can reach.
   * @param {Screen[]} screens @param {boolean} asks @param {boolean} withWords
   */
  plan(screens, asks, withWords) {
    const pictured = screens.some(({ picture }) => picture);
    const worked = asks || screens.some(({ formulas, code }) => formulas.length || code);
    this.box.dataset.layout = pictured ? (worked ? "both" : "picture") : "words";
    const plots = screens.some(({ picture }) => partsOf(picture).some(({ html }) => !html));
    this.box.toggleAttribute("data-plots", plots);
    this.picture.root.hidden = !pictured;
    if (withWords)
      reserve(
        this.say,
        screens.map(({ say }) => say),
      );
    reserve(this.formulas, screens.map(formulaLines));
  }

  /** @param {Screen} screen @param {boolean} confirms */
  async show(screen, confirms) {
    writeHtml(this.say, screen.say);
    writeHtml(this.formulas, formulaLines(screen));
    writeHtml(this.code, screen.code);
    this.code.style.setProperty("--columns", String(longestLine(this.code)));
    const blank = {
      alt: "",
      parts: [],
      numbers: [],
      verdict: "",
      cautions: [],
      notes: [],
      words: [],
    };
    await this.picture.show(screen.picture ?? blank, confirms);
  }
}

/** @param {Element} element */
function longestLine(element) {
  return Math.max(1, ...(element.textContent ?? "").split("\n").map((line) => line.length));
}
