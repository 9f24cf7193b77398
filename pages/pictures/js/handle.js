// Something to take hold of, by mouse, finger or keyboard.

import { add } from "./dom.js";

/** @typedef {import("./plot.js").Surface} Surface */
/**
 * @typedef {object} Gesture
 * @property {(at: number[]) => void} [start] with the pointer's place on the surface
 * @property {(by: number[]) => void} move with the pixels travelled since the start
 * @property {() => void} end
 */

/** @type {Record<string, number[]>} */
const KEYS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
};

/** @param {HTMLElement} element @param {Surface} surface @param {Gesture} gesture */
export function followPointer(element, surface, gesture) {
  element.onpointerdown = (down) => {
    if (down.button !== 0 || element.onpointermove) return;
    element.setPointerCapture(down.pointerId);
    gesture.start?.(surface.locate(down));
    element.onpointermove = (event) => {
      if (event.pointerId !== down.pointerId) return;
      gesture.move([event.clientX - down.clientX, event.clientY - down.clientY]);
    };
    element.onpointerup = element.onpointercancel = (event) => {
      if (event.pointerId !== down.pointerId) return;
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      gesture.end();
    };
  };
}

/**
 * Arrow keys move 2 pixels, or 20 with Shift. Along one dimension, right means up.
 * @param {HTMLElement} element @param {Gesture} gesture @param {boolean} upright
 */
export function followKeys(element, gesture, upright) {
  let moving = false;
  element.onkeydown = (event) => {
    if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [across, down] = KEYS[event.key].map((way) => way * (event.shiftKey ? 20 : 2));
    moving = true;
    gesture.start?.([]);
    gesture.move(upright ? [0, down - across] : [across, down]);
  };
  element.onkeyup = element.onblur = () => {
    if (moving) gesture.end();
    moving = false;
  };
}

export class Handle {
  /** @param {Surface} surface @param {string} name @param {Gesture} gesture */
  constructor(surface, name, gesture, { look = "", upright = true } = {}) {
    this.element = add(surface.box, "div", {
      class: `lab-handle ${look}`,
      role: "slider",
      tabindex: "0",
      "aria-label": name,
      "aria-orientation": "vertical",
    });
    this.element.hidden = true;
    followPointer(this.element, surface, gesture);
    followKeys(this.element, gesture, upright);
  }

  /** @param {number[]} at @param {number} value @param {number[]} range @param {string} spoken */
  place([px, py], value, [low, high], spoken) {
    this.element.hidden = false;
    this.element.style.transform = `translate(${px}px, ${py}px)`;
    this.element.setAttribute("aria-valuemin", String(low));
    this.element.setAttribute("aria-valuemax", String(high));
    this.element.setAttribute("aria-valuenow", String(Number(value.toPrecision(8))));
    this.element.setAttribute("aria-valuetext", spoken);
  }

  hide() {
    this.element.hidden = true;
  }
}
