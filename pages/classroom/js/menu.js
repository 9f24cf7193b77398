// All that the host can do besides Next and Back. A clicker's blank key opens it and chooses in it.

import { button } from "../../pictures/js/dom.js";
import * as dialogs from "./dialogs.js";
import { isTogether } from "./follower.js";
import { download } from "./report.js";
import { isOver } from "./words.js";

/** @param {import("./host.js").Console} host @returns {[unknown, string, () => unknown][]} when, what, how */
function choices(host) {
  const { screen, asked, steps, spread } = host.state;
  const { mode, phase } = screen;
  const live = mode !== "ended" && mode !== "homework";
  const together = isTogether(screen);
  const pressing =
    (/** @type {string} */ what, more = {}) =>
    () =>
      host.press({ do: what, ...more });
  /** @param {(host: import("./host.js").Console) => void} dialog */
  const opening = (dialog) => () => dialog(host);
  const frame = host.place.querySelector("iframe")?.contentWindow;
  return [
    [mode === "follow", "Pause the phones", pressing("paused")],
    [mode === "paused", "Wake the phones", pressing("follow")],
    [!together, live ? "Call the phones back" : "Go back to the lecture", pressing("follow")],
    [
      frame,
      "Send this view as it is now",
      () => host.press({ do: "away", view: frame?.location.href }),
    ],
    [together && phase && phase !== "settled", "Reveal the answer now", pressing("reveal")],
    [together && steps.length, "Free the phones to go at their own pace", pressing("free")],
    [
      together && asked?.explore,
      "Send the phones to explore this picture",
      pressing("away", { view: asked?.explore }),
    ],
    [true, "Show the QR code large", () => host.lookAt("invitation")],
    [live, "Start a round", pressing("round")],
    [live, "Quick question…", opening(dialogs.quickQuestion)],
    [live, "Send the phones to a lesson…", opening(dialogs.chooseLesson)],
    [live && steps.length, "Go to a step…", opening(dialogs.chooseStep)],
    [spread?.picture, "Download the lines as CSV", () => download(host.api, "lines.csv")],
    [live, "Report so far", () => host.lookAt("report")],
    [true, "Homework…", opening(dialogs.setHomework)],
    [!isOver(screen), "End the class…", opening(dialogs.confirmEnd)],
    [!live, "Delete the class…", opening(dialogs.confirmDelete)],
    [true, "Leave this screen", () => location.assign("class")],
  ];
}

/** @param {import("./host.js").Console} host */
export function openMenu(host) {
  const box = dialogs.dialog(host.root, "Steer the class");
  box.classList.add("lab-class-menu");
  box.onclick = (event) => event.target === box && box.close();
  for (const [offered, label, act] of choices(host))
    if (offered)
      button(box, label, () => {
        box.close();
        host.attempt(act);
      });
}

/** A clicker's press while a dialog is open. @param {HTMLDialogElement} box @param {number} way */
export function pressIn(box, way) {
  const items = box.matches(".lab-class-menu") ? [...box.querySelectorAll("button")] : [];
  const place = items.findIndex((each) => each === document.activeElement) + way;
  if (place < 0 && way < 0) box.close();
  else if (items.length) items[place % items.length].focus();
  else
    box.querySelector("form")?.hasAttribute("data-by-clicker") &&
      box.querySelector("form")?.requestSubmit();
}
