// Makes a step fit its screen, by giving the picture whatever height the rest leaves.

/** The picture's height, in rem. Below the least, the step scrolls. */
const [LEAST, MOST] = [11, 34];
const HALVINGS = 6;
const SQUEEZES = [1, 0.94, 0.88, 0.82, 0.76];

const remInPixels = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export class Fitter {
  /** @param {HTMLElement} room @param {HTMLElement} content */
  constructor(room, content) {
    this.room = room;
    this.content = content;
    this.height = MOST;
    this.scale = 1;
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
    const { room } = this;
    const size = () => `${room.offsetWidth} ${room.offsetHeight}`;
    const fresh = afresh || size() !== this.size;
    if (!room.offsetWidth || (!fresh && !this.overflows)) return;
    // A clicker cannot scroll, so on a projector the type gives way too.
    const scales = room.closest(".lab-projected") ? SQUEEZES : [1];
    for (const scale of scales.filter((each) => fresh || each <= this.scale)) {
      document.documentElement.style.setProperty("--squeeze", String((this.scale = scale)));
      this.sizePicture(fresh);
      if (!this.overflows) break;
    }
    this.size = size();
    if (this.overflows) room.tabIndex = 0;
    else room.removeAttribute("tabindex");
  }

  get overflows() {
    return this.content.offsetHeight > this.room.clientHeight;
  }

  /** The largest that fits, by halving. @param {boolean} mayGrow */
  sizePicture(mayGrow) {
    const { room, content } = this;
    const heightWith = (/** @type {number} */ rem) => {
      content.style.setProperty("--picture", `${rem}rem`);
      return content.offsetHeight;
    };
    let [low, high] = [
      LEAST,
      mayGrow ? Math.min(MOST, (1.1 * room.offsetWidth) / remInPixels()) : this.height,
    ];
    const allowed = Math.max(room.clientHeight, heightWith(LEAST));
    for (let i = 0; i < HALVINGS && low < high; i++) {
      const tried = i ? (low + high) / 2 : high;
      if (heightWith(tried) <= allowed) low = tried;
      else high = tried;
    }
    heightWith((this.height = low));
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
  box.style.minHeight = `${Math.max(...heights) / remInPixels()}rem`;
}
