// A course as `outline.py` lists it, and where a student stands in it.

/** @typedef {{id: string, title: string, asks: boolean, varies: boolean}} Entry */
/** @typedef {{id: string, title: string, summary: string, optional: boolean, steps: Entry[]}} Chapter */
/**
 * @typedef {object} Outline
 * @property {string} title
 * @property {string} store the name that progress is kept under
 * @property {{title: string, chapters: Chapter[]}[]} lectures
 * @property {number | null} variants how many sets of new numbers there are, if not endless
 * @property {boolean} practice whether practice.html lies beside it
 */

/** @param {Outline} outline */
export const chaptersOf = (outline) => outline.lectures.flatMap(({ chapters }) => chapters);

/** @param {Entry[]} steps @param {import("./progress.js").Work} work */
export function standing(steps, { seen, answers }) {
  const questions = steps.filter(({ asks }) => asks);
  const right = questions.filter(({ id }) => answers[id]?.right).length;
  return {
    seen: steps.filter(({ id }) => seen[id]).length,
    questions: questions.length,
    right,
    /** Wrong or skipped. */
    missed: questions.filter(({ id }) => seen[id] && !answers[id]?.right),
    mastered: questions.length ? right === questions.length : steps.every(({ id }) => seen[id]),
  };
}

/** @param {number} amount @param {string} noun */
export const count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
