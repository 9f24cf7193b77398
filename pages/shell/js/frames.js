// The frames of one slider, fetched from `frames.py`: where the thumb is first, then ever finer.

const ADDRESS = new URL("../../../../api/frames", import.meta.url);
const MOST_VALUES = 128;

/** @typedef {import("../../pictures/js/picture.js").Picture} Picture */
/** @typedef {{page: string, query: Record<string, any>, ticket: string | null}} Live */

export class Frames {
  /** @param {Live} live @param {string} name @param {string[]} values @param {() => void} arrived */
  constructor(live, name, values, arrived) {
    this.ask = { ...live, name };
    this.values = values;
    this.arrived = arrived;
    /** @type {(Picture | undefined)[]} */
    this.pictures = [];
    this.thumb = 0;
    /** More are fetched only while this is true. */
    this.wanted = false;
    this.fetching = false;
  }

  /** The frame nearest to the thumb, if any has come. */
  get nearest() {
    for (let gap = 0; gap < this.values.length; gap++) {
      const found = this.pictures[this.thumb - gap] ?? this.pictures[this.thumb + gap];
      if (found) return found;
    }
    return undefined;
  }

  /** The missing places: the thumb and its neighbours, then each time the middle of the widest gap. */
  missing() {
    const places = this.values.map((_, i) => i);
    const order = [0, 1, -1].map((step) => this.thumb + step);
    for (let stride = 64; stride >= 1; stride /= 2) {
      const reached = places.filter((i) => i % stride === 0 || i === places.length - 1);
      order.push(...reached.sort((a, b) => Math.abs(a - this.thumb) - Math.abs(b - this.thumb)));
    }
    return [...new Set(order)].filter((i) => i in this.values && !this.pictures[i]);
  }

  /** Fetch one batch, and go on for as long as frames are wanted. */
  async fetch() {
    const places = this.missing().slice(0, MOST_VALUES);
    if (this.fetching || !places.length) return;
    this.fetching = true;
    const ask = JSON.stringify({ ...this.ask, values: places.map((i) => this.values[i]) });
    try {
      const answer = await fetch(`${ADDRESS}?${new URLSearchParams({ ask })}`);
      /** @type {Picture[]} */
      const pictures = await answer.json();
      pictures.forEach((picture, i) => (this.pictures[places[i]] = picture));
    } catch {
      return; // The next move asks again, and the release reaches the page in any case.
    } finally {
      this.fetching = false;
    }
    this.arrived();
    if (this.wanted) this.fetch();
  }
}
