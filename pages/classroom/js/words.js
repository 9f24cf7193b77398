// Counts and times in a sentence.

/** @param {number} amount @param {string} noun */
export function count(amount, noun) {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A moment, on this device's clock. @param {number} seconds since 1970 */
export function when(seconds) {
  return new Date(1000 * seconds).toLocaleString("en-GB", {
    ...{ weekday: "short", day: "numeric", month: "short" },
    ...{ hour: "2-digit", minute: "2-digit" },
  });
}

/** @param {{mode: string, due: number}} screen */
export function isOver({ mode, due }) {
  return mode === "ended" || (mode === "homework" && due <= Date.now() / 1000);
}
