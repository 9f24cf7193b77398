// The life of one part of a picture: made once, updated with each scene, drawn once a frame.

import { add } from "./dom.js";

/** @typedef {{update: (scene: any) => void, draw: (now: number) => void}} View */
/** @typedef {(host: Host) => View} Create */
/** @typedef {(change: Record<string, any>) => void} Send */

export class Host {
  /** @param {Element} parent @param {any} scene @param {Create} create @param {Send} report */
  constructor(parent, scene, create, report) {
    this.root = add(parent, "div", { class: "lab" });
    this.scene = scene;
    this.report = report;
    /** True from the first move of a gesture until its result is sent. */
    this.busy = false;
    /** True from then until a scene comes that is known to follow from it. */
    this.unconfirmed = false;
    this.frame = 0;
    this.view = create(this);
  }

  /** Whether the scene's values are at least as new as the student's, and so safe to show. */
  get settled() {
    return !this.busy && !this.unconfirmed;
  }

  /** @param {any} scene @param {boolean} confirms whether it follows from all that was sent */
  update(scene, confirms) {
    this.scene = scene;
    if (confirms) this.unconfirmed = false;
    this.view.update(scene);
    this.redraw();
  }

  /** Report the end of a gesture. @param {Record<string, any>} change */
  send(change) {
    this.busy = false;
    this.unconfirmed = true;
    this.report(change);
  }

  redraw() {
    this.frame ||= requestAnimationFrame((now) => {
      this.frame = 0;
      if (this.root.isConnected) this.view.draw(now);
    });
  }
}

/** Gives a widget's function its types. @param {Create} create */
export function widget(create) {
  return create;
}

/** An array packed by `picture.pack`. @param {string} packed @returns {number[]} */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return Array.from(new Float64Array(bytes.buffer));
}

/** @param {Record<string, string>} packed @returns {Record<string, number[]>} */
export function unpackAll(packed) {
  return Object.fromEntries(Object.entries(packed).map(([name, series]) => [name, unpack(series)]));
}
