// "Add to my lecture": the form for the view that Python offers, or for the player's step.

import { APP } from "../../../learn/js/mounted.js";
import { add, button } from "../../../pictures/js/dom.js";
import { component } from "../../../shell/js/component.js";
import { why } from "../../js/report.js";
import { call, change } from "./draft.js";
import { box, row } from "./fields.js";
import { stepForm } from "./form.js";

const TITLE = "Add to my lecture";
const NO_STEP = "Open a step first. Whole chapters are added under “My lecture”.";
const BUILT_IN = "This step, with its first set of numbers. Add it as it is, or make it your own.";

let answered = "";

/** @param {string} title @param {string} words */
function tell(title, words) {
  const dialog = box(title);
  add(dialog, "p", {}, words);
  const buttons = row(dialog);
  add(buttons, "a", { href: `${APP}class?lecture=mine` }, "Open my lecture");
  const close = button(buttons, "OK", () => dialog.close());
  Object.assign(close, { className: "lab-main", autofocus: true });
}

/** @param {object} step @param {object} form @param {object} [table] */
async function save(step, form, table) {
  const { title, size } = await change({ do: "add", step, form, table });
  tell("Added", `“${title}” now has ${size}. It is kept in this browser.`);
}

/** @param {any} view */
async function addView(view) {
  if (view.refusal) return tell(TITLE, view.refusal);
  const offer = { ...(await call("form")), ...view };
  offer.form.title = view.title;
  stepForm({ title: TITLE, action: "Add", subject: view.step.view }, offer, (form) => {
    const control = view.sliders.find(
      (/** @type {any} */ { slider }) => slider.setting === form.control,
    );
    return save({ ...view.step, ...control }, form, view.table);
  });
}

async function addStep() {
  const shown = document.querySelector(".lab-step:not([hidden])");
  const use = shown?.getAttribute("data-step");
  if (!use) return tell(TITLE, NO_STEP);
  const offer = { ...(await call("form", { use })), about: BUILT_IN };
  stepForm({ title: TITLE, action: "Add", subject: use }, offer, (form) => save({ use }, form));
}

export default component(() => ({ view, press }) => {
  if (press === answered || document.querySelector("dialog.lab-editor")) return;
  answered = press;
  (view ? addView(view) : addStep()).catch((error) => tell(TITLE, why(error)));
});
