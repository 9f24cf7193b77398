// Choosing a figure's points: by a tap, a click, a box dragged with the mouse, or the keyboard.

import { add } from "./dom.js";
import { drawMark } from "./figure-marks.js";
import { brief } from "./format.js";

/** How near to a point, in pixels, a tap must land; and how far a mouse must move to draw a box. */
const REACH = 24;
const SLIP = 6;
const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowDown", -1],
  ["ArrowRight", 1],
  ["ArrowUp", 1],
]);

/** @typedef {{id: number, x: number, y: number}} Point */

export class Picker {
  /** @param {import("./host.js").Host} host @param {import("./plot.js").Plot} plot */
  constructor(host, plot) {
    this.host = host;
    this.plot = plot;
    /** @type {{name: string, chosen: number[], many: boolean} | null} */
    this.pick = null;
    /** @type {Point[]} from left to right */
    this.points = [];
    /** @type {Point | undefined} under the mouse, or reached by the keys */
    this.near = undefined;
    /** @type {number[][]} the corners of a box that is being dragged */
    this.corners = [];
    this.pad = add(plot.box, "div", { class: "lab-picker", role: "slider", tabindex: "0" });
    this.pad.setAttribute("aria-label", "Points: the arrows move along them, and Enter picks one");
    this.pad.onpointerdown = (event) => {
      this.corners = event.pointerType === "mouse" ? [plot.locate(event)] : [];
      if (this.corners.length) this.pad.setPointerCapture(event.pointerId);
    };
    this.pad.onpointermove = (event) => event.pointerType === "mouse" && this.move(event);
    this.pad.onpointerleave = this.pad.onblur = () => this.point(undefined);
    // A swipe scrolls the page, and the browser then sends no click.
    this.pad.onclick = (event) => this.click(event);
    this.pad.onkeydown = (event) => this.press(event);
  }

  /** @param {Picker["pick"]} pick @param {any[]} marks */
  update(pick, marks) {
    this.pad.hidden = !pick;
    if (this.host.settled || !pick || !this.pick) this.pick = pick;
    /** @type {Point[]} */
    const points = (pick ? marks : []).flatMap(({ ids, x, y }) =>
      (ids ?? []).map((/** @type {number} */ id, /** @type {number} */ i) => ({
        id,
        x: x[i],
        y: y[i],
      })),
    );
    this.points = points.sort((a, b) => a.x - b.x);
    this.point(this.points.find(({ id }) => id === this.near?.id));
  }

  /** @param {Point | undefined} near */
  point(near) {
    this.near = near;
    const picked = near && this.pick?.chosen.includes(near.id) ? ", picked" : "";
    const spoken = near && `row ${near.id} at ${brief(near.x)}, ${brief(near.y)}${picked}`;
    this.pad.setAttribute("aria-valuemax", String(this.points.length));
    this.pad.setAttribute("aria-valuenow", String(near ? this.points.indexOf(near) + 1 : 0));
    this.pad.setAttribute("aria-valuetext", spoken ?? "no point");
    this.pad.style.cursor = near ? "pointer" : "";
    this.host.redraw();
  }

  /** @param {MouseEvent} event */
  nearest(event) {
    const [px, py] = this.plot.locate(event);
    const gaps = this.points.map(({ x, y }) =>
      Math.hypot(this.plot.px(x) - px, this.plot.py(y) - py),
    );
    const least = Math.min(...gaps);
    return least <= REACH * this.plot.unit ? this.points[gaps.indexOf(least)] : undefined;
  }

  /** @param {PointerEvent} event */
  move(event) {
    const [[start], now] = [this.corners, this.plot.locate(event)];
    const boxing = start && event.buttons && this.pick?.many;
    if (boxing && Math.hypot(now[0] - start[0], now[1] - start[1]) > SLIP) this.corners[1] = now;
    this.point(this.corners[1] ? undefined : this.nearest(event));
  }

  /** @param {MouseEvent} event */
  click(event) {
    const [from, to] = this.corners.splice(0);
    if (!to || !this.pick) return this.toggle(this.nearest(event));
    const within = (/** @type {number} */ at, /** @type {number} */ i) =>
      (at - from[i]) * (at - to[i]) <= 0;
    const boxed = this.points.filter(({ x, y }) =>
      [this.plot.px(x), this.plot.py(y)].every(within),
    );
    this.choose([...new Set([...this.pick.chosen, ...boxed.map(({ id }) => id)])]);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = STEPS.get(event.key);
    if (!step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!step) return this.toggle(this.near);
    const place = this.near ? this.points.indexOf(this.near) + step : Math.min(step, 0);
    this.point(this.points.at(place % this.points.length));
  }

  /** @param {Point | undefined} point */
  toggle(point) {
    if (!point || !this.pick) return;
    const { chosen, many } = this.pick;
    const others = chosen.filter((id) => id !== point.id);
    this.choose(
      !many ? [point.id] : others.length < chosen.length ? others : [...others, point.id],
    );
  }

  /** @param {number[]} chosen */
  choose(chosen) {
    if (!this.pick) return;
    this.pick = { ...this.pick, chosen: chosen.sort((a, b) => a - b) };
    this.host.send({ [this.pick.name]: chosen.join() });
    this.point(this.near);
  }

  /** @param {import("./plot.js").Pen} pen */
  draw(pen) {
    const { near, plot, corners } = this;
    const ring = { kind: "points", symbol: "ring", size: 22, colour: "text" };
    if (near) drawMark(pen, plot, { ...ring, x: [near.x], y: [near.y] });
    if (!corners[1]) return;
    const [[x, y], [x2, y2]] = corners.map(([px, py]) => plot.valuesAt(px, py).map((at) => [at]));
    drawMark(pen, plot, { kind: "boxes", colour: "picked", opacity: 0.2, x, y, x2, y2 });
  }
}
