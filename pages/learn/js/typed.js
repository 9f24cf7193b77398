// Numbers as people type them.

export const LONGEST = 40;

const AROUND = /^[^\d=≈~]*[=≈~]|\b(?:about|dollars?|usd)\b|[$%]/g;
const NUMBER = /^([+-]?) ?([0-9., ]*[0-9][.,]?)(?:e([+-]?[0-9]{1,2}))?$/;
const GROUPED = /^([1-9][0-9]{0,2}([., ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?$/;
const UNGROUPED = /^([0-9]*)(?:[.,]([0-9]*))?$/;

/**
 * One number or one fraction, or else null. In "2,770" and "43.399" the mark could be either kind:
 * it groups thousands if the reader's language uses it so and three decimals were not asked for.
 * @param {string} text @param {{unit?: string, decimals?: number | null}} question
 * @param {string} [language] the browser's own by default
 */
export function readNumber(text, { unit = "", decimals = null } = {}, language = undefined) {
  if (text.length > LONGEST) return null;
  const decimalMark = (1.5).toLocaleString(language).includes(",") ? "," : ".";
  const groups = (/** @type {string} */ mark) =>
    decimals !== null && decimals >= 3
      ? false
      : decimals !== null && decimals <= 0
        ? unit === "$" || mark === "," || decimalMark === ","
        : mark === "," && decimalMark === ".";
  const bare = (unit ? text.replace(unit, "") : text).toLowerCase().replace(AROUND, "");
  const parts = bare.replace(/[−–—‐]/g, "-").split("/");
  const [top, bottom = 1, extra] = parts.map((part) => oneNumber(part, groups));
  return extra === undefined && Number.isFinite(top / bottom) ? top / bottom : null;
}

/** @param {string} text @param {(mark: string) => boolean} groups */
function oneNumber(text, groups) {
  const [, sign, digits = "?", power = "0"] =
    NUMBER.exec(text.replace(/[\s’'_]+/g, " ").trim()) ?? [];
  const [grouped, ungrouped] = [GROUPED.exec(digits), UNGROUPED.exec(digits)];
  if (grouped && (!ungrouped || groups(grouped[2])))
    return Number(`${sign}${grouped[1].replaceAll(grouped[2], "")}.${grouped[3] ?? ""}e${power}`);
  return ungrouped ? Number(`${sign}${ungrouped[1]}.${ungrouped[2] ?? ""}e${power}`) : NaN;
}

/** A number as it was understood. @param {number} value */
export function echoed(value, unit = "") {
  const digits = Math.abs(value).toLocaleString("en-US", { maximumSignificantDigits: 10 });
  const amount = unit === "$" ? `$${digits}` : `${digits}${/^%?$/.test(unit) ? "" : " "}${unit}`;
  return value < 0 ? `−${amount}` : amount;
}
