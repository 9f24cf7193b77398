// A phone that follows the host: the step, the student's vote, and what became of it.

import { add, write } from "../../pictures/js/dom.js";
import { same } from "./ballots.js";
import { Follower, isVoting } from "./follower.js";

/** How an answer on its way is getting on. @param {import("./ballots.js").Ballots} ballots */
export const sending = ({ failing }) => (failing ? "Not sent yet. Still trying…" : "Sending…");

export class Voting {
  /** @param {import("../../pictures/js/picture.js").Load} load @param {import("./ballots.js").Ballots} ballots */
  constructor(load, ballots) {
    this.ballots = ballots;
    /** @type {any} */
    this.screen = null;
    this.follower = new Follower({
      load,
      onAnswer: (answer) => ballots.cast(this.follower.view.asked.id, this.screen.phase, answer),
    });
    this.box = this.follower.box;
    this.box.classList.add("lab-class-voting");
    this.state = add(this.box, "p", { class: "lab-class-state", role: "status" });
    this.state.dataset.testid = "class-state";
    // Whatever the student does may change the answer on the screen.
    for (const name of ["click", "input", "pointerup", "keyup"])
      this.box.addEventListener(name, () => setTimeout(() => this.tell()));
    this.follower.links.onChange = () => this.tell();
    this.seat = 0;
  }

  /** @param {any} asked @param {any} screen */
  async show(asked, screen) {
    const [first, second] = ["first", "second"].map((vote) => this.ballots.of(asked.id, vote));
    const earlier = screen.phase === "first" || screen.phase === "spread";
    const which = isVoting(screen) ? "latest" : "stored";
    const answer = ((earlier ? undefined : second[which]) ?? first[which])?.value ?? null;
    this.screen = screen;
    if (!(await this.follower.show(asked, screen, screen.key, answer))) return;
    const { view } = this.follower;
    write(view.button, screen.once ? "Submit my line" : "Answer");
    if (view.locked === isVoting(screen)) view.lock(!isVoting(screen));
    view.button.before(this.state);
    this.tell();
  }

  tell() {
    const { screen, follower } = this;
    if (!screen || follower.view.asked?.id !== screen.step) return;
    const [tone, words] = this.words();
    this.state.dataset.tone = tone;
    write(this.state, words);
  }

  /** @returns {[string, string]} */
  words() {
    const { screen, ballots } = this;
    const { view } = this.follower;
    const [first, second] = ["first", "second"].map((vote) => ballots.of(screen.step, vote));
    const thing = view.asked.question?.kind === "line" ? "line" : "answer";
    const now = screen.phase === "second" ? second : first;
    if (!screen.phase) return ["", ""];
    if (first.waiting || second.waiting) return ["waiting", sending(ballots)];
    if (screen.phase === "spread")
      return ["", "The vote is closed. Look at the screen, and convince your neighbour."];
    if (screen.phase === "settled") {
      const rank = screen.ranks?.[this.seat];
      const among = screen.ranks?.filter(Boolean).length;
      const result = rank ? `Your rank: ${rank} of ${among}, by RMSE.` : "";
      if (first.stored || second.stored)
        return ["", screen.key ? `${result} ${screen.truth}`.trim() : "The vote is closed."];
      return ["", `No ${thing} of yours arrived before the reveal.`];
    }
    if (!now.stored)
      return ["", now === second ? "Vote again: send the same answer, or a new one." : ""];
    if (same(view.answer, now.stored.value)) return ["sent", `Sent. Your ${thing} is in.`];
    return [
      "waiting",
      `Changed, but not sent. Your earlier ${thing} counts until you send this one.`,
    ];
  }
}
