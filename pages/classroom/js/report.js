// The class's report on the host's screen, and its files.

import { copy } from "../../pictures/js/copy.js";
import { add, button, write } from "../../pictures/js/dom.js";
import { Refusal, ask, breathe } from "./connection.js";
import { count } from "./words.js";

const PATIENT = { patience: 60000 };

/** @param {string} api @param {string} name */
export async function download(api, name) {
  const href = URL.createObjectURL(await ask(`${api}/report/${name}`, undefined, PATIENT));
  const file = `class-${api.split("/").pop()}-${name}`;
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {unknown} error */
export const why = (error) =>
  error instanceof Refusal ? error.message : "The server did not answer. Try again.";

/** @param {Element} parent @param {string} heading @param {string[]} sentences */
function findings(parent, heading, sentences) {
  if (!sentences.length) return;
  add(parent, "h4", {}, heading);
  const list = add(parent, "ul");
  for (const each of sentences) add(list, "li", {}, each);
}

/** @param {Element} parent @param {any} step */
function section(parent, { title, chapter, question, lost, votes }) {
  const box = add(parent, "section");
  add(add(box, "h2", {}, title || chapter), "small", {}, title ? ` ${chapter}` : "");
  if (question) add(box, "p", {}, question);
  const row = add(box, "div");
  for (const { name, answers, right, rightText, ownNumbers, mistakes, given } of votes) {
    const vote = add(row, "div");
    add(
      vote,
      "h3",
      {},
      `${name}${ownNumbers ? ", on new numbers" : ""}: ${count(answers, "answer")}`,
    );
    if (rightText) add(vote, "b", { class: "lab-best", style: `--share: ${right}` }, rightText);
    findings(vote, "Mistakes", mistakes);
    findings(add(vote, "div", { class: "lab-given" }), "Answers", given);
  }
  if (lost) add(box, "p", { class: "lab-class-lost" }, `${lost} tapped “I'm lost”.`);
}

export class Report {
  /** @param {string} api @param {string} link */
  constructor(api, link) {
    this.api = api;
    this.box = Object.assign(document.createElement("div"), {
      className: "lab-class-report",
      tabIndex: 0,
    });
    this.box.dataset.testid = "class-report";
    this.heading = add(this.box, "h1");
    this.about = add(this.box, "p");
    this.actions = add(this.box, "div", { class: "lab-course-row" });
    this.problem = add(this.box, "p", { role: "alert" });
    const failed = (/** @type {unknown} */ error) => write(this.problem, why(error));
    for (const [label, name] of [
      ["Download the report as CSV", "summary.csv"],
      ["Download every answer as CSV", "answers.csv"],
    ])
      button(this.actions, label, () => download(api, name).catch(failed));
    const copier = button(this.actions, "Copy the students’ link", () =>
      copy(link).then(
        () => write(copier, "Link copied"),
        () => write(this.problem, link),
      ),
    );
    this.steps = add(this.box, "div");
    this.shown = "";
    this.wanted = this.refreshing = false;
  }

  /** Calls that come while one is on its way are answered by one more, after a pause. */
  async refresh() {
    this.wanted = true;
    if (this.refreshing) return;
    this.refreshing = true;
    while (this.wanted) {
      this.wanted = false;
      await this.fetch();
      await breathe();
    }
    this.refreshing = false;
  }

  async fetch() {
    try {
      const steps = await ask(`${this.api}/report/summary`, undefined, PATIENT);
      write(this.problem, steps.length ? "" : "Nobody has answered yet.");
      if (JSON.stringify(steps) === this.shown) return;
      this.shown = JSON.stringify(steps);
      this.steps.replaceChildren();
      for (const each of steps) section(this.steps, each);
    } catch (error) {
      write(this.problem, why(error));
    }
  }
}
