// In present mode the clicker presses the toolbar's Next and Back.
//
// A page takes over the clicker, and those buttons, by showing an element with `data-clicker`.

import { onClicker } from "../../pictures/js/clicker.js";
import { component } from "./component.js";

const PATIENCE = 3000;

/** @param {number} way @returns {HTMLElement | null} */
const buttonFor = (way) =>
  document.querySelector(`.st-key-clicker-${way > 0 ? "next" : "back"} button`);
const taker = () => document.querySelector("[data-clicker]");

/** @type {number[]} Streamlit would merge quick presses, so each waits for the last one's answer. */
const presses = [];
/** @type {number | undefined} */
let waiting;

function pressNext() {
  clearTimeout(waiting);
  const way = presses.shift();
  waiting = way && setTimeout(pressNext, PATIENCE);
  if (way) buttonFor(way)?.click();
}

/** @param {number} way */
function press(way) {
  presses.push(way);
  if (!waiting) pressNext();
}

onClicker(press, () => Boolean(buttonFor(1)) && !taker());

addEventListener(
  "click",
  (event) => {
    const way = [1, -1].find((each) =>
      buttonFor(each)?.contains(/** @type {Node} */ (event.target)),
    );
    if (!way || !taker()) return;
    event.stopPropagation();
    const key = way > 0 ? "PageDown" : "PageUp";
    taker()?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  },
  true,
);

/** @type {number | undefined} */
let answered;

export default component(() => (data) => {
  if (data.presses !== answered) pressNext();
  answered = data.presses;
});
