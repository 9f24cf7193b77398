// Runs before the page's own scripts, and notes on the page's clock what it hears, sends and draws.

const probe = (window.probe = {
  released: 0,
  input: 0,
  sent: [],
  heard: 0,
  changed: 0,
  progress: 0,
  /** The animation frames in which a canvas was painted. */
  frames: new Set(),
  /** What the widget's readouts and handles said, in any of those frames. */
  readings: new Set(),
  /** Milliseconds from an input to the RMSE that it led to. */
  lags: [],
  forget() {
    Object.assign(this, { sent: [], frames: new Set(), readings: new Set(), lags: [] });
  },
});

const MAIN = "[data-testid=stMainBlockContainer]";
const CHART = ".main-svg";
const RMSE = "[data-testid=live-rmse], [data-testid=stMetricValue]";
const PROGRESS = "[data-testid=stSpinner], [data-testid=stProgress]";

for (const kind of ["pointerup", "keydown", "change"])
  addEventListener(kind, (event) => (probe.released = probe.input = event.timeStamp), true);
// A frame answers several reports of the mouse at once, so their mean time stands for them.
addEventListener(
  "pointermove",
  (event) => {
    const times = event.getCoalescedEvents().map((report) => report.timeStamp);
    if (event.buttons && times.length) probe.input = times.reduce((a, b) => a + b) / times.length;
  },
  true,
);

// The bar along the top. In Chromium a cancelled animation's time includes its unseen delay.
addEventListener("animationcancel", ({ animationName, elapsedTime, target }) => {
  if (animationName !== "lab-busy") return;
  const delay = parseFloat(getComputedStyle(target, "::before").animationDelay);
  if (elapsedTime > delay) probe.progress = performance.now();
});

const hear = () => (probe.heard = performance.now());
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  this.addEventListener("message", hear);
  probe.sent.push(performance.now());
  send.call(this, data);
};

const clearRect = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  clearRect.apply(this, box);
  const widget = this.canvas.closest?.(".lab");
  if (!widget || probe.frames.has(document.timeline.currentTime)) return;
  probe.frames.add(document.timeline.currentTime);
  queueMicrotask(() => {
    probe.changed = performance.now();
    const spoken = [...widget.querySelectorAll("[aria-valuetext]")].map((at) => at.ariaValueText);
    probe.readings.add(widget.querySelector(".lab-numbers")?.textContent + spoken);
  });
};

/** @param {MutationRecord} record @param {string} selector */
const within = ({ target }, selector) =>
  (target instanceof Element ? target : target.parentElement)?.closest(selector);

/** Up to the frame that shows the number: this one if a widget is drawing, or else the next. */
function noteLag() {
  const { input } = probe;
  const note = () => probe.lags.push(performance.now() - input);
  if (probe.frames.has(document.timeline.currentTime)) note();
  else requestAnimationFrame(note);
}

new MutationObserver((records) => {
  const now = performance.now();
  const edits = records.filter(({ type }) => type !== "attributes");
  // Outside a chart, attributes change for focus, fading and folding, which draw nothing new.
  if (edits.some((each) => within(each, MAIN)) || records.some((each) => within(each, CHART)))
    probe.changed = now;
  if (edits.some((each) => within(each, RMSE))) noteLag();
  if (edits.length && document.querySelector(PROGRESS)) probe.progress = now;
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
