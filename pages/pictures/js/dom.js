// The small HTML parts of a widget: readouts, buttons and sliders.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {Record<string, string>} attributes
 */
export function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  parent.append(element);
  return element;
}

/** Touch the page only when the words change. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent === text) return;
  // A new node would make the browser check each `:has()` above it.
  const only = element.childNodes.length === 1 && element.firstChild;
  if (text && only instanceof Text) only.data = text;
  else element.textContent = text;
}

/** A number in large type under its label. `colour` names a palette entry for its key. */
export class Readout {
  /** @param {Element} row @param {string} label */
  constructor(row, label, { id = "", colour = "" } = {}) {
    this.box = add(row, "div", { class: `lab-number ${colour && `lab-key lab-${colour}`}` });
    this.label = add(this.box, "span", {}, label);
    this.value = add(this.box, "b", id ? { "data-testid": id } : {});
  }

  /** @param {string | null} text null hides the readout */
  show(text) {
    this.box.hidden = text === null;
    if (text === null || text === this.value.textContent) return;
    // The style sheet draws commas between the groups, so the text stays a plain number.
    const [first, ...groups] = /^-?\d{5}/.test(text)
      ? text.split(/\B(?=(?:\d{3})+(?:\.|$))(?<!\.\d*)/)
      : [text];
    this.value.textContent = first;
    for (const group of groups) add(this.value, "i", {}, group);
  }
}

/** @param {Element} parent @param {string} text @param {() => void} press */
export function button(parent, text, press, name = "") {
  const element = add(parent, "button", name ? { "aria-label": name, title: name } : {}, text);
  element.type = "button";
  element.onclick = press;
  return element;
}

/** A run of key presses counts as one gesture, which ends this many milliseconds after the last. */
const KEY_PAUSE = 400;

/** The one style of slider. It reports every move, and its position runs from 0 to `steps`. */
export class Slider {
  /** @type {Promise<void> | null} while any slider is held, the moment of its release */
  static held = null;

  /** @param {Element} parent @param {(position: number) => void} move */
  constructor(parent, move, release = () => {}) {
    this.box = add(parent, "div", { class: "lab-slider" });
    this.label = add(this.box, "span", { "aria-hidden": "true" });
    this.value = add(this.box, "b", { "aria-hidden": "true" });
    this.input = add(this.box, "input", { type: "range", min: "0" });
    /** @type {(() => void) | null} ends this slider's gesture */
    this.letGo = null;
    let [keyed, pause] = [false, 0];
    const end = () => {
      clearTimeout(pause);
      keyed = false;
      delete this.box.dataset.moving;
      if (!this.letGo) return;
      this.letGo();
      this.letGo = Slider.held = null;
      release();
    };
    this.input.onkeydown = () => void (keyed = true);
    this.input.onpointerdown = () => void (keyed = false);
    this.input.oninput = () => {
      if (!this.letGo) Slider.held = new Promise((done) => (this.letGo = done));
      this.fill();
      move(this.input.valueAsNumber);
      if (!keyed) return;
      this.box.dataset.moving = "";
      clearTimeout(pause);
      pause = setTimeout(end, KEY_PAUSE);
    };
    this.input.onchange = () => keyed || end();
    for (const name of ["pointerup", "touchend", "touchcancel", "blur"])
      this.input.addEventListener(name, end);
  }

  /**
   * @param {string} label @param {number} position @param {number} steps
   * @param {string} value the value in words, which is shown and spoken
   */
  show(label, position, steps, value) {
    write(this.label, label);
    write(this.value, value);
    this.input.max = String(steps);
    this.input.value = String(position);
    this.input.setAttribute("aria-label", label);
    this.input.setAttribute("aria-valuetext", value);
    this.fill();
  }

  fill() {
    const share = this.input.valueAsNumber / (Number(this.input.max) || 1);
    this.input.style.setProperty("--filled", String(share));
  }
}

/** Hand the student a file. @param {Blob} content @param {string} name */
export function saveAs(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
