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

/** Whether a pointer has gone further than it trembles in a tap. @param {PointerEvent} down @param {PointerEvent} now */
function dragged(down, now) {
  const tremor = down.pointerType === "touch" ? 5 : 2;
  return Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) >= tremor;
}

/** @param {HTMLElement} element @param {Surface} surface @param {Gesture} gesture */
export function followPointer(element, surface, gesture) {
  element.onpointerdown = (down) => {
    if (down.button !== 0 || element.onpointermove) return;
    element.setPointerCapture(down.pointerId);
    gesture.start?.(surface.locate(down));
    let moved = false;
    element.onpointermove = (event) => {
      if (event.pointerId !== down.pointerId) return;
      moved ||= dragged(down, event);
      if (moved) gesture.move([event.clientX - down.clientX, event.clientY - down.clientY]);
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

/**
 * A click or a tap anywhere on a surface, its handles included, but not a drag or a scroll.
 * @param {Surface} surface @param {(at: number[], target: EventTarget | null) => void} tap
 */
export function onTap(surface, tap) {
  /** @type {PointerEvent | null} */
  let down = null;
  surface.box.addEventListener("pointerdown", (event) => (down = event.button ? null : event));
  surface.box.addEventListener("pointermove", (event) => {
    if (down && dragged(down, event)) down = null;
  });
  surface.box.addEventListener("pointerup", (event) => {
    if (down?.pointerId === event.pointerId) tap(surface.locate(event), down.target);
    down = null;
  });
}

/**
 * The point nearest to a pixel, or −1 if none is within reach.
 * @param {import("./plot.js").Plot} plot @param {import("./maths.js").Points} points
 * @param {number[]} at @param {number} reach
 */
export function nearest(plot, { x, y }, [px, py], reach) {
  const gaps = x.map((_, i) => Math.hypot(plot.px(x[i]) - px, plot.py(y[i]) - py));
  const least = Math.min(...gaps);
  return least > reach * plot.unit ? -1 : gaps.indexOf(least);
}
