// The course's first screen: where to go on, and every chapter with the student's progress.

import { add, button } from "../../pictures/js/dom.js";
import { chaptersOf, count, standing } from "./outline.js";

/** @typedef {import("./course.js").Course} Course */

/** @param {HTMLElement} page @param {Course} course */
export function contents(page, course) {
  const { outline, work } = course;
  const steps = chaptersOf(outline).flatMap((chapter) => chapter.steps);
  const { seen, right, questions } = standing(steps, work);
  const last = steps.find(({ id }) => id === work.last);
  add(page, "h1", { tabindex: "-1" }, outline.title);
  const size = `${count(steps.length, "short step")} and ${count(questions, "question")}.`;
  const sofar = `You have seen ${seen} of ${count(steps.length, "step")}, and have ${right} of ${count(questions, "question")} right.`;
  add(page, "p", {}, seen ? sofar : `${size} Your progress stays in this browser.`);
  const row = add(page, "div", { class: "lab-course-row" });
  const go = button(row, last ? "Continue" : "Start", () => course.go((last ?? steps[0]).id));
  go.className = "lab-main";
  course.walk.fetch(course.run.items([last ?? steps[0]])[0]);
  if (last) add(row, "span", {}, last.title);
  if (seen) course.link(row, "results", "Your results");

  for (const { title, chapters } of outline.lectures) {
    if (title !== outline.title) add(page, "h2", {}, title);
    const list = add(page, "ol", { class: "lab-chapters" });
    chapters.forEach((chapter, i) => chapterCard(add(list, "li"), chapter, i + 1, course));
  }
  if (!outline.practice) return;
  add(page, "h2", {}, "Practice");
  add(
    add(page, "p"),
    "a",
    { href: "practice.html" },
    "Exercises, in sets with numbers of their own",
  );
}

/** @param {HTMLElement} card @param {import("./outline.js").Chapter} chapter @param {number} number @param {Course} course */
function chapterCard(card, { title, summary, optional, steps }, number, course) {
  const { seen, mastered } = standing(steps, course.work);
  const unseen = steps.find(({ id }) => !course.work.seen[id]) ?? steps[0];
  const badge = add(card, "i", { "aria-hidden": "true" }, mastered ? "✓" : String(number));
  badge.style.setProperty("--share", String(seen / steps.length));
  card.classList.toggle("lab-mastered", mastered);
  const words = add(card, "div");
  course.link(words, unseen.id, optional ? `${title} (optional)` : title);
  if (summary) add(words, "p", {}, summary);
  const fold = add(words, "details");
  const progress = seen
    ? `${seen} of ${count(steps.length, "step")} seen`
    : count(steps.length, "step");
  add(fold, "summary", {}, mastered ? `${progress}, mastered` : progress);
  const list = add(fold, "ol");
  steps.forEach(({ id, title: name }, i) => {
    const [item, attempt] = [add(list, "li"), course.work.answers[id]];
    course.link(item, id, name || `Step ${i + 1}`);
    if (attempt) add(item, "small", {}, attempt.right ? " right" : " missed");
  });
}
