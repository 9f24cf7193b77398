// Looks an answer up in a key, as marking.py does.

/** @typedef {{right: boolean, mistake: string, reply: string}} Mark */
/** @typedef {number | number[]} Answer a choice's id, a number, or a line as [bias, weight] */
/** @typedef {{answer: number[], centre: number, spread: number, leeway: number}} Goal */

/** @param {any} key @param {any} answer @returns {Mark | null} null if it is no answer */
export function mark(key, answer) {
  if (key.kind === "line") return Array.isArray(answer) ? key.marks[fault(key, answer)] : null;
  if (!Number.isFinite(answer)) return null;
  if (key.kind === "choice") return key.marks[answer] ?? null;
  const holds = (/** @type {any[]} */ [low, high]) =>
    (low ?? -Infinity) <= answer && answer <= (high ?? Infinity);
  return key.bands.find(holds)[2];
}

/** @param {Goal} goal @param {number[]} line */
export function fault({ answer: [bestBias, bestWeight], centre, spread, leeway }, [bias, weight]) {
  const tilt = (weight - bestWeight) * spread;
  const shift = bias - bestBias + (weight - bestWeight) * centre;
  if (Math.hypot(tilt, shift) <= leeway) return "right";
  if (Math.abs(shift) > Math.abs(tilt)) return shift > 0 ? "too_high" : "too_low";
  if (weight * bestWeight < 0) return "wrong_way";
  return Math.abs(weight) > Math.abs(bestWeight) ? "too_steep" : "too_flat";
}
