// The host's screen. It shows what the store holds, and every press goes through the store.

import { scriptLoader } from "../../learn/js/scripts.js";
import { onClicker } from "../../pictures/js/clicker.js";
import { add, write } from "../../pictures/js/dom.js";
import { Refusal, insist, listen } from "./connection.js";
import { confirmEnd } from "./dialogs.js";
import { Follower, isTogether, isVoting, notice, present } from "./follower.js";
import { HostBar } from "./host-bar.js";
import { paneFor } from "./host-panes.js";
import { invitation } from "./invitation.js";
import { openMenu, pressIn } from "./menu.js";
import { Report, why } from "./report.js";
import { makeRoom, showVotes, withVotes } from "./spread.js";

/** Milliseconds after which a press that is still waiting its turn is no longer meant. */
const STALE = 5000;
/** What clickers send from their third button, which blanks a slide show. */
const BLANK = ["b", "B", "."];

export class Console {
  /** @param {HTMLElement} root @param {any} state */
  constructor(root, state) {
    this.root = root;
    this.state = state;
    /** @type {Record<string, number>} */
    this.counts = state.counts;
    this.api = `api/classes/${state.code}`;
    this.online = true;
    /** What the host has called up over the step, for this screen only. */
    this.looking = "";
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    /** @type {any} the votes that go with the step on the screen */
    this.spread = null;
    this.follower = new Follower({
      load: scriptLoader("api/scripts/"),
      decorate: (picture) => withVotes(this.spread, picture),
    });
    this.invitation = invitation(state);
    this.report = new Report(this.api, state.link);
    this.problem = add(root, "div", { class: "lab-course-note", role: "alert" });
    this.place = add(root, "div", { class: "lab-class-pane" });
    this.bar = new HostBar(root, this);
  }

  start() {
    onClicker((way) => this.step(way));
    addEventListener("keydown", (event) => this.blank(event));
    const pulse = () => this.report.box.isConnected && this.report.refresh();
    const counts = (/** @type {Record<string, number>} */ heard) => {
      pulse();
      this.inTurn(async () => {
        if (heard.version > this.state.version) await this.adopt(await insist(this.api));
        if (heard.version === this.state.version) this.counts = heard;
        this.bar.show();
      });
    };
    const gone = () => location.replace("class");
    listen(`${this.api}/counts`, { counts, pulse, gone }, (online) => this.connected(online));
    this.inTurn(() => this.show());
  }

  /** @param {boolean} online */
  connected(online) {
    this.online = online;
    this.bar.show();
  }

  /** @template T @param {() => Promise<T>} work */
  inTurn(work) {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Does something that may be refused, and says so if it is. @param {() => unknown} act */
  async attempt(act) {
    try {
      await act();
      write(this.problem, "");
    } catch (error) {
      write(this.problem, why(error));
      if (!(error instanceof Refusal)) reportError(error);
    }
  }

  /** @param {object} press */
  press(press) {
    return this.inTurn(() => this.send(press));
  }

  /** @param {object} press */
  async send(press) {
    const body = { ...press, version: this.state.version };
    const state = await insist(`${this.api}/presses`, body, () => this.connected(false));
    Object.assign(this, { online: true, looking: "" });
    await this.adopt(state);
  }

  /** @param {any} state */
  adopt(state) {
    Object.assign(this, { state, counts: state.counts });
    return this.show();
  }

  /** The clicker, and the buttons Next and Back. @param {number} way */
  step(way) {
    const [open, at] = [this.root.querySelector("dialog"), Date.now()];
    if (open?.open) return pressIn(open, way);
    if (this.looking) return this.lookAt("");
    const move = async () =>
      Date.now() - at < STALE && (way < 0 ? this.send({ do: "undo" }) : this.forward());
    this.attempt(() => this.inTurn(move));
  }

  /** The press that stays within the step, if one is left: a line, a control's stop, or playback. */
  nextInside() {
    const [{ screen }, { view, box, playButton }] = [this.state, this.follower];
    const discussing = screen.phase === "spread" || screen.phase === "second";
    if (!box.isConnected || !view.asked || discussing) return null;
    const position = view.ahead(1, true);
    if (position !== undefined) return { do: "move", position };
    return playButton && !isVoting(screen) && !screen.playing ? { do: "play" } : null;
  }

  async forward() {
    const inside = this.nextInside();
    if (inside?.position !== undefined) this.follower.view.moveTo(inside.position);
    if (inside || !this.state.last) return this.send(inside ?? { do: "next" });
    if (isTogether(this.state.screen) && !this.root.querySelector("dialog")) confirmEnd(this);
  }

  /** @param {KeyboardEvent} event */
  blank(event) {
    const typing = event.target instanceof Element && event.target.closest("form");
    if (!BLANK.includes(event.key) || typing || event.ctrlKey || event.metaKey || event.repeat)
      return;
    const chosen = document.activeElement?.closest(".lab-class-menu button");
    if (chosen instanceof HTMLElement) chosen.click();
    else if (!this.root.querySelector("dialog[open]")) openMenu(this);
  }

  /** @param {string} what */
  lookAt(what) {
    this.looking = what;
    this.inTurn(() => this.show());
  }

  async show() {
    const { state, place, follower } = this;
    const { screen, asked, key, spread } = state;
    const pane = paneFor(this);
    if (!pane.contains(this.invitation)) this.bar.way.append(this.invitation);
    present(place, pane);
    if (pane === follower.box) {
      this.spread = spread;
      await follower.show(
        asked,
        screen,
        key,
        null,
        spread?.picture ? ["classroom/js/class-lines.js"] : [],
      );
      showVotes(spread, follower.view);
      if (state.truth) add(follower.view.extra, "p", {}, state.truth);
      follower.view.lock(true);
      this.bar.show();
      makeRoom(follower.view);
    } else this.bar.show();
    this.root.dataset.version = state.version;
  }
}

/** @param {HTMLElement} root */
export default async function host(root) {
  root.className = "lab-course lab-class lab-class-host lab-projected";
  const code = (new URLSearchParams(location.search).get("host") ?? "").replace(/[^a-z0-9]/gi, "");
  root.replaceChildren(notice("Opening the class…"));
  try {
    const trying = (/** @type {string} */ reason) =>
      root.replaceChildren(notice("Opening the class…", reason || "No connection. Trying again…"));
    const state = await insist(`api/classes/${code || "-"}`, undefined, trying);
    root.replaceChildren();
    document.title = `${state.title} · ${state.code}`;
    new Console(root, state).start();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Whoever has copied the host's address is a student, or has a code that no longer works.
    location.replace(`join?code=${code}`);
  }
}
