// The end of the course: what is mastered, and the missed questions again.

import { add, button } from "../../pictures/js/dom.js";
import { count, standing } from "./outline.js";

/** @param {HTMLElement} page @param {import("./course.js").Course} course */
export function results(page, course) {
  const { groups, progress } = course.run;
  const work = progress.read();
  const { right, questions, missed } = standing(course.run.steps, work);
  add(page, "h1", { tabindex: "-1" }, "What you have mastered");
  const score = `You have ${right} of ${count(questions, "question")} right.`;
  add(page, "p", { "data-testid": "course-score" }, score);
  if (missed.some(({ varies }) => varies))
    add(page, "p", {}, "What you missed or skipped comes back with new numbers.");
  const row = add(page, "div", { class: "lab-course-row" });
  if (missed.length) {
    const again = `Try the ${missed.length > 1 ? `${missed.length} missed questions` : "missed question"} again`;
    button(row, again, () => course.review(missed)).className = "lab-main";
  }
  course.link(row, "", "All chapters");

  const list = add(page, "ul", { class: "lab-mastery" });
  for (const { title, steps } of groups) {
    const here = standing(steps, work);
    const item = add(list, "li", { class: here.mastered ? "lab-mastered" : "" });
    add(item, "b", {}, title);
    const part = here.questions ? `${here.right} of ${here.questions} right` : "Begun";
    add(item, "span", {}, here.mastered ? "✓ Mastered" : here.seen ? part : "Not begun");
    if (!here.missed.length) continue;
    const names = here.missed.map((each) => each.title).filter((each) => each && each !== title);
    add(item, "small", {}, names.join(" · "));
    button(item, "Try again", () => course.review(here.missed), `Try again: ${title}`);
  }
  button(add(page, "p"), "Start over", () => {
    if (!confirm("Forget all of these answers and this progress?")) return;
    progress.clear();
    course.walk.forget();
    course.go("");
  });
}
