// /join: a student's whole part in a class.

import { scriptLoader } from "../../learn/js/scripts.js";
import { add, button, write } from "../../pictures/js/dom.js";
import { Ballots } from "./ballots.js";
import { codeBox } from "./code-box.js";
import { Refusal, ask, insist, listen } from "./connection.js";
import { lessonFrame, notice, present } from "./follower.js";
import { OwnPace } from "./own-pace.js";
import { Voting } from "./voting.js";
import { isOver, when } from "./words.js";

/** Milliseconds for which a problem stays in sight, even if the class moves on. */
const READING = 10000;

class Phone {
  /** @param {HTMLElement} root @param {{code: string, seat: number, answers: any[]}} joined */
  constructor(root, joined) {
    this.root = root;
    this.api = `api/classes/${joined.code}`;
    this.load = scriptLoader("api/scripts/");
    this.ballots = new Ballots(this.api, () => this.show());
    this.voting = new Voting(this.load, this.ballots);
    this.voting.seat = joined.seat;
    /** @type {OwnPace | null} */
    this.alone = null;
    /** @type {any} */
    this.asked = null;
    /** @type {any} */
    this.screen = null;

    const bar = add(root, "div", { class: "lab-class-top" });
    add(bar, "b", {}, joined.code);
    this.status = add(bar, "span", { role: "status" });
    this.lost = button(bar, "I'm lost", () =>
      this.ballots.cast(this.step, "lost", !this.ballots.of(this.step, "lost").latest?.value),
    );
    this.lost.hidden = true;
    this.problem = add(root, "div", { class: "lab-course-note", role: "alert" });
    this.place = add(root, "div", { class: "lab-class-pane" });
    this.online = true;
    this.ballots.restore(joined.answers);
    listen(`${this.api}/events`, this.handlers(), (online) => this.connected(online));
    // Homework closes by the clock, with no press.
    setInterval(() => this.screen?.mode === "homework" && isOver(this.screen) && this.show(), 5000);
  }

  handlers() {
    return {
      step: (/** @type {any} */ asked) => void (this.asked = asked),
      screen: (/** @type {any} */ screen) => {
        const unread = Date.now() - this.ballots.toldAt < READING;
        if (screen.step !== this.screen?.step && !unread) this.ballots.problem = "";
        this.screen = screen;
        this.show();
      },
      gone: () => location.reload(),
    };
  }

  /** A stream cannot say why it failed, nor what another tab has sent. Joining again can. @param {boolean} online */
  async connected(online) {
    const [back, lostAgain] = [online && this.screen, !online && !this.online];
    this.online = online;
    this.show();
    if (!back && !lostAgain) return;
    try {
      this.ballots.restore((await ask(`${this.api}/join`, {})).answers);
      this.show();
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) location.reload();
    }
  }

  get step() {
    return this.alone?.step ?? this.screen.step;
  }

  show() {
    const { screen, ballots } = this;
    if (!screen) return;
    present(this.place, this.pane());
    const { stored, waiting } = ballots.of(this.step, "lost");
    const doing = { free: "At your own pace", homework: `Homework until ${when(screen.due)}` };
    const usual = isOver(screen) ? "" : /** @type {any} */ (doing)[screen.mode];
    write(this.status, this.online ? (usual ?? "") : "No connection. Trying again…");
    this.status.classList.toggle("lab-offline", !this.online);
    this.lost.hidden = !this.step || isOver(screen);
    this.lost.ariaPressed = String(Boolean(stored?.value));
    this.lost.ariaBusy = String(Boolean(waiting));
    write(this.problem, ballots.problem);
  }

  pane() {
    const { screen, asked } = this;
    const vote = isOver(screen)
      ? ""
      : { free: "own", homework: "homework" }[/** @type {"free"} */ (screen.mode)];
    if (this.alone?.vote !== vote) this.alone = null;
    if (vote) {
      const from =
        vote === "own"
          ? (screen.steps.find((/** @type {any} */ { id }) => id === screen.step)?.id ?? "")
          : "";
      this.alone ??= new OwnPace(this.load, this.ballots, vote, screen.steps, from);
      this.alone.show();
      return this.alone.box;
    }
    if (isOver(screen)) {
      const pane = notice(
        screen.due ? "This homework has closed" : "The class has ended",
        "Thank you for taking part.",
      );
      add(pane, "a", { href: "learn" }, "Go through the course by yourself");
      return pane;
    }
    if (screen.mode === "away") return lessonFrame(screen.view);
    if (screen.mode === "paused")
      return notice("Eyes on the screen", "The lecturer has paused the phones.");
    if (!asked)
      return notice("You’re in", screen.title, "Keep this page open. It follows the lecturer.");
    // A step is fitted to its room, so it must be in place first.
    present(this.place, this.voting.box);
    this.voting.show(asked, screen);
    return this.voting.box;
  }
}

/** @param {HTMLElement} root @param {string} problem */
function askForCode(root, problem = "") {
  const pane = notice("Join a class");
  const box = codeBox(pane, "");
  add(pane, "p", { role: "alert" }, problem);
  root.replaceChildren(pane);
  box.focus();
  return box;
}

/** @param {HTMLElement} root */
export default async function phone(root) {
  root.className = "lab-course lab-class";
  const query = new URLSearchParams(location.search);
  const typed = query.get("code") ?? query.get("round") ?? "";
  const code = typed.replace(/[^a-z0-9]/gi, "").slice(0, 40);
  if (!code) return askForCode(root);
  root.replaceChildren(notice("Joining…"));
  try {
    const trying = (/** @type {string} */ why) =>
      root.replaceChildren(notice("Joining…", why || "No connection. Trying again…"));
    const joined = await insist(`api/classes/${code}/join`, {}, trying);
    root.replaceChildren();
    return new Phone(root, joined);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    askForCode(root, error.message).value = typed;
  }
}
