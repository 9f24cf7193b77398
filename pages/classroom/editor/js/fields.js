// Dialogs, and labelled boxes that each edit one value of an object.

import { add, button } from "../../../pictures/js/dom.js";
import { dialog } from "../../js/dialogs.js";

/** On the body, where no run of Streamlit's can take it away. @param {string} title */
export function box(title) {
  const made = dialog(document.body, title);
  made.classList.add("lab-editor");
  add(made, "h2", {}, title);
  return made;
}

/** @param {Element} parent */
export const row = (parent) => add(parent, "div", { class: "lab-editor-row" });

/** Resolves to whether the lecturer agrees. @param {string} title @param {string} words @param {string} yes */
export function agrees(title, words, yes) {
  const asking = box(title);
  add(asking, "p", {}, words);
  const answers = row(asking);
  button(answers, "Cancel", () => asking.close());
  button(answers, yes, () => asking.close("yes")).className = "lab-main";
  return new Promise((done) =>
    asking.addEventListener("close", () => done(asking.returnValue === "yes")),
  );
}

/**
 * @param {Element} parent @param {string} label @param {Record<string, any>} values @param {string} name
 * @param {Record<string, string>} attributes with `rows`, the box has several lines
 */
export function field(parent, label, values, name, attributes = {}) {
  const input = add(add(parent, "label", {}, label), attributes.rows ? "textarea" : "input", {
    autocomplete: "off",
    ...attributes,
  });
  input.value = values[name] ?? "";
  const isNumber = attributes.type === "number";
  input.oninput = () =>
    (values[name] = !isNumber ? input.value : input.value ? Number(input.value) : null);
  return input;
}

/** @param {Element} parent @param {string} label @param {Record<string, any>} values @param {string} name */
export function tick(parent, label, values, name) {
  const whole = add(parent, "label", { class: "lab-editor-tick" });
  const input = add(whole, "input", { type: "checkbox" });
  whole.append(label);
  input.checked = Boolean(values[name]);
  input.oninput = () => (values[name] = input.checked);
  return input;
}

/**
 * @param {Element} parent @param {string} label @param {Record<string, any>} values @param {string} name
 * @param {string[][]} options each a value and its words
 */
export function menu(parent, label, values, name, options) {
  const select = add(add(parent, "label", {}, label), "select", { "aria-label": label });
  for (const [value, text] of options) add(select, "option", { value }, text);
  if (!options.some(([value]) => value === values[name])) values[name] = options[0][0];
  select.value = values[name];
  select.oninput = () => (values[name] = select.value);
  return select;
}
