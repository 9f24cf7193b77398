// What fills the host's screen: the step, the invitation, a lesson's page or the report.

import { write } from "../../pictures/js/dom.js";
import { isVoting, lessonFrame, notice } from "./follower.js";
import { isOver, when } from "./words.js";

/** @typedef {import("./host.js").Console} Console */

/** @param {Console} host */
export function paneFor(host) {
  const { screen, asked, title, expires } = host.state;
  const closed = screen.mode === "ended" || screen.mode === "homework";
  if (host.looking === "report" || (closed && !host.looking)) {
    const open =
      screen.due &&
      `Homework ${isOver(screen) ? "closed on" : "is open until"} ${when(screen.due)}.`;
    write(host.report.heading, `Report: ${title}`);
    write(
      host.report.about,
      `${open || ""} The class and its answers are kept until ${when(expires)}.`,
    );
    host.report.refresh();
    return host.report.box;
  }
  if (screen.mode === "away" && !host.looking) return lesson(host, screen.view);
  const gathering = !asked || screen.mode === "free" || (screen.once && isVoting(screen));
  if (!gathering && !host.looking) return host.follower.box;
  const pane = notice(
    screen.mode === "free" ? "Go on at your own pace" : screen.once ? asked.title : title,
  );
  pane.append(host.invitation);
  return pane;
}

/** @param {Console} host @param {string} view */
function lesson(host, view) {
  const frame = lessonFrame(`${view}&present=true`);
  // Once the lesson has been used, the clicker's keys go to its page.
  const pass = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "PageDown" && event.key !== "PageUp") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    window.focus();
    if (!event.repeat) host.step(event.key === "PageDown" ? 1 : -1);
  };
  frame.onload = () => frame.contentWindow?.addEventListener("keydown", pass, true);
  return frame;
}
