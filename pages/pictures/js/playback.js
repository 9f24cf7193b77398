// Play, pause, step and scrub a run that Python has computed, and give its verdict at the end.

import { Slider, add, button, write } from "./dom.js";
import { writeHtml } from "./picture.js";

/** @typedef {{run: string, last: number, at: number, play: boolean, verdict: string}} Cue from `playback.cue` */

const SPEEDS = [0.25, 1, 4];
const SECONDS = 6;
/** Most happens in the first steps, so the last go by this many times faster. */
const QUICKENING = 11;
const SLOWEST = 2;

export class Playback {
  /** @type {Cue} */
  static NOTHING = { run: "", last: 0, at: 0, play: false, verdict: "" };
  cue = Playback.NOTHING;
  /** Between whole steps while playing. */
  position = 0;
  playing = false;
  speed = 1;
  clock = 0;
  /** The step that the link was last told of. */
  told = -1;
  /** @type {HTMLElement | null} */
  verdict = null;

  /** @param {import("./host.js").Host} host @param {Element} parent */
  constructor(host, parent) {
    this.host = host;
    /** @param {number} step */
    const stop = (step) => {
      this.go(step);
      this.tell();
    };
    this.bar = add(parent, "div", { class: "lab-playback" });
    this.toggle = button(this.bar, "Play", () => (this.playing ? stop(this.step) : this.play()));
    this.toggle.className = "lab-play";
    button(this.bar, "‹", () => stop(this.step - 1), "Step back");
    button(this.bar, "›", () => stop(this.step + 1), "Step forward");
    button(this.bar, "↺", () => stop(0), "Restart");
    const speed = add(this.bar, "select", { "aria-label": "Speed" });
    for (const value of SPEEDS)
      speed.append(new Option(`${value}×`, `${value}`, false, value === 1));
    speed.onchange = () => (this.speed = Number(speed.value));
    this.scrubber = new Slider(
      this.bar,
      (step) => this.go(step),
      () => this.tell(),
    );
    this.scrubber.label.className = "lab-unseen";
  }

  get step() {
    return Math.floor(this.position);
  }

  get last() {
    return this.cue.last;
  }

  get isOver() {
    return this.step >= this.last;
  }

  /** @param {Cue} cue */
  update(cue) {
    const before = this.cue;
    this.cue = cue;
    const fresh = cue.run !== before.run;
    const isEcho = !this.host.settled || cue.at === this.told;
    const isCalledOff = before.play && !cue.play && this.host.settled;
    if (fresh || isCalledOff || (cue.at !== before.at && !isEcho)) {
      this.go(cue.at);
      this.told = cue.at;
    }
    if (cue.play && (fresh || !before.play)) {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.go(cue.last);
      else this.play();
    }
  }

  /** Pause at a step. @param {number} step */
  go(step) {
    this.position = Math.min(Math.max(step, 0), this.last);
    this.playing = false;
    this.host.redraw();
  }

  play() {
    if (this.isOver) this.position = 0;
    this.playing = true;
    this.clock = 0;
    this.host.redraw();
  }

  /** Put the playhead in the link. */
  tell() {
    this.told = this.step;
    this.host.send({ playhead: this.isOver ? "end" : this.step, play: null });
  }

  /** Steps a second, here and at the usual speed. */
  pace() {
    const along = this.position + this.last / (QUICKENING - 1);
    return Math.max((along * Math.log(QUICKENING)) / SECONDS, SLOWEST);
  }

  /** Move on to the frame at `now`. @param {number} now */
  tick(now) {
    if (this.playing) {
      const seconds = this.clock ? Math.min((now - this.clock) / 1000, 0.25) : 0;
      this.clock = now;
      this.position = Math.min(this.position + seconds * this.speed * this.pace(), this.last);
      this.playing = !this.isOver;
      // A link that plays ends here by itself, so it can stay as it is.
      if (this.isOver && !this.cue.play) this.tell();
      this.host.redraw();
    }
    write(this.toggle, this.playing ? "Pause" : "Play");
    this.scrubber.show("Step", this.step, this.last, `step ${this.step} of ${this.last}`);
  }

  /** Keeps the verdict in `place` while the run is over, and nowhere before. @param {Element} place */
  judge(place) {
    if (this.isOver && this.cue.verdict) {
      this.verdict ??= add(place, "p", { "data-testid": "verdict" });
      writeHtml(this.verdict, this.cue.verdict);
    } else {
      this.verdict?.remove();
      this.verdict = null;
    }
  }

  /** A series' value at the playhead, gliding between steps. @param {number[]} series */
  valueOf(series) {
    const next = series[Math.min(this.step + 1, this.last)];
    return series[this.step] + (this.position - this.step) * (next - series[this.step]);
  }
}
