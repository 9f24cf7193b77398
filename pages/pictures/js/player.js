// Play, pause, step, scrub and speed for a run that Python has computed.

import { Slider, add, button, write } from "./dom.js";

const SPEEDS = [0.25, 1, 4];
const SECONDS = 8;

export class Player {
  /** @param {import("./host.js").Host} host @param {Element} parent */
  constructor(host, parent) {
    this.host = host;
    this.last = 0;
    /** Between whole steps while playing. */
    this.position = 0;
    this.playing = false;
    this.speed = 1;
    this.clock = 0;
    this.run = "";
    this.asked = false;
    this.bar = add(parent, "div", { class: "lab-player" });
    this.toggle = button(this.bar, "Play", () => (this.playing ? this.go(this.step) : this.play()));
    this.toggle.className = "lab-play";
    button(this.bar, "‹", () => this.go(this.step - 1), "Step back");
    button(this.bar, "›", () => this.go(this.step + 1), "Step forward");
    button(this.bar, "↺", () => this.go(0), "Restart");
    const speed = add(this.bar, "select", { "aria-label": "Speed" });
    for (const value of SPEEDS)
      speed.append(new Option(`${value}×`, `${value}`, false, value === 1));
    speed.onchange = () => (this.speed = Number(speed.value));
    this.scrubber = new Slider(this.bar, (step) => this.go(step));
    this.scrubber.label.className = "lab-unseen";
  }

  get step() {
    return Math.floor(this.position);
  }

  /** @param {string} run names the run @param {number} last its last step @param {boolean} asked whether the link or clicker asks to play */
  update(run, last, asked) {
    const fresh = run !== this.run;
    this.last = last;
    if (fresh) this.go(0);
    if (asked && (fresh || !this.asked)) {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.go(last);
      else this.play();
    }
    this.run = run;
    this.asked = asked;
  }

  /** Pause at a step. @param {number} step */
  go(step) {
    this.position = Math.min(Math.max(step, 0), this.last);
    this.playing = false;
    this.host.redraw();
  }

  play() {
    if (this.step >= this.last) this.position = 0;
    this.playing = true;
    this.clock = 0;
    this.host.redraw();
  }

  /** Move on to the frame at `now`. @param {number} now */
  tick(now) {
    if (this.playing) {
      const seconds = this.clock ? Math.min((now - this.clock) / 1000, 0.1) : 0;
      this.clock = now;
      const perSecond = Math.max(this.last / SECONDS, 4) * this.speed;
      this.position = Math.min(this.position + seconds * perSecond, this.last);
      this.playing = this.position < this.last;
      this.host.redraw();
    }
    write(this.toggle, this.playing ? "Pause" : "Play");
    this.scrubber.show("Step", this.step, this.last, `step ${this.step} of ${this.last}`);
  }

  /** A series' value at the playhead, gliding between steps. @param {number[]} series */
  valueOf(series) {
    const next = series[Math.min(this.step + 1, this.last)];
    return series[this.step] + (this.position - this.step) * (next - series[this.step]);
  }
}
