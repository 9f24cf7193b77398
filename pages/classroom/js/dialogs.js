// What the host is asked before a press: a question's words, a lesson, a step, a date, or a yes.

import { add, button, write } from "../../pictures/js/dom.js";
import { readNumber } from "../../learn/js/typed.js";
import { Refusal, ask } from "./connection.js";
import { why } from "./report.js";

/** @typedef {import("./host.js").Console} Console */

const WEEK = 7 * 24 * 60 * 60 * 1000;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A dialog that removes itself when it closes. @param {Element} parent @param {string} title */
export function dialog(parent, title) {
  const box = add(parent, "dialog", { class: "lab-class-dialog", "aria-label": title });
  box.onclose = () => box.remove();
  queueMicrotask(() => box.showModal());
  return box;
}

/**
 * The dialog stays open, with what was typed, until `act` has succeeded.
 * @param {Console} host @param {string} title @param {string} label @param {() => Promise<unknown>} act
 */
function form(host, title, label, act) {
  const box = dialog(host.root, title);
  const whole = add(box, "form");
  add(whole, "h2", {}, title);
  const fields = add(whole, "div");
  const problem = add(whole, "p", { role: "alert" });
  const row = add(whole, "div", { class: "lab-course-row" });
  button(row, "Cancel", () => box.close());
  const go = add(row, "button", { class: "lab-main" }, label);
  whole.onsubmit = async (event) => {
    event.preventDefault();
    if (go.disabled) return;
    go.disabled = true;
    await act().then(
      () => box.close(),
      (error) => write(problem, why(error)),
    );
    go.disabled = false;
  };
  return fields;
}

/** @param {Element} parent @param {string} label */
const labelled = (parent, label) => add(parent, "label", {}, label);

/** The place of the choice with this letter, or else the number. @param {string} typed @param {number} choices */
function rightAnswer(typed, choices) {
  if (!typed) return null;
  if (!choices) {
    const value = readNumber(typed);
    if (value === null) throw new Refusal("The answer must be one number, such as 2.75.", 400);
    return value;
  }
  const place = [...LETTERS.slice(0, choices)].indexOf(typed.toUpperCase());
  if (place < 0)
    throw new Refusal("Give the right choice’s letter: A for the first, B for the second…", 400);
  return place;
}

/** The room watches this being typed, so the answer shows as dots. @param {Console} host */
export function quickQuestion(host) {
  const fields = form(host, "Quick question", "Ask", async () => {
    const choices = listed.value
      .split("\n")
      .map((each) => each.trim())
      .filter(Boolean);
    const answer = rightAnswer(right.value.trim(), choices.length);
    const about = keep.checked ? host.state.screen.step : "";
    await host.press({
      do: "ask",
      extra: { kind: "quick", say: say.value, choices, answer, about },
    });
  });
  const say = add(labelled(fields, "Question"), "input", { required: "", maxlength: "300" });
  const choose = labelled(fields, "Choices, one to a line. With none, it asks for a number");
  const listed = add(choose, "textarea", { rows: "4" });
  const right = add(
    labelled(fields, "Right answer, if any: a letter (A is the first choice), or the number"),
    "input",
    { class: "lab-class-secret", autocomplete: "off", placeholder: "The room sees only dots" },
  );
  const keeping = labelled(fields, "Keep this step’s picture");
  const keep = add(keeping, "input", { type: "checkbox" });
  keeping.hidden = !host.state.asked?.explore;
}

/** @param {Console} host */
export function chooseLesson(host) {
  const fields = form(host, "Send the phones to a lesson", "Send", () =>
    host.press({ do: "away", view: link.value.trim() || menu.value }),
  );
  const menu = add(labelled(fields, "Lesson and view"), "select");
  for (const [lesson, view, value] of host.state.lessons)
    add(menu, "option", { value }, `${lesson}: ${view}`);
  const link = add(labelled(fields, "Or paste a link from “Share this view”"), "input");
}

/** @param {Console} host */
export function chooseStep(host) {
  const fields = form(host, "Go to a step", "Go", () => host.press({ do: "go", step: menu.value }));
  const menu = add(labelled(fields, "Step"), "select", { size: "12", required: "" });
  /** @type {HTMLOptGroupElement | undefined} */
  let group;
  for (const [place, { id, title, chapter, asks }] of host.state.steps.entries()) {
    if (!group || group.label !== chapter) group = add(menu, "optgroup", { label: chapter });
    const name = `${place + 1}. ${title || "Untitled"}${asks ? " (question)" : ""}`;
    add(group, "option", { value: id }, name);
  }
  menu.value = host.state.screen.step;
}

/** @param {Console} host */
export function setHomework(host) {
  const fields = form(host, "Leave the class open as homework", "Set homework", () =>
    host.press({ do: "homework", due: new Date(due.value).getTime() / 1000 }),
  );
  add(
    fields,
    "p",
    {},
    "Students open the same link, and work through the steps with numbers of their own. Their first answer to each question counts.",
  );
  const due = add(labelled(fields, "Open until"), "input", {
    type: "datetime-local",
    required: "",
  });
  const day = new Date(Date.now() + WEEK);
  due.value = `${new Date(+day - 60000 * day.getTimezoneOffset()).toISOString().slice(0, 10)}T23:59`;
}

/** @param {Console} host */
export function confirmEnd(host) {
  const fields = form(host, "End this class?", "End it", () => host.press({ do: "ended" }));
  add(
    fields,
    "p",
    {},
    "Nobody can answer any more, and you see the report. With a clicker, forward ends it and back cancels.",
  );
  fields.closest("form")?.setAttribute("data-by-clicker", "");
}

/** @param {Console} host */
export function confirmDelete(host) {
  const fields = form(host, "Delete this class?", "Delete it", async () => {
    await ask(host.api, undefined, { method: "DELETE" });
    location.replace("class");
  });
  add(fields, "p", {}, "Its answers and its report go for good.");
}
