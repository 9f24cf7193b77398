// The whole course: its contents, its steps and its results.
//
// A place is "" for the contents, "results", or a step's id.

import { onClicker } from "../../pictures/js/clicker.js";
import { add, write } from "../../pictures/js/dom.js";
import { Bar } from "./bar.js";
import { contents } from "./contents.js";
import { results } from "./results.js";
import { Run } from "./runs.js";
import { share } from "./share.js";
import { Walk } from "./walk.js";

/**
 * @typedef {object} Site what differs between the app and an export
 * @property {import("./walk.js").FetchStep} fetchStep
 * @property {import("../../pictures/js/picture.js").Load} load
 * @property {(place: string) => string} address of a place in this window
 * @property {(id: string) => string[]} shared a step's lasting link, and its address in a frame
 * @property {string | null} app the address of the full app
 * @property {boolean} presenting
 * @property {boolean} [framed] one step, with no way to the others
 */

const UNKNOWN = "The step in this link is not in this course. Here are all that are.";

export class Course {
  /** @param {Element} parent @param {import("./outline.js").Outline} outline @param {Site} site */
  constructor(parent, outline, site) {
    this.outline = outline;
    this.site = site;
    this.root = add(parent, "div", { class: "lab-course", "data-clicker": "" });
    this.root.classList.toggle("lab-projected", site.presenting);
    this.run = new Run(outline);
    this.place = "";
    /** Whether the missed questions are being asked again. */
    this.reviewing = false;
    this.bar = new Bar(this.root, this);
    this.warning = add(this.root, "p", { class: "lab-course-note", role: "status" });
    this.page = add(this.root, "div", { class: "lab-course-page" });
    this.walk = new Walk(this.root, {
      ...site,
      another: ({ id, variant }) =>
        this.run.steps[this.run.indexOf(id)].varies ? this.run.another(variant) : null,
      isDetour: () => this.reviewing,
      moved: (index) => this.moved(index),
      left: site.framed ? undefined : (way) => this.left(way),
    });
    const idle = () => this.root.isConnected && site.presenting && !this.page.hidden;
    onClicker((way) => {
      if (way > 0 && !this.place) this.go(this.run.steps[0].id);
      if (way < 0 && this.place) this.start(this.run.steps.length - 1, true);
    }, idle);
  }

  get work() {
    return this.run.progress.work;
  }

  /** @param {Element} parent @param {string} place @param {string} text */
  link(parent, place, text) {
    const link = add(parent, "a", { href: this.site.address(place) }, text);
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.go(place);
    };
    return link;
  }

  /** Goes to a place, so that the browser's Back returns. @param {string} place */
  go(place) {
    const before = this.place;
    this.place = place;
    if (place !== before) history.pushState(history.state, "", this.site.address(place));
    this.show(place);
    this.page.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** @param {string} place */
  show(place) {
    this.place = place;
    const index = this.run.indexOf(place);
    if (index >= 0) return this.start(index);
    if (place === "results") return this.showResults();
    this.run.progress.read();
    contents(this.blankPage(), this);
    if (place) write(this.warning, UNKNOWN);
    this.place = "";
  }

  blankPage() {
    this.walk.close();
    this.bar.box.hidden = true;
    this.page.hidden = false;
    this.page.replaceChildren();
    this.page.scrollTop = 0;
    write(this.warning, this.run.progress.warning);
    return add(this.page, "div");
  }

  showResults() {
    const page = this.blankPage();
    if (!this.site.presenting) return results(page, this);
    add(page, "h1", { tabindex: "-1" }, "The end");
    this.link(add(page, "p"), "", "All chapters");
  }

  /** A projector neither shows nor keeps its owner's answers. @param {number} index */
  start(index, atEnd = false) {
    const { run, walk, site } = this;
    const items = run.items().map((each) => (site.presenting ? { ...each, variant: 0 } : each));
    this.reviewing = false;
    walk.options.progress = site.presenting ? null : run.progress;
    walk.items = site.framed ? [items[index]] : items;
    walk.go(site.framed ? 0 : index, atEnd);
  }

  /** @param {import("./outline.js").Entry[]} missed */
  review(missed) {
    this.reviewing = true;
    this.walk.options.progress = this.run.progress;
    this.walk.open(this.run.afresh(missed), 0);
  }

  /** @param {number} way */
  left(way) {
    if (this.reviewing) this.showResults();
    else this.go(way > 0 ? "results" : "");
  }

  /** @param {number} index */
  async moved(index) {
    const { items, options } = this.walk;
    const [{ id }, { app, presenting, framed }] = [items[index], this.site];
    this.page.hidden = true;
    this.page.replaceChildren();
    write(this.warning, options.progress?.warning ?? "");
    if (framed) return;
    if (this.reviewing) this.bar.show("Missed questions", index, items.length);
    else history.replaceState(history.state, "", this.site.address((this.place = id)));
    for (const { title: chapter, steps } of this.reviewing ? [] : this.run.groups) {
      const within = steps.findIndex((each) => each.id === id);
      if (within >= 0) this.bar.show(chapter, within, steps.length);
    }
    const { explore } = (await this.walk.fetch(items[index])).asked;
    this.bar.offerExploring(app && explore !== null ? app + explore : null, presenting);
  }

  share() {
    const { id, title } = this.walk.view.asked;
    const [link, framed] = this.site.shared(id);
    share(this.root, title || this.outline.title, link, framed);
  }
}
