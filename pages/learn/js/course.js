// The whole course: its contents, its steps, its results and, in an export, its practice sets.
//
// A place is "" for the contents, "results", "set-3" for a practice set, or a step's id.

import { onClicker } from "../../pictures/js/clicker.js";
import { add, write } from "../../pictures/js/dom.js";
import { Bar } from "./bar.js";
import { contents } from "./contents.js";
import { chaptersOf } from "./outline.js";
import { Progress } from "./progress.js";
import { results } from "./results.js";
import { share } from "./share.js";
import { Walk } from "./walk.js";

/** @typedef {import("./outline.js").Entry} Entry */
/** @typedef {import("./walk.js").Item} Item */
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

export class Course {
  /** @param {Element} parent @param {import("./outline.js").Outline} outline @param {Site} site */
  constructor(parent, outline, site) {
    this.outline = outline;
    this.site = site;
    this.root = add(parent, "div", { class: "lab-course", "data-clicker": "" });
    this.root.classList.toggle("lab-projected", site.presenting);
    this.progress = new Progress(outline.store);
    this.chapters = chaptersOf(outline);
    this.steps = this.chapters.flatMap(({ steps }) => steps);
    this.place = "";
    /** @type {{title: string, then: () => void} | null} a walk that is not the course itself */
    this.aside = null;
    this.bar = new Bar(this.root, this);
    this.warning = add(this.root, "p", { class: "lab-course-note", role: "status" });
    this.page = add(this.root, "div", { class: "lab-course-page" });
    this.walk = new Walk(this.root, {
      ...site,
      another: (item) => (this.entry(item.id)?.varies ? this.another(item.variant) : null),
      moved: (index) => this.moved(index),
      left: site.framed ? undefined : (way) => this.left(way),
    });
    const idle = () => this.root.isConnected && site.presenting && !this.page.hidden;
    onClicker((way) => {
      if (way > 0 && !this.place) this.go(this.steps[0].id);
      if (way < 0 && this.place) this.walk.go(this.walk.index, true);
    }, idle);
  }

  get work() {
    return this.progress.work;
  }

  /** @param {string} id */
  entry(id) {
    return this.steps.find((each) => each.id === id);
  }

  /** @param {number} variant */
  another(variant) {
    return (variant % (this.outline.variants ?? 999_999)) + 1;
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
    if (place !== this.place) history.pushState(history.state, "", this.site.address(place));
    this.show(place);
    this.page.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** @param {string} place */
  show(place) {
    const [index, { answers }] = [
      this.steps.findIndex(({ id }) => id === place),
      this.progress.read(),
    ];
    const { practice } = this.outline;
    const set = Number(/^set-(\d+)$/.exec(place)?.[1]);
    const exercise = practice?.steps.findIndex(({ id }) => id === place) ?? -1;
    Object.assign(this, { place, aside: null });
    if (index >= 0) {
      const progress = this.site.presenting ? null : this.progress;
      const variant = (/** @type {string} */ id) => (progress && answers[id]?.variant) || 0;
      const items = this.steps.map(({ id }) => ({ id, variant: variant(id) }));
      if (this.site.framed) this.start([items[index]], 0, progress);
      else this.start(items, index, progress);
    } else if (practice && set >= 1 && set <= practice.sets) this.practise(practice.steps, set, 0);
    else if (practice && exercise >= 0) this.practise(practice.steps, 1, exercise);
    else if (place === "results") this.showResults(this.chapters, this.progress);
    else {
      contents(this.blankPage(), this);
      if (place)
        write(this.warning, "The step in this link is not in this course. Here are all that are.");
      this.place = "";
    }
  }

  blankPage() {
    this.walk.close();
    this.bar.box.hidden = true;
    this.page.hidden = false;
    this.page.replaceChildren();
    this.page.scrollTop = 0;
    write(this.warning, this.progress.warning);
    return add(this.page, "div");
  }

  /** @param {Parameters<typeof results>[2]} chapters @param {Progress} progress */
  showResults(chapters, progress) {
    const page = this.blankPage();
    if (!this.site.presenting) return results(page, this, chapters, progress);
    add(page, "h1", { tabindex: "-1" }, "The end");
    this.link(add(page, "p"), "", "All chapters");
  }

  /** @param {Item[]} items @param {number} index @param {Progress | null} progress */
  start(items, index, progress) {
    this.walk.options.progress = progress;
    this.walk.open(items, index);
  }

  /** @param {Entry[]} steps @param {number} set @param {number} index */
  practise(steps, set, index) {
    const progress = new Progress(`${this.outline.store}-set-${set}`);
    const rows = steps.map((each) => ({ title: each.title, steps: [each] }));
    const variant = (/** @type {string} */ id) => progress.work.answers[id]?.variant ?? set - 1;
    const items = steps.map(({ id }) => ({ id, variant: variant(id) }));
    this.aside = { title: `Practice set ${set}`, then: () => this.showResults(rows, progress) };
    if (this.site.framed) this.start([items[index]], 0, progress);
    else this.start(items, index, progress);
  }

  /** @param {Entry[]} missed @param {Progress} progress */
  review(missed, progress) {
    const { answers } = progress.work;
    const sets = progress === this.progress ? 0 : (this.outline.practice?.sets ?? 1);
    const set = Number(/\d+$/.exec(this.place)?.[0] ?? 1);
    const fresh = (/** @type {string} */ id) =>
      sets
        ? ((answers[id]?.variant ?? set - 1) + 1) % sets
        : this.another(answers[id]?.variant ?? 0);
    const then = this.aside?.then ?? (() => this.show("results"));
    this.aside = { title: "Missed questions", then };
    this.start(
      missed.map(({ id }) => ({ id, variant: fresh(id) })),
      0,
      progress,
    );
  }

  /** @param {number} way */
  left(way) {
    if (this.aside && (way > 0 || this.place === "results")) this.aside.then();
    else this.go(way > 0 ? "results" : "");
  }

  /** @param {number} index */
  async moved(index) {
    const { items, options } = this.walk;
    const { id } = items[index];
    const chapter = this.chapters.find(({ steps }) => steps.some((each) => each.id === id));
    this.page.hidden = true;
    this.page.replaceChildren();
    write(this.warning, options.progress?.warning ?? "");
    if (this.site.framed) return;
    if (this.aside) this.bar.show(this.aside.title, index, items.length);
    else if (chapter) {
      const { title, steps } = chapter;
      this.bar.show(
        title,
        steps.findIndex((each) => each.id === id),
        steps.length,
      );
      history.replaceState(history.state, "", this.site.address((this.place = id)));
    }
    const { explore } = (await this.walk.fetch(items[index])).asked;
    const { app, presenting } = this.site;
    const joined = explore?.includes("?") ? "&" : "?";
    this.bar.offerExploring(
      app && explore !== null ? app + explore + (presenting ? `${joined}present=true` : "") : null,
    );
  }

  share() {
    const { id, title } = this.walk.view.asked;
    const [link, framed] = this.site.shared(id);
    share(this.root, title || this.outline.title, link, framed);
  }
}
