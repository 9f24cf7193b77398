// A presenter's clicker, which sends PageDown and PageUp.

/** @type {Record<string, number>} */
const WAYS = { PageDown: 1, PageUp: -1 };
/** Controls that have their own use for those keys. */
const OWNERS =
  "input:not([type=checkbox], [type=radio]), textarea, select, [role=slider], [role=combobox], [role=listbox], [role=grid]";

// A control keeps the focus after the mouse has used it. Only someone who came to it by keyboard
// means the keys for it.
let byPointer = false;
addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", ({ key }) => (byPointer &&= key !== "Tab"), true);

/** @param {(way: number) => void} press gets 1 or −1 @param {() => boolean} isActive */
export function onClicker(press, isActive = () => true) {
  addEventListener(
    "keydown",
    (event) => {
      if (!(event.key in WAYS) || event.ctrlKey || event.metaKey || !isActive()) return;
      const owner = event.target instanceof Element && event.target.closest(OWNERS);
      if (owner && !byPointer) return;
      event.preventDefault();
      event.stopPropagation();
      if (owner && document.activeElement instanceof HTMLElement) document.activeElement.blur();
      if (!event.repeat) press(WAYS[event.key]);
    },
    true,
  );
}
