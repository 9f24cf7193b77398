// A compiled step's shapes, and the differences that its frames are stored as.

/**
 * @typedef {object} Screen its HTML was made safe by Python
 * @property {string} say
 * @property {import("../../pictures/js/picture.js").Picture | null} picture
 * @property {string[]} formulas
 * @property {string} code
 * @property {string} done
 * @property {import("./marking.js").Goal | null} goal a line that earns `done`
 */
/**
 * @typedef {object} Control
 * @property {"slider" | "tap" | "buttons" | "lines"} kind
 * @property {number} start
 * @property {string} [setting]
 * @property {string} label
 * @property {number[]} values
 * @property {string[]} texts
 */
/** @typedef {{screen: Screen, frames: any[], control: Control | null}} Stage */
/**
 * @typedef {object} Asked
 * @property {string} id
 * @property {string} title
 * @property {number} variant
 * @property {string | null} explore
 * @property {boolean} keepLine
 * @property {string[]} scripts
 * @property {Stage} stage
 * @property {any} question
 * @property {Record<string, string>} glyphs
 */
/** @typedef {{asked: Asked, key: any}} Compiled */

/** Applies what `stages.difference` wrote. @param {any} old @param {any} difference @returns {any} */
export function patched(old, difference) {
  if (Array.isArray(difference)) return difference[0];
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, inner] of Object.entries(difference)) copy[key] = patched(old[key], inner);
  return copy;
}

/** A question that is answered blind has a control but only its first frame.
 * @param {Stage} stage @param {number} position @returns {Screen} */
export function screenAt({ screen, frames }, position) {
  return patched(screen, frames[position] ?? {});
}

/** The position of the value that is nearest. @param {number[]} values @param {number} value */
export function nearest(values, value) {
  const gaps = values.map((each) => Math.abs(each - value));
  return gaps.indexOf(Math.min(...gaps));
}

/** A picture's parts, out of their rows. @param {{parts: any[]} | null} picture @returns {any[]} */
export function partsOf(picture) {
  return (picture?.parts ?? []).flatMap((part) => (part.parts ? partsOf(part) : [part]));
}

/** A copy with each part changed.
 * @template {{parts: any[]}} P @param {P} picture @param {(part: any) => any} change @returns {P} */
export function mapParts(picture, change) {
  const parts = picture.parts.map((part) => (part.parts ? mapParts(part, change) : change(part)));
  return { ...picture, parts };
}

/** The reverse of `unpack` in host.js. @param {number[]} values */
export function pack(values) {
  const bytes = new Uint8Array(Float64Array.from(values).buffer);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
