// In present mode the clicker presses the toolbar's Next and Back.
//
// A page takes over the clicker, and those buttons, by showing an element with `data-clicker`.

import { onClicker } from "../../pictures/js/clicker.js";
import { component } from "./component.js";

const PATIENCE = 5000;

/** @param {number} way @returns {HTMLElement | null} */
const buttonFor = (way) =>
  document.querySelector(`.st-key-clicker-${way > 0 ? "next" : "back"} button`);
const taker = () => document.querySelector("[data-clicker]");

/** @type {{presses: number, atRest: string}} the presses that the server has counted */
let latest;
/** Streamlit would merge quick presses, so each waits until the last one's run is over. */
let queue = Promise.resolve();

/** @param {number} way */
function press(way) {
  queue = queue.then(async () => {
    const [before, deadline] = [latest.presses, performance.now() + PATIENCE];
    const isCounted = () => latest.presses !== before || performance.now() > deadline;
    const button = buttonFor(way);
    if (!button || button.matches(":disabled")) return;
    button.click();
    while (!isCounted() || !document.querySelector(latest.atRest))
      await new Promise((done) => setTimeout(done, 20));
  });
}

onClicker(press, () => Boolean(latest && buttonFor(1)) && !taker());

addEventListener(
  "click",
  (event) => {
    const target = /** @type {Node} */ (event.target);
    const way = [1, -1].find((each) => buttonFor(each)?.contains(target));
    if (!way || !latest || !event.isTrusted) return;
    event.stopPropagation();
    const key = way > 0 ? "PageDown" : "PageUp";
    const pressed = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    if (taker()) taker()?.dispatchEvent(pressed);
    else press(way);
  },
  true,
);

export default component(() => (data) => (latest = data));
