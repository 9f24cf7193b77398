// A set of exercises, in the app or in an export. The address holds the exercise and the set.

import { Walk } from "../../learn/js/walk.js";
import { add, write } from "../../pictures/js/dom.js";
import { Header } from "./header.js";
import { SetRecord } from "./record.js";
import { TrialView } from "./trial.js";

/** @typedef {{view: string, title: string, steps: {id: string}[]}} Exercise */
/** @typedef {{sets: number, exercises: Exercise[]}} Outline as `outline.of_practice` lists it */
/**
 * @typedef {object} Site what differs between the app and an export
 * @property {import("../../learn/js/walk.js").FetchStep} fetchStep
 * @property {import("../../pictures/js/picture.js").Load} load
 * @property {boolean} presenting
 * @property {() => void} [setChanged] once the address has the new set
 */

export class Sheet {
  /** @param {Element} parent @param {Outline} outline @param {Site} site */
  constructor(parent, outline, site) {
    this.outline = outline;
    this.site = site;
    this.questions = outline.exercises.flatMap(({ view, steps }) =>
      steps.map(({ id }) => ({ id, view })),
    );
    this.view = "";
    this.set = 0;
    this.record = new SetRecord(1);
    this.root = add(parent, "div", { class: "lab-course lab-sheet", "data-clicker": "" });
    this.root.classList.toggle("lab-projected", site.presenting);
    this.header = new Header(this.root, this);
    this.note = add(this.root, "p", { class: "lab-course-note", role: "status" });
    /** About the address or the number that was typed. It lasts until the student moves on. */
    this.complaint = "";
    this.walk = new Walk(this.root, {
      ...site,
      View: TrialView,
      moved: (index) => this.moved(index),
      changed: () => this.refresh(),
      left: (way) => way > 0 && this.goOn(),
    });
    const trial = /** @type {TrialView} */ (this.walk.view);
    trial.isSpoiled = () => !site.presenting && this.isShown(trial.asked.id);
    trial.onSpoiled = () => this.record.spoil(trial.asked.id);
    for (const type of ["popstate", "lab-address"])
      addEventListener(type, () => this.root.isConnected && this.follow());
  }

  /** Also if it was in another tab. @param {string} id */
  isShown(id) {
    this.record.read();
    return this.record.state(id) === "shown";
  }

  /** The set with this number, or 0 if there is none. @param {string} text */
  setCalled(text) {
    const set = Number(text.replace(/[\s,]/g, ""));
    return Number.isInteger(set) && set >= 1 && set <= this.outline.sets ? set : 0;
  }

  /** Shows what the address asks for. */
  follow() {
    const query = new URLSearchParams(location.search);
    const { exercises } = this.outline;
    const { view } = exercises.find((each) => each.view === query.get("view")) ?? exercises[0];
    const set = this.setCalled(query.get("set") ?? "") || 1;
    if (view !== this.view || set !== this.set) this.open(view, set);
  }

  /** So that the browser's Back returns. @param {string} view @param {number} set */
  go(view, set) {
    const [isNewView, isNewSet] = [view !== this.view, set !== this.set];
    this.complaint = "";
    this.open(view, set);
    if (isNewView || isNewSet) history.pushState(history.state, "", this.address());
    if (isNewSet) this.site.setChanged?.();
  }

  newSet(view = this.view) {
    this.go(view, (this.set % this.outline.sets) + 1);
  }

  /** After the last question comes the first that is still open, or else a new set. */
  goOn() {
    const open = this.questions.find(({ id }) => !this.record.isSettled(id));
    if (open) this.go(open.view, this.set);
    else this.newSet(this.questions[0].view);
  }

  /** At its first question that is still open. @param {string} view @param {number} set */
  open(view, set) {
    const { walk, site, questions } = this;
    if (set !== this.set) this.record = new SetRecord(set);
    Object.assign(this, { view, set });
    walk.options.progress = this.record;
    const own = questions.filter((each) => each.view === view);
    const first = own.find(({ id }) => site.presenting || !this.record.isSettled(id)) ?? own[0];
    const items = questions.map(({ id }) => ({ id, variant: this.record.variant }));
    // The last set's question must not be answered while this one is on its way.
    walk.view.root.inert = true;
    walk.open(items, questions.indexOf(first));
    this.header.show(first.id);
  }

  address() {
    const query = new URLSearchParams(location.search);
    if (this.set > 1) query.set("set", String(this.set));
    else query.delete("set");
    query.set("view", this.view);
    query.sort();
    return `${location.pathname}?${query}`;
  }

  /** @param {number} index */
  moved(index) {
    const { view } = this.questions[index];
    this.walk.view.root.inert = false;
    if (view === this.view) return;
    Object.assign(this, { view, complaint: "" });
    history.replaceState(history.state, "", this.address());
  }

  /** @param {string} complaint */
  complain(complaint) {
    this.complaint = complaint;
    write(this.note, complaint);
  }

  refresh() {
    const { walk } = this;
    if (!walk.index) walk.back.hidden = true;
    this.header.show(walk.view.asked.id);
    write(this.note, this.complaint || this.record.warning);
  }
}
