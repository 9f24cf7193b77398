// A presenter's clicker: PageDown and PageUp press the frame's next and back buttons.

import { widget } from "../../pictures/js/host.js";

/** Controls that have their own use for those keys. */
const OWNERS =
  "input:not([type=checkbox], [type=radio]), textarea, select, [role=slider], [role=combobox], [role=listbox], [role=grid]";
/** @type {Record<string, string>} */
const BUTTONS = { PageDown: "clicker-next", PageUp: "clicker-back" };

/** @param {string} key @returns {HTMLElement | null} */
const find = (key) => document.querySelector(`.st-key-${key} button`);

// A page can have a step that is no setting, such as a round's reveal. "Next" presses it instead.
document.addEventListener(
  "click",
  (event) => {
    const own = find("clicker-step");
    if (!own || !event.composedPath().some((each) => each === find(BUTTONS.PageDown))) return;
    event.stopPropagation();
    own.click();
  },
  true,
);

// These listeners do nothing outside present mode, where the buttons do not exist.
document.addEventListener("keydown", (event) => {
  const target = event.key in BUTTONS && find(BUTTONS[event.key]);
  if (!target || event.ctrlKey || event.metaKey || document.activeElement?.closest(OWNERS)) return;
  event.preventDefault();
  if (!event.repeat) target.click();
});
// A slider moved by mouse would keep the focus, and with it the clicker's next press.
document.addEventListener(
  "pointerup",
  () =>
    setTimeout(() => {
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      if (find(BUTTONS.PageDown) && focused?.matches("[role=slider], input[type=range]"))
        focused.blur();
    }),
  true,
);

export default widget((host) => {
  host.root.dataset.testid = "clicker";
  return { update() {}, draw() {} };
});
