// The strip above a question: the set's number, the score, and the way to each exercise.

import { add, button, write } from "../../pictures/js/dom.js";

const STATES = { open: "", tried: "tried", solved: "solved", shown: "solution seen" };

export class Header {
  /** @param {Element} parent @param {import("./sheet.js").Sheet} sheet */
  constructor(parent, sheet) {
    this.sheet = sheet;
    const { exercises, sets } = sheet.outline;
    const box = add(parent, "div", { class: "lab-course-bar lab-sheet-bar" });
    this.number = add(add(box, "label", {}, "Set"), "input", {
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      enterkeyhint: "go",
    });
    this.number.onfocus = () => this.number.select();
    this.number.onchange = () => {
      const set = sheet.setCalled(this.number.value);
      if (set) sheet.go(sheet.view, set);
      else sheet.complain(`Type a whole number from 1 to ${sets.toLocaleString("en-US")}.`);
      this.number.value = String(sheet.set);
    };
    this.score = add(box, "span", { "data-testid": "practice-score", role: "status" });
    button(add(box, "div"), "New set", () => sheet.newSet());
    this.row = add(add(box, "div", { class: "lab-sheet-row" }), "nav", {
      "aria-label": "Exercises",
    });
    this.tabs = exercises.map(({ view, title, steps }) => {
      const tab = button(this.row, title, () => sheet.go(view, sheet.set));
      const marks = add(tab, "span", { "aria-hidden": "true" });
      return { tab, marks: steps.map(() => add(marks, "i")) };
    });
  }

  /** @param {string} open the id of the question on the screen */
  show(open) {
    const { outline, record, set, view } = this.sheet;
    let solved = 0;
    outline.exercises.forEach((exercise, at) => {
      const { tab, marks } = this.tabs[at];
      const states = exercise.steps.map(({ id }) => record.state(id));
      const isSolved = states.every((state) => state === "solved");
      solved += Number(isSolved);
      marks.forEach((mark, i) => {
        mark.dataset.state = states[i];
        mark.classList.toggle("lab-here", exercise.steps[i].id === open);
      });
      const told = states.map((state, i) => STATES[state] && `part ${i + 1} ${STATES[state]}`);
      tab.title = isSolved ? "solved" : told.filter(Boolean).join(", ");
      tab.classList.toggle("lab-solved", isSolved);
      tab.ariaCurrent = String(exercise.view === view);
    });
    const { tab } = this.tabs[outline.exercises.findIndex((each) => each.view === view)];
    this.row.scrollLeft = tab.offsetLeft - (this.row.clientWidth - tab.offsetWidth) / 2;
    write(this.score, `${solved} of ${outline.exercises.length} solved`);
    if (this.number.dataset.set !== String(set))
      this.number.value = this.number.dataset.set = String(set);
  }
}
