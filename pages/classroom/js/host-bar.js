// The strip under the host's step: the way in, the counts, and the buttons.

import { add, button, write } from "../../pictures/js/dom.js";
import { isVoting } from "./follower.js";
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
    const { state, counts, online, follower } = this.host;
    const { screen, asked, steps, last } = state;
    const together = screen.mode === "follow" || screen.mode === "paused";
    const stage = screen.mode === "follow" ? screen.phase : screen.mode;
    const early =
      isVoting(screen) && screen.mode === "follow" && !screen.once && !follower.view.asking;
    write(this.now, !online ? "No connection. Trying again…" : early ? "" : (NOW[stage] ?? ""));
    this.now.classList.toggle("lab-offline", !online);

    const again = screen.phase === "second" || (screen.phase === "settled" && counts.second);
    const answers =
      counts[
        together ? (again ? "second" : "first") : screen.mode === "free" ? "own" : screen.mode
      ] ?? 0;
    const words =
      asked?.question?.kind === "line" ? `${count(answers, "line")} in` : count(answers, "answer");
    write(this.answers, together ? words : `${answers} answering`);
    this.answers.hidden = together ? !screen.phase : !["free", "homework"].includes(screen.mode);
    write(
      this.joined,
      `${this.answers.hidden ? "" : " · "}${(counts.joined ?? 0).toLocaleString("en")} joined`,
    );
    write(this.lost, counts.lost ? `${counts.lost} lost` : "");

    const place = steps.findIndex((/** @type {any} */ { id }) => id === screen.step);
    const inside =
      together && asked && follower.view.asked && follower.view.ahead(1, true) !== undefined;
    const coming =
      screen.once && isVoting(screen) ? "reveal" : NEXT[together ? screen.phase : screen.mode];
    const ending = last && together ? "end" : "";
    const hint = inside ? "" : (coming ?? ending);
    const parts = [
      place < 0 || !together ? "" : `${place + 1}/${steps.length}`,
      hint && `Next: ${hint}`,
    ];
    write(this.hint, parts.filter(Boolean).join(" · "));
    this.next.disabled = last && !together;

    this.round.hidden = !screen.once || !together;
    this.reveal.hidden = !isVoting(screen);
    for (const each of this.afterwards) each.hidden = isVoting(screen);
  }
}
