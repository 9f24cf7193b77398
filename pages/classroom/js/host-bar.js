// The strip under the host's step: the way in, the counts, and the buttons.

import { add, button, write } from "../../pictures/js/dom.js";
import { isTogether, isVoting } from "./follower.js";
import { openMenu } from "./menu.js";
import { download } from "./report.js";
import { count } from "./words.js";

/** @type {Record<string, string>} */
const NOW = {
  first: "Vote now",
  spread: "Discuss it",
  second: "Vote again",
  paused: "Phones paused",
  free: "At your own pace",
  away: "Explore on your phone",
};
/** @type {Record<string, string>} */
const NEXT = {
  first: "show the votes",
  spread: "vote again",
  second: "reveal",
  free: "call back",
  away: "call back",
};

export class HostBar {
  /** @param {Element} parent @param {import("./host.js").Console} host */
  constructor(parent, host) {
    this.host = host;
    const box = add(parent, "div", { class: "lab-class-bar" });
    this.way = add(box, "div");
    this.way.onclick = () => host.lookAt("invitation");
    const middle = add(box, "div", { class: "lab-class-counts" });
    this.now = add(middle, "b", { role: "status" });
    this.lost = add(middle, "b", { "data-testid": "class-lost", class: "lab-class-lost" });
    const counts = add(middle, "p");
    this.answers = add(counts, "b", { "data-testid": "class-answers" });
    this.joined = add(counts, "span", { "data-testid": "class-joined" });
    const right = add(box, "div", { class: "lab-class-buttons" });
    this.hint = add(right, "p");
    const row = add(right, "div");
    button(row, "More", () => openMenu(host));
    button(row, "Back", () => host.step(-1));
    this.next = button(row, "Next", () => host.step(1));
    this.next.className = "lab-main";

    this.round = Object.assign(document.createElement("div"), { className: "lab-course-row" });
    this.reveal = button(this.round, "Reveal the lines", () =>
      host.attempt(() => host.press({ do: "reveal" })),
    );
    this.reveal.className = "lab-main";
    this.afterwards = [
      button(this.round, "Start another round", () =>
        host.attempt(() => host.press({ do: "round" })),
      ),
      button(this.round, "Download the lines as CSV", () =>
        host.attempt(() => download(host.api, "lines.csv")),
      ),
    ];
    box.before(this.round);
  }

  show() {
    const { screen, last } = this.host.state;
    const together = isTogether(screen);
    this.showCounts();
    this.showProgress();
    this.next.disabled = last && !together;
    this.round.hidden = !screen.once || !together;
    this.reveal.hidden = !isVoting(screen);
    for (const each of this.afterwards) each.hidden = isVoting(screen);
  }

  showCounts() {
    const { counts, state } = this.host;
    const { mode, phase } = state.screen;
    let words = "";
    if (mode === "free") words = `${counts.own ?? 0} answering`;
    else if (mode === "homework") words = `${counts.homework ?? 0} answering`;
    else if (isTogether(state.screen) && phase) {
      const again = phase === "second" || (phase === "settled" && counts.second);
      const votes = counts[again ? "second" : "first"] ?? 0;
      const lines = state.asked.question.kind === "line";
      words = lines ? `${count(votes, "line")} in` : count(votes, "answer");
    }
    write(this.answers, words);
    write(this.joined, `${words && " · "}${counts.joined.toLocaleString("en")} joined`);
    write(this.lost, counts.lost ? `${counts.lost} lost` : "");
  }

  /** What the class is to do now, and what the next press will do. */
  showProgress() {
    const { state, online, follower } = this.host;
    const { screen, steps, last } = state;
    const together = isTogether(screen);
    const view = follower.box.isConnected && follower.view.asked ? follower.view : null;
    // A derivation asks its question only at its last line.
    const unasked = view && isVoting(screen) && !view.asking;
    const now = NOW[screen.mode] ?? (together && !unasked ? NOW[screen.phase] : "") ?? "";
    write(this.now, online ? now : "No connection. Trying again…");
    this.now.classList.toggle("lab-offline", !online);

    const stage = !together
      ? screen.mode
      : screen.once && isVoting(screen)
        ? "second"
        : screen.phase;
    const coming = NEXT[stage] ?? (last && together ? "end" : "");
    const place = steps.findIndex((/** @type {any} */ { id }) => id === screen.step);
    const parts = [
      together && place >= 0 && `${place + 1}/${steps.length}`,
      coming && !this.host.nextInside() && `Next: ${coming}`,
    ];
    write(this.hint, parts.filter(Boolean).join(" · "));
  }
}
