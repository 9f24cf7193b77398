// Where a choice is made or a number is typed.

import { add, button, write } from "../../pictures/js/dom.js";
import { LONGEST, echoed, readNumber } from "./typed.js";

const SHORT_CHOICE = 14;
const WAYS = new Map(Object.entries({ ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }));

export class QuestionView {
  /** @param {Element} parent @param {() => void} changed @param {() => void} submit */
  constructor(parent, changed, submit) {
    this.box = add(parent, "div", { class: "lab-step-question" });
    this.changed = changed;
    this.submit = submit;
    /** @type {HTMLButtonElement[]} by their ids */
    this.choices = [];
    /** @type {HTMLInputElement | null} */
    this.input = null;
    /** @type {number | null} */
    this.value = null;
  }

  /** @param {any} question @param {number | null} value */
  show(question, value) {
    this.box.replaceChildren();
    Object.assign(this, { choices: [], input: null, value });
    if (question?.kind === "choice") this.offer(question.choices);
    else if (question?.kind === "number" && !question.using) this.field(question);
  }

  /** @param {{id: number, html: string, text: string}[]} choices */
  offer(choices) {
    const group = add(this.box, "div", { role: "radiogroup", "aria-label": "Your answer" });
    group.classList.toggle(
      "lab-brief",
      choices.every(({ text }) => text.length <= SHORT_CHOICE),
    );
    choices.forEach(({ id, html }, place) => {
      const radio = button(group, "", () => this.choose(id));
      radio.setAttribute("role", "radio");
      radio.dataset.choice = String(id);
      add(radio, "i", { "aria-hidden": "true", "data-letter": String.fromCharCode(65 + place) });
      add(radio, "span").innerHTML = html;
      radio.onkeydown = (event) => {
        const way = WAYS.get(event.key);
        const confirms = event.key === "Enter" && this.value === id;
        if (way || confirms) event.preventDefault();
        if (confirms) this.submit();
        if (!way) return;
        const next = choices[(place + way + choices.length) % choices.length].id;
        this.choose(next);
        this.choices[next].focus();
      };
      this.choices[id] = radio;
    });
    this.check();
  }

  /** @param {number} id */
  choose(id) {
    this.value = id;
    this.check();
    this.changed();
  }

  check() {
    const reached = this.choices[this.value ?? -1] ?? this.box.querySelector("[role=radio]");
    this.choices.forEach((radio, id) => {
      radio.setAttribute("aria-checked", String(id === this.value));
      radio.tabIndex = radio === reached ? 0 : -1;
    });
  }

  /** @param {{label: string, unit: string, precision: string, decimals: number | null}} question */
  field(question) {
    const { label, unit, precision } = question;
    const row = add(this.box, "div", { class: "lab-step-field" });
    const named = add(row, "label");
    add(add(named, "span", {}, label), "small", {}, ` (${precision})`);
    const frame = add(named, "div");
    if (unit === "$") add(frame, "span", {}, unit);
    const input = add(frame, "input", { type: "text", inputmode: "decimal", autocomplete: "off" });
    if (unit && unit !== "$") add(frame, "span", {}, unit);
    // A phone's number pad may have no minus sign.
    const negate = () => {
      input.value = /^\s*[-−]/.test(input.value) ? input.value.trim().slice(1) : `−${input.value}`;
      input.focus();
      read();
    };
    button(row, "±", negate, "Change the sign");
    const echo = add(this.box, "small", { class: "lab-step-echo" });
    const read = () => {
      this.value = readNumber(input.value, question);
      const differs = this.value !== null && /[,/]|\d\.\d{3}$/.test(input.value);
      const understood = differs ? echoed(Number(this.value)) : "";
      write(echo, understood && understood !== input.value ? `Read as ${understood}` : "");
      this.changed();
    };
    Object.assign(input, { maxLength: LONGEST, value: this.value ?? "", enterKeyHint: "done" });
    input.oninput = read;
    input.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // Or the same press would land on the button that takes the focus.
      this.submit();
    };
    this.input = input;
  }

  /** @param {boolean} closed @param {number | undefined} right the right choice, once it is known */
  settle(closed, right) {
    for (const each of this.box.querySelectorAll("button, input"))
      each.toggleAttribute("disabled", closed);
    this.choices.forEach((radio, id) => {
      const wrong = id === this.value ? "wrong" : "other";
      radio.dataset.mark = right === undefined ? "" : id === right ? "right" : wrong;
    });
  }
}
