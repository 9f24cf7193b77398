// The part of a step's form that sets its question.

import { add, button } from "../../../pictures/js/dom.js";
import { field, menu, row, tick } from "./fields.js";

const NUMBER = { type: "number", step: "any" };
const WORDS = { maxlength: "600" };

/** @param {HTMLElement} parent @param {any} form @param {number} most */
function choices(parent, form, most) {
  const list = add(parent, "div");
  /** @param {any} choice @param {number} at */
  function show(choice, at) {
    const line = row(list);
    const mark = add(line, "label", { class: "lab-editor-right" }, "Right");
    const name = `Choice ${at + 1}`;
    const right = add(mark, "input", { type: "radio", name: "right" });
    right.setAttribute("aria-label", `${name} is right`);
    right.checked = choice.right;
    right.oninput = () =>
      form.choices.forEach((/** @type {any} */ each) => (each.right = each === choice));
    const text = field(line, name, choice, "text", WORDS);
    field(line, `Reply to choice ${at + 1}`, choice, "reply", {
      ...WORDS,
      placeholder: "Optional",
    });
    more.hidden = at + 1 >= most;
    return text;
  }
  const another = () => form.choices.push({ text: "", right: false, reply: "" }) - 1;
  const more = button(parent, "Another choice", () => {
    const at = another();
    show(form.choices[at], at).focus();
  });
  while (form.choices.length < 2) another();
  form.choices.forEach(show);
}

/**
 * @param {HTMLElement} parent @param {HTMLElement} menus where the kind is chosen
 * @param {any} form @param {{form: any, hasLine: boolean, mostChoices: number}} offer
 */
export function question(parent, menus, form, offer) {
  const kinds = [
    ["none", "None"],
    ...(offer.form.kind === "kept" ? [["kept", "The one it has"]] : []),
    ["choice", "Choices"],
    ["number", "A number"],
    ...(offer.hasLine ? [["line", "Drag the line"]] : []),
  ];
  const kind = menu(menus, "Question", form, "kind", kinds);
  const part = add(parent, "div");
  function show() {
    part.replaceChildren();
    if (form.kind === "none" || form.kind === "kept") return;
    if (form.kind === "choice") choices(part, form, offer.mostChoices);
    if (form.kind === "line")
      field(part, "Right within this % of the best line’s RMSE", form, "percent", NUMBER);
    if (form.kind === "number") {
      const line = row(part);
      field(line, "Right answer", form, "number", NUMBER);
      field(line, "Tolerance ±", form, "tolerance", { ...NUMBER, placeholder: "Exact" });
      field(line, "Unit", form, "unit", { maxlength: "20", placeholder: "Optional" });
    }
    field(part, "Words after the answer", form, "explanation", {
      ...WORDS,
      placeholder: "Optional",
    });
    tick(part, "Until then, hide the numbers and remarks under the picture", form, "hide");
  }
  kind.addEventListener("input", show);
  show();
}
