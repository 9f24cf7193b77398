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
  if (element.textContent !== text) element.textContent = text;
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

/** A slider that reports every move, unlike Streamlit's. Its position runs from 0 to `steps`. */
export class Slider {
  /** @param {Element} parent @param {(position: number) => void} move */
  constructor(parent, move, release = () => {}) {
    this.box = add(parent, "label", { class: "lab-slider" });
    this.label = add(this.box, "span");
    this.input = add(this.box, "input", { type: "range", min: "0" });
    this.input.oninput = () => move(this.input.valueAsNumber);
    this.input.onchange = release;
  }

  /** @param {string} label @param {number} position @param {number} steps @param {string} spoken */
  show(label, position, steps, spoken) {
    write(this.label, label);
    this.input.max = String(steps);
    this.input.value = String(position);
    this.input.setAttribute("aria-valuetext", spoken);
  }
}
