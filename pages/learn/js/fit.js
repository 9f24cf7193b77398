// Makes a step fit its screen, by giving the picture whatever height the rest leaves.

/** The picture's height, in rem. Below the least, the step scrolls. */
const [LEAST, MOST] = [11, 34];
const HALVINGS = 6;

export class Fitter {
  /** @param {HTMLElement} room @param {HTMLElement} content */
  constructor(room, content) {
    this.room = room;
    this.content = content;
    this.height = MOST;
    this.size = "";
    const watcher = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    for (const box of [room, content]) watcher.observe(box);
  }

  /** For new content: now, and again once its widgets have drawn. @param {Promise<unknown>} shown */
  async refit(shown) {
    this.fit(true);
    await shown;
    await new Promise(requestAnimationFrame);
    this.fit(true);
  }

  /** Until the room or the step changes, the picture only shrinks, so that it never wobbles. */
  fit(afresh = false) {
    const { room, content } = this;
    const size = `${room.offsetWidth} ${room.offsetHeight}`;
    const fresh = afresh || size !== this.size;
    this.size = size;
    if (!room.offsetWidth || (!fresh && content.offsetHeight <= room.clientHeight)) return;
    const heightWith = (/** @type {number} */ rem) => {
      content.style.setProperty("--picture", `${rem}rem`);
      return content.offsetHeight;
    };
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    let [low, high] = [LEAST, fresh ? Math.min(MOST, (1.1 * room.offsetWidth) / rem) : this.height];
    const allowed = Math.max(room.clientHeight, heightWith(LEAST));
    for (let i = 0; i < HALVINGS && low < high; i++) {
      const tried = i ? (low + high) / 2 : high;
      if (heightWith(tried) <= allowed) low = tried;
      else high = tried;
    }
    heightWith((this.height = low));
    if (content.offsetHeight > room.clientHeight) room.tabIndex = 0;
    else room.removeAttribute("tabindex");
  }
}

/**
 * Gives a box the height of the longest that it will hold, so that what is under it stays put.
 * @param {HTMLElement} box @param {string[]} contents HTML
 */
export function reserve(box, contents) {
  box.style.minHeight = "";
  const distinct = [...new Set(contents)].sort((a, b) => b.length - a.length);
  if (distinct.length < 2) return;
  const trial = /** @type {HTMLElement} */ (box.cloneNode());
  trial.hidden = false;
  box.after(trial);
  const heights = distinct.slice(0, 8).map((html) => {
    trial.innerHTML = html;
    return trial.offsetHeight;
  });
  trial.remove();
  box.style.minHeight = `${Math.max(...heights)}px`;
}
