// The box for a class's code.

import { add } from "../../pictures/js/dom.js";

/** @param {Element} parent @param {string} root the app's address */
export function codeBox(parent, root) {
  const form = add(parent, "form", { class: "lab-code-box", action: `${root}join` });
  const box = add(add(form, "label", {}, "Code on the lecturer's screen"), "input", {
    ...{ name: "code", required: "", maxlength: "40", enterkeyhint: "go" },
    ...{ autocomplete: "off", autocapitalize: "characters", spellcheck: "false" },
  });
  add(form, "button", { class: "lab-main" }, "Join");
  return box;
}
