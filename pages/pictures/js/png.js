// Saves a picture as a PNG for a slide, by painting what the page shows: boxes, canvases and words.

import { saveAs } from "./dom.js";
import { Surface } from "./plot.js";

/** The picture is scaled to fit a full-HD slide. */
const SLIDE = [1920, 1080];
const MARGIN = 16;
const LEFT_OUT = "button, select, input, .lab-player, .lab-slider, .lab-unseen, .lab-picker";

/** @typedef {CanvasRenderingContext2D} Pen */

/** A box's background and borders. @param {Pen} pen @param {CSSStyleDeclaration} style @param {DOMRect} box */
function paintBox(pen, style, { x, y, width, height }) {
  pen.fillStyle = style.backgroundColor;
  pen.beginPath();
  const round = style.borderRadius.endsWith("%") ? width / 2 : parseFloat(style.borderRadius) || 0;
  pen.roundRect(x, y, width, height, round);
  pen.fill();
  const sides = {
    top: [0, 0, 1, 0],
    bottom: [0, 1, 1, 1],
    left: [0, 0, 0, 1],
    right: [1, 0, 1, 1],
  };
  for (const [side, [x1, y1, x2, y2]] of Object.entries(sides)) {
    const border = (/** @type {string} */ part) => style.getPropertyValue(`border-${side}-${part}`);
    if (!parseFloat(border("width"))) continue;
    pen.lineWidth = parseFloat(border("width"));
    pen.strokeStyle = border("color");
    pen.setLineDash(border("style") === "solid" ? [] : [4, 3]);
    pen.beginPath();
    pen.moveTo(x + x1 * width, y + y1 * height);
    pen.lineTo(x + x2 * width, y + y2 * height);
    pen.stroke();
  }
}

/** @param {Pen} pen @param {CSSStyleDeclaration} style @param {string} text @param {DOMRect} box */
function paintText(pen, style, text, box) {
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  pen.fillText(text, box.left, box.top + pen.measureText(text).fontBoundingBoxAscent);
}

/** What the style sheet puts before an element: a legend's key, or a comma. @param {Pen} pen @param {Element} element */
function paintBefore(pen, element) {
  const style = getComputedStyle(element, "::before");
  const [box] = element.getClientRects();
  if (style.content === "none" || !box) return;
  if (style.content !== '""') return paintText(pen, style, style.content.slice(1, -1), box);
  const [width, height] = [style.width, style.height].map(parseFloat);
  const middle = box.top + 0.7 * parseFloat(style.fontSize);
  paintBox(pen, style, new DOMRect(box.left, middle - height / 2, width, height));
}

/** @param {Pen} pen @param {Element} element */
async function paint(pen, element) {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  if (element.matches(LEFT_OUT) || style.display === "none" || style.visibility === "hidden")
    return;
  if (element instanceof HTMLCanvasElement || element instanceof SVGSVGElement) {
    const image = element instanceof SVGSVGElement ? await asImage(element) : element;
    if (image.width && image.height) pen.drawImage(image, box.x, box.y, box.width, box.height);
    return;
  }
  paintBox(pen, style, box);
  paintBefore(pen, element);
  const range = new Range();
  for (const child of element.childNodes) {
    if (child instanceof Element) await paint(pen, child);
    if (!(child instanceof Text)) continue;
    for (const word of child.data.matchAll(/[^\s_-]+[_-]*|[_-]+/g)) {
      range.setStart(child, word.index);
      range.setEnd(child, word.index + word[0].length);
      paintText(pen, style, word[0], range.getBoundingClientRect());
    }
  }
}

/** A drawing, with the looks that the page's style sheet gives its words. @param {SVGSVGElement} svg */
async function asImage(svg) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const texts = copy.querySelectorAll("text");
  svg
    .querySelectorAll("text")
    .forEach((text, i) => (texts[i].style.fill = getComputedStyle(text).fill));
  copy.style.color = getComputedStyle(svg).color;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Have the canvases drawn again with this many pixels to one. @param {Element} root @param {number} sharpness */
async function sharpen(root, sharpness) {
  Surface.sharpness = sharpness;
  for (const plot of root.querySelectorAll(".lab-plot")) plot.dispatchEvent(new Event("repaint"));
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

/**
 * Cautions go with the numbers that they are about. `others` are charts that stand beside the view.
 * @param {import("./picture.js").PictureView} view @param {string} name @param {Element[]} others
 */
export async function save(view, name, others = []) {
  view.root.classList.add("lab-saving");
  const pieces = [view.shown, ...others, view.remarks].filter((each) => each.clientHeight);
  const measured = () => pieces.map((each) => each.getBoundingClientRect());
  const width = Math.max(...measured().map((box) => box.width)) + 2 * MARGIN;
  const height = measured().reduce((sum, box) => sum + box.height + MARGIN / 2, 1.5 * MARGIN);
  const scale = Math.min(SLIDE[0] / width, (height > width ? SLIDE[0] : SLIDE[1]) / height);
  await sharpen(view.root, scale);

  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.fillStyle = getComputedStyle(view.root).caretColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  let top = MARGIN;
  for (const [i, box] of measured().entries()) {
    pen.setTransform(scale, 0, 0, scale, scale * (MARGIN - box.left), scale * (top - box.top));
    await paint(pen, pieces[i]);
    top += box.height + MARGIN / 2;
  }
  view.root.classList.remove("lab-saving");
  await sharpen(view.root, 0);
  canvas.toBlob((image) => image && saveAs(image, `regression-lab-${name}.png`));
}
