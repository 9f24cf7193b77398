// The room's votes on the host's step, as spread.py has laid them out.

import { mapParts, partsOf } from "../../learn/js/frames.js";
import { add } from "../../pictures/js/dom.js";
import { PictureView } from "../../pictures/js/picture.js";

/** @typedef {import("../../pictures/js/picture.js").Picture} Picture */

const MOST_LABELS = 8;

/** The figure that the guesses are heights in, if the picture still has it. @param {any} spread @param {Picture | null} picture */
function figureFor({ swarm }, picture) {
  const first = partsOf(picture).find(({ kind }) => kind === "figure");
  return swarm && first && String([first.x.title, first.y.title]) === String(swarm.titles)
    ? first
    : null;
}

/** @param {any} spread @param {Picture} picture @returns {Picture} */
export function withVotes(spread, picture) {
  const figure = spread && figureFor(spread, picture);
  if (!figure) return spread?.picture ?? picture;
  return mapParts(picture, (part) =>
    part === figure ? { ...part, marks: [...spread.swarm.marks, ...part.marks] } : part,
  );
}

/** @param {Element} parent @param {{bars: any[], wordy: boolean}} spread @param {string[]} colours */
function drawBars(parent, { bars, wordy }, colours) {
  const list = add(parent, "ul", { class: "lab-class-bars", style: `--votes: ${colours.length}` });
  list.classList.toggle("lab-wordy", Boolean(wordy));
  // Of a great many choices, those that nobody took would only crowd out the others.
  const taken = bars.filter((bar) => bars.length < 7 || bar.right || bar.shares.some(Boolean));
  for (const { html, right, shares, texts } of taken) {
    const row = add(list, "li", right ? { "data-right": "" } : {});
    add(row, "span").innerHTML = (right ? '<b role="img" aria-label="Right:">✓</b> ' : "") + html;
    shares.forEach((/** @type {number} */ share, /** @type {number} */ i) =>
      add(row, "b", { class: `lab-${colours[i]}`, style: `--share: ${share}` }, texts[i]),
    );
  }
}

/** A column for each stop, over the slider's track. @param {import("../../learn/js/control.js").ControlView} view @param {number[][]} votes @param {string[]} colours */
function drawStops({ slider, control }, votes, colours) {
  const label = `How many chose each position: ${votes.map((each) => each.join(" ")).join("; then ")}`;
  const strip = add(document.body, "div", {
    class: "lab-class-stops",
    role: "img",
    "aria-label": label,
  });
  const [tallest, stops] = [Math.max(1, ...votes.flat()), votes[0].length];
  strip.style.setProperty("--columns", String(stops * votes.length));
  votes[0].forEach((_, stop) => {
    const place = add(strip, "span", { style: `left: ${(100 * stop) / (stops - 1)}%` });
    if (stop % Math.ceil(stops / MOST_LABELS) === 0) place.dataset.label = control?.texts[stop];
    votes.forEach((counts, i) =>
      add(place, "i", {
        class: `lab-${colours[i]}`,
        style: `height: ${(100 * counts[stop]) / tallest}%`,
      }),
    );
  });
  slider.input.before(strip);
}

/** What goes beside the picture. @param {any} spread @param {import("../../learn/js/step.js").StepView} view */
export function showVotes(spread, view) {
  const { extra, root } = view;
  extra.replaceChildren();
  root.querySelector(".lab-class-stops")?.remove();
  root.dataset.votes = !spread ? "" : spread.picture ? "lines" : "shown";
  if (!spread) return;
  extra.dataset.testid = "class-spread";
  const colours = spread.legend.map((/** @type {any} */ { colour }) => colour);
  const legend = add(extra, "p", { class: "lab-legend" });
  for (const { colour, text } of spread.legend)
    add(legend, "span", { class: `lab-key lab-key-boxes lab-${colour}` }, text);
  const values = (/** @type {any} */ stage) => String(stage.control?.values);
  const onSlider = spread.stops && values(view.stage) === values(view.asked.stage);
  if (spread.bars) drawBars(extra, spread, colours);
  else if (onSlider) drawStops(view.control, spread.stops, colours);
  else if (figureFor(spread, view.stage.screen.picture)) add(extra, "p", {}, spread.swarm.note);
  else if (spread.chart)
    new PictureView(extra, { send() {}, load: view.links.load }).show(spread.chart);
  if (spread.finding) add(extra, "p", {}, spread.finding);
}

/**
 * Nobody scrolls a projector. If the votes crowd the step, the type shrinks, and at the reveal the
 * question, which has been read by then, makes way.
 * @param {import("../../learn/js/step.js").StepView} view
 */
export function makeRoom({ root, screen }) {
  for (const tightness of ["", "small", "small unsaid", "small unsaid smaller"]) {
    root.dataset.tight = tightness;
    screen.fitter.fit(true);
    if (screen.box.offsetHeight <= screen.room.clientHeight) break;
  }
  screen.room.scrollTop = 0;
}
