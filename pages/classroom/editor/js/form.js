// The dialog in which a step gets its words, slider and question. form.py reads what it sends.

import { add, button, write } from "../../../pictures/js/dom.js";
import { Shelf, asHome } from "../../../shell/js/shelves.js";
import { why } from "../../js/report.js";
import { box, field, menu, row, tick } from "./fields.js";
import { question } from "./question.js";

/** What has been typed but not saved, by its subject, so that closing or reloading loses none. */
const unsaved = new Shelf("sessionStorage", "typed", "regression-lab-");

/** @param {string} subject @param {object} [form] */
function remember(subject, form) {
  try {
    unsaved.write({ forms: { ...unsaved.read().forms, [subject]: form } });
  } catch {
    // The shelf then holds it in memory.
  }
}

/**
 * @param {{title: string, action: string, subject: string}} names
 * @param {any} offer from api.py, and for a view from capture.py
 * @param {(form: any) => Promise<unknown>} save the dialog stays open until this has succeeded
 */
export function stepForm({ title, action, subject }, offer, save) {
  const form = asHome(unsaved.read().forms)[subject] ?? structuredClone(offer.form);
  const dialog = box(title);
  dialog.classList.add("lab-editor-wide");
  const whole = add(dialog, "form");
  whole.oninput = () => remember(subject, form);
  if (offer.about) add(whole, "p", { class: "lab-editor-soft" }, offer.about);
  for (const caution of offer.cautions ?? [])
    add(whole, "p", { class: "lab-editor-note" }, caution);
  const consent = { given: false };
  const asking = offer.consent && tick(whole, offer.consent, consent, "given");
  asking?.parentElement.classList.add("lab-editor-note");

  const names = row(whole);
  field(names, "Title", form, "title", { maxlength: "160" });
  field(names, "Chapter", form, "chapter", { maxlength: "160", placeholder: "Optional" });
  const placeholder = "What students read. If you ask a question, end with it.";
  field(whole, "Your words", form, "say", { rows: "3", placeholder, autofocus: "" });
  tick(whole, "Read **bold**, $maths$ and {{facts}} as markup", form, "markup");
  if (offer.hasSlider) tick(whole, "Keep its slider", form, "slider");
  const menus = row(whole);
  const sliders = (offer.sliders ?? []).map((/** @type {any} */ { slider }) => [
    slider.setting,
    slider.label,
  ]);
  if (sliders.length) menu(menus, "Slider", form, "control", [["", "None"], ...sliders]);
  question(whole, menus, form, offer);

  const foot = add(whole, "div", { class: "lab-editor-foot" });
  const problem = add(foot, "p", { role: "alert" });
  const buttons = row(foot);
  const finish = () => (remember(subject), dialog.close());
  button(buttons, "Discard", finish);
  button(buttons, "Close", () => dialog.close()).title = "What you typed waits for you";
  const go = add(buttons, "button", { class: "lab-main" }, action);
  whole.onsubmit = async (event) => {
    event.preventDefault();
    if (go.ariaBusy === "true") return;
    if (asking && !consent.given) {
      asking.focus();
      return write(problem, "This step needs your data. Tick the box at the top if you agree.");
    }
    write(problem, "");
    go.ariaBusy = "true";
    await save(form).then(finish, (error) => write(problem, why(error)));
    go.ariaBusy = "false";
  };
}
