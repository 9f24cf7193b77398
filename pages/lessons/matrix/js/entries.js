// A small product whose entries can be typed over. The server does the arithmetic.

import { add } from "../../../pictures/js/dom.js";
import { widget } from "../../../pictures/js/host.js";

export default widget((host) => {
  const row = add(host.root, "div", { class: "lab-formula lab-large matrix-entries" });
  const [boxes, result] = [add(row, "div"), add(row, "div", { "aria-live": "polite" })];
  let shown = { boxes: "", result: "" };
  /** @type {Record<string, number[]>} */
  let entries = {};

  boxes.oninput = ({ target: box }) => {
    if (!(box instanceof HTMLInputElement) || !box.validity.valid) return;
    entries[box.name][Number(box.dataset.at)] = box.valueAsNumber;
    host.send({ [box.name]: entries[box.name].join() });
  };
  boxes.addEventListener("focusin", ({ target: box }) => {
    if (box instanceof HTMLInputElement) box.select();
  });
  boxes.onchange = ({ target: box }) => {
    if (box instanceof HTMLInputElement) box.reportValidity();
  };

  return {
    update(scene) {
      // New boxes would take the caret from a student who is typing.
      if (scene.boxes !== shown.boxes) boxes.innerHTML = scene.boxes;
      if (scene.result !== shown.result) result.innerHTML = scene.result;
      shown = scene;
      if (host.settled) entries = structuredClone(scene.entries);
      for (const box of boxes.querySelectorAll("input")) {
        const value = entries[box.name][Number(box.dataset.at)];
        const isHalfTyped = box.matches(":focus:invalid");
        if (box.valueAsNumber !== value && !isHalfTyped) box.valueAsNumber = value;
      }
    },
    draw() {},
  };
});
