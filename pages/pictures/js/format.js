// Numbers as a widget writes them.

/** @typedef {import("./maths.js").Line} Line */
/** @typedef {{bias: number, weight: number, error: number}} Decimals */

/** Plain digits that a program can read too. @param {number} value @param {number} decimals */
export function fixed(value, decimals) {
  if (Math.abs(value) >= 1e12 || decimals > 8) return value ? value.toExponential(3) : "0";
  return value.toFixed(Math.max(decimals, 0)).replace(/^-(?=[0.]*$)/, "");
}

/** With a real minus sign and grouped thousands. @param {number} value @param {number} decimals */
export function pretty(value, decimals) {
  const digits = fixed(value, decimals).replace("-", "−");
  if (Math.abs(value) < 1e4 || digits.includes("e")) return digits;
  return digits.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** Three significant digits. @param {number} value */
export function brief(value) {
  return pretty(value, value ? 2 - Math.floor(Math.log10(Math.abs(value))) : 0);
}

/** A later term of a sum. @param {string} digits */
export function signed(digits) {
  return digits.startsWith("−") ? `− ${digits.slice(1)}` : `+ ${digits}`;
}

/** @param {Line} line @param {Decimals} decimals */
export function equation(line, decimals) {
  return `ŷ = ${pretty(line.bias, decimals.bias)} ${signed(pretty(line.weight, decimals.weight))}x`;
}

/** @param {number} power */
export function superscript(power) {
  return [...String(power)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻").join("");
}

/** @param {number} value @param {number} decimals */
export function round(value, decimals) {
  return Number((Math.round(value * 10 ** decimals) / 10 ** decimals).toPrecision(15));
}
