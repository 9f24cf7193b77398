// A lesson's picture on its page. It follows a held slider, and sends the server all changes.

import { Slider, button } from "../../pictures/js/dom.js";
import { PictureView } from "../../pictures/js/picture.js";
import { component } from "./component.js";
import { Frames } from "./frames.js";

/** @typedef {{name: string, values: string[], also: Record<string, string | null>}} Stops */

/** What the page's sliders call. The picture that is on the page fills these in. */
export const stage = {
  /** @type {(stops: Stops, at: number) => void} the slider is about to be moved */
  approach() {},
  /** @type {(stops: Stops, at: number) => void} */
  move() {},
  /** @type {(stops: Stops, at: number) => void} */
  release() {},
  /** @type {Record<string, any>} what has been sent that the server's picture does not yet show */
  pending: {},
};

const load = (/** @type {string} */ script) => import(`../../${script}`);

export default component((root, report) => {
  /** @type {any} */
  let latest;
  /** @type {{key: string, frames: Frames} | undefined} */
  let kept;
  /** Whether a frame is on the screen that is newer than the server's picture. */
  let ahead = false;

  /** @param {Record<string, any>} change */
  function send(change) {
    Object.assign(stage.pending, change);
    report(change);
  }

  const view = new PictureView(root, { send, load });
  const save = async () =>
    (await load("pictures/js/png.js")).save(view, latest.name, [
      ...(latest.charts ? document.querySelectorAll(".js-plotly-plot") : []),
    ]);
  button(view.shown, "PNG", save, "Save this picture as a PNG").className = "lab-save";

  // On a projector, remarks take their room from the picture.
  new ResizeObserver(() =>
    view.root.style.setProperty("--remarks", `${view.remarks.offsetHeight}px`),
  ).observe(view.remarks);

  function showFrame() {
    const frame = ahead && kept?.frames.nearest;
    if (frame) view.show(frame, false);
  }

  /** @param {Stops} stops @param {number} at */
  function framesOf({ name, values, also }, at) {
    if (!latest.live) return undefined;
    const query = { ...latest.live.query, ...stage.pending, ...also, [name]: null, points: null };
    const others = Object.entries(query).filter(([, value]) => value !== null);
    const live = { ...latest.live, query: Object.fromEntries(others.sort()) };
    const key = JSON.stringify([live, name, values]);
    if (kept?.key !== key) {
      if (kept) kept.frames.wanted = false;
      kept = { key, frames: new Frames(live, name, values, showFrame) };
    }
    kept.frames.thumb = at;
    return kept.frames;
  }

  stage.pending = {};
  stage.approach = (stops, at) => {
    const frames = ahead ? undefined : framesOf(stops, at);
    if (!frames?.nearest) frames?.fetch();
  };
  stage.move = (stops, at) => {
    const frames = framesOf(stops, at);
    if (!frames) return;
    // Words that come and go must not move a slider from under the finger.
    if (!root.classList.contains("lab-held")) {
      for (const box of [view.shown, view.remarks]) box.style.height = `${box.offsetHeight}px`;
      root.classList.add("lab-held");
    }
    ahead = frames.wanted = true;
    frames.fetch();
    showFrame();
  };
  stage.release = ({ name, values, also }, at) => {
    if (kept) kept.frames.wanted = false;
    for (const box of [view.shown, view.remarks]) box.style.height = "";
    root.classList.remove("lab-held");
    send({ ...also, [name]: values[at] });
  };

  return (data, confirms) => {
    latest = data;
    if (confirms) stage.pending = {};
    if (ahead && (Slider.held || !confirms)) return;
    ahead = false;
    view.show(data.picture, confirms);
  };
});
