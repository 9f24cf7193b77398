// A pair of axes on two canvases: what stands still behind, what moves in front.

import { Slider, add } from "./dom.js";
import { pretty, superscript } from "./format.js";

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {number[]} range
 * @property {boolean} [powers] whether the values are logarithms
 * @property {boolean} [whole]
 * @property {boolean} [follows] whether it moves even while a slider is held
 * @property {{value: number, label: string}[]} [ticks]
 */
/** @typedef {CanvasRenderingContext2D} Pen */

const GLIDE_MS = 250;

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/**
 * Round values along an axis, with their labels.
 * @param {Axis} axis @param {number} most @returns {{value: number, label: string}[]}
 */
export function ticks({ range: [low, high], powers, whole, ticks: given }, most) {
  if (given) return given;
  const rough = Math.max((high - low) / Math.max(most, 2), powers || whole ? 1 : 0);
  const power = Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((digit) => digit * 10 ** power >= rough) ?? 10) * 10 ** power;
  const first = Math.ceil(low / step);
  // One label gives no scale, so a small plot takes the next finer step.
  if (Math.floor(high / step) <= first && most < 8)
    return ticks({ title: "", range: [low, high], powers, whole }, Math.max(most, 2) + 1);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => {
    const value = (first + i) * step;
    const decimals = -Math.floor(Math.log10(step) + 1e-9);
    return { value, label: powers ? `10${superscript(value)}` : pretty(value, decimals) };
  });
}

/** A sized, themed drawing surface that is told when it must be painted afresh. */
export class Surface {
  /** Canvas pixels in a CSS pixel, while a picture is being saved. */
  static sharpness = 0;

  /** @param {Element} parent @param {() => void} redraw */
  constructor(parent, redraw) {
    this.box = add(parent, "div", { class: "lab-plot" });
    this.back = add(this.box, "canvas", { role: "img" });
    this.front = add(this.box, "canvas", { "aria-hidden": "true" });
    this.redraw = redraw;
    this.stale = true;
    this.width = this.height = 0;
    /** Pixels in one "point" of a mark: marks and type grow together in present mode. */
    this.unit = 1;
    this.font = "";
    /** @type {Record<string, string>} */
    this.colours = {};
    new ResizeObserver(() => this.repaint()).observe(this.box);
    this.box.addEventListener("repaint", () => this.repaint());
  }

  repaint() {
    this.stale = true;
    this.redraw();
  }

  /** @param {string} description */
  describe(description) {
    this.back.setAttribute("aria-label", description);
    this.stale = true;
  }

  measure() {
    const style = getComputedStyle(this.box);
    this.width = this.box.clientWidth;
    this.height = this.box.clientHeight;
    this.unit = parseFloat(style.fontSize) / 14;
    this.font = `${style.fontSize} ${style.fontFamily}`;
    for (const name of ["data", "yours", "best", "truth", "other", "picked"]) {
      this.colours[name] = style.getPropertyValue(`--lab-${name}`);
    }
    this.colours.text = style.color;
    this.colours.paper = style.caretColor; // The style sheet puts it there, to be resolved.
    const [width, height] = [this.width, this.height].map((at) => Math.round(at * this.sharpness));
    for (const canvas of [this.back, this.front]) {
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
    }
    this.stale = false;
  }

  get sharpness() {
    return Surface.sharpness || Math.min(devicePixelRatio, 2);
  }

  /** A cleared canvas that is drawn on in CSS pixels. @param {HTMLCanvasElement} canvas */
  pen(canvas) {
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    pen.setTransform(this.sharpness, 0, 0, this.sharpness, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    pen.font = this.font;
    pen.lineJoin = "round";
    return pen;
  }

  /** Where an event is, in CSS pixels from the top left. @param {MouseEvent} event */
  locate(event) {
    const corner = this.box.getBoundingClientRect();
    return [event.clientX - corner.left, event.clientY - corner.top];
  }
}

export class Plot extends Surface {
  /** @type {Axis} */
  x = { title: "", range: [0, 1] };
  /** @type {Axis} */
  y = { title: "", range: [0, 1] };
  /** Whether a unit is as long across as up, so that a round bowl looks round. */
  equal = false;
  /** @type {number | null} the width over the height of the area inside the axes, if it is fixed */
  shape = null;
  /** The least room left of the axes, in ems. */
  gutter = 0;
  /** The axes to draw now, which may be on their way to the `wanted` ones. */
  asked = { x: this.x, y: this.y };
  wanted = this.asked;
  /** @type {{x: Axis, y: Axis, since: number} | null} */
  gliding = null;
  left = 0;
  right = 1;
  top = 0;
  bottom = 1;

  /** @param {Axis} x @param {Axis} y @param {string} description */
  setAxes(x, y, description) {
    const [before, held] = [this.asked, Slider.held];
    this.wanted = { x, y };
    /** @param {Axis} old @param {Axis} axis */
    const kept = (old, axis) =>
      this.width && old.title === axis.title && old.powers === axis.powers && !axis.follows
        ? { ...axis, range: old.range }
        : axis;
    this.asked = { x: kept(before.x, x), y: kept(before.y, y) };
    this.gliding = null;
    if (held) held.then(() => this.glide());
    else this.glide();
    Object.assign(this, this.asked);
    this.describe(description);
  }

  glide() {
    const ranges = (/** @type {{x: Axis, y: Axis}} */ { x, y }) => String([x.range, y.range]);
    if (this.gliding || ranges(this.asked) === ranges(this.wanted)) return;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.gliding = { ...this.asked, since: calm ? -Infinity : performance.now() };
    this.box.dataset.moving = "";
    this.redraw();
  }

  /** Move the axes on towards the wanted ones. */
  advance() {
    if (!this.gliding) return void delete this.box.dataset.moving;
    const { x, y, since } = this.gliding;
    const left = (1 - Math.min((performance.now() - since) / GLIDE_MS, 1)) ** 2;
    /** @param {Axis} from @param {Axis} to */
    const between = (from, to) => ({
      ...to,
      range: to.range.map((end, i) => end + left * (from.range[i] - end)),
    });
    this.asked = { x: between(x, this.wanted.x), y: between(y, this.wanted.y) };
    Object.assign(this, this.asked);
    if (!left) this.gliding = null;
    this.repaint();
  }

  /** @param {number | null} shape */
  setShape(shape) {
    this.shape = shape;
    this.box.classList.toggle("lab-fixed-shape", Boolean(shape));
    this.box.style.aspectRatio = String(shape ?? "");
  }

  /** @param {number} x */
  px(x) {
    return this.left + shareOf(this.x, x) * (this.right - this.left);
  }

  /** @param {number} y */
  py(y) {
    return this.bottom - shareOf(this.y, y) * (this.bottom - this.top);
  }

  /** The values at a pixel. @param {number} px @param {number} py */
  valuesAt(px, py) {
    const across = (px - this.left) / (this.right - this.left);
    const up = (this.bottom - py) / (this.bottom - this.top);
    return [along(this.x, across), along(this.y, up)];
  }

  /** The pixel inside the axes that is nearest to a point. @param {number} x @param {number} y */
  inside(x, y) {
    return [clamp(this.px(x), this.left, this.right), clamp(this.py(y), this.top, this.bottom)];
  }

  /** @param {(pen: Pen) => void} still @param {(pen: Pen) => void} moving */
  paint(still, moving) {
    this.advance();
    if (this.box.hidden) return;
    if (this.stale) {
      this.measure();
      if (this.width < 60 || this.height < 40) return;
      const pen = this.pen(this.back);
      this.drawAxes(pen);
      this.clipped(pen, still);
    }
    this.clipped(this.pen(this.front), moving);
  }

  /** @param {Pen} pen @param {(pen: Pen) => void} draw */
  clipped(pen, draw) {
    pen.save();
    pen.beginPath();
    pen.rect(this.left, this.top, this.right - this.left, this.bottom - this.top);
    pen.clip();
    draw(pen);
    pen.restore();
  }

  equalise() {
    const axes = [this.asked.x, this.asked.y];
    const pixels = [this.right - this.left, this.bottom - this.top];
    const perPixel = Math.max(...axes.map(({ range }, i) => (range[1] - range[0]) / pixels[i]));
    [this.x, this.y] = axes.map((axis, i) => ({
      ...axis,
      range: [-0.5, 0.5].map((side) => along(axis, 0.5) + side * perPixel * pixels[i]),
    }));
  }

  /** @param {Pen} pen */
  drawAxes(pen) {
    const em = 14 * this.unit;
    const widest = (/** @type {{label: string}[]} */ all) =>
      Math.max(em, ...all.map(({ label }) => pen.measureText(label).width));
    this.top = 0.6 * em;
    this.bottom =
      this.height - ((this.x.ticks?.length === 0 ? 0.5 : 1.7) + (this.x.title ? 1.3 : 0)) * em;
    this.right = this.width - 0.8 * em;
    const rows = (this.bottom - this.top) / (2.8 * em);
    const room = Math.min(widest(ticks(this.asked.y, rows)), 0.42 * this.width);
    const beside = (this.y.title ? 2 : 0.6) + (this.equal ? 0.8 : 0);
    this.left = Math.max(room + beside * em, this.gutter * em);
    if (this.shape) {
      const width = Math.min(this.right - this.left, this.shape * (this.bottom - this.top));
      this.right = this.left + width;
      this.top = this.bottom - width / this.shape;
    }
    if (this.equal) this.equalise();
    const up = ticks(this.y, rows);
    const across = ticks(this.x, (this.right - this.left) / (widest(ticks(this.x, 6)) + 2.2 * em));

    pen.fillStyle = "rgba(128, 135, 145, 0.2)";
    for (const { value } of up) pen.fillRect(this.left, this.py(value), this.right - this.left, 1);
    for (const { value } of across)
      pen.fillRect(this.px(value), this.top, 1, this.bottom - this.top);
    pen.fillStyle = this.colours.text;
    pen.textBaseline = "middle";
    pen.textAlign = "right";
    for (const { value, label } of up) {
      const text = this.y.ticks ? shortened(pen, label, room) : label;
      pen.fillText(text, this.left - 0.4 * em, this.py(value));
    }
    pen.textAlign = "center";
    for (const { value, label } of across) {
      const last = this.width - pen.measureText(label).width / 2;
      pen.fillText(label, Math.min(this.px(value), last), this.bottom + 0.9 * em);
    }
    drawTitle(pen, this.x.title, [this.left, this.right], [0, this.width], this.height - 0.7 * em);
    pen.save();
    pen.rotate(-Math.PI / 2);
    drawTitle(pen, this.y.title, [-this.bottom, -this.top], [-this.height, 0], 0.65 * em);
    pen.restore();
  }
}

/** Words cut in the middle to fit, since a name's end often holds its unit. @param {Pen} pen @param {string} text @param {number} room */
function shortened(pen, text, room) {
  let cut = text;
  for (let kept = Math.min(text.length >> 1, 60); kept && pen.measureText(cut).width > room; kept--)
    cut = `${text.slice(0, kept)}…${text.slice(-kept)}`;
  return cut;
}

/**
 * An axis's title, centred on it if that fits. A long one is narrowed before it is cut.
 * @param {Pen} pen @param {string} title @param {number[]} ends @param {number[]} edges @param {number} at
 */
function drawTitle(pen, title, ends, [first, last], at) {
  const text = shortened(pen, title, 1.35 * (last - first));
  const half = Math.min(pen.measureText(text).width, last - first) / 2;
  pen.fillText(text, clamp((ends[0] + ends[1]) / 2, first + half, last - half), at, last - first);
}

/** How far along an axis a value lies, from 0 to 1. @param {Axis} axis @param {number} value */
export function shareOf({ range: [low, high] }, value) {
  return (value - low) / (high - low);
}

/** The value a share of the way along an axis. @param {Axis} axis @param {number} share */
export function along({ range: [low, high] }, share) {
  return low + share * (high - low);
}
