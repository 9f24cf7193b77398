// The course on /learn. Steps come from routes.py, so Streamlit does not run between them.

import { component } from "../../shell/js/component.js";
import { Course } from "./course.js";
import { stepFetcher } from "./scripts.js";

const APP = new URL("../../../../", import.meta.url).href;

/** What a player inside the app needs. */
export const served = {
  fetchStep: stepFetcher(`${APP}api/`),
  load: (/** @type {string} */ script) => import(new URL(`../../${script}`, import.meta.url).href),
};

/** Gives a player all of the window below its top. @param {HTMLElement} player */
export function fillWindow(player) {
  const measure = () => {
    let above = player.getBoundingClientRect().top;
    for (let box = player.parentElement; box; box = box.parentElement) above += box.scrollTop;
    player.style.setProperty("--above", `${Math.ceil(above)}px`);
  };
  const watcher = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const box of [player, document.querySelector(".st-key-notices") ?? document.body])
    watcher.observe(box);
  measure();
}

/**
 * Streamlit reads the address only on `popstate`, and then runs. So it gets one just before Share
 * or Reset is pressed. Not before a control that changes a setting: reading would undo the change.
 * @param {Element} player
 */
export function tellAddressWhenNeeded(player) {
  let told = location.search;
  addEventListener("popstate", () => (told = location.search));
  /** @param {Event} event */
  const tell = ({ target }) => {
    const needs = target instanceof Element && target.closest(".st-key-share, .st-key-reset");
    if (needs && player.isConnected && told !== location.search)
      dispatchEvent(new PopStateEvent("popstate"));
  };
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, tell, true);
}

const inAddress = () => new URLSearchParams(location.search).get("step") ?? "";

/** @param {string} place */
function address(place) {
  const query = new URLSearchParams(location.search);
  if (place) query.set("step", place);
  else query.delete("step");
  query.sort();
  return `${location.pathname}?${query}`.replace(/\?$/, "");
}

export default component((root) => {
  /** @type {Course | undefined} */
  let course;
  const path = location.pathname;
  let rest = address("");
  /** @param {Event} event */
  function follow({ type }) {
    if (!course || !root.isConnected || location.pathname !== path) return;
    // When Streamlit changes another setting, it writes the last step that it heard of.
    const outdated = type !== "popstate" && rest !== address("");
    rest = address("");
    if (outdated) history.replaceState(history.state, "", address(course.place));
    else if (inAddress() !== course.place) course.show(inAddress());
  }
  for (const type of ["popstate", "lab-address"]) addEventListener(type, follow);
  tellAddressWhenNeeded(root);
  /** The sidebar's link to this page leads to the chapters. @param {MouseEvent} event */
  function home(event) {
    const link = event.target instanceof Element && event.target.closest("a");
    const ours = link && link.pathname === path && root.isConnected && !root.contains(link);
    if (!ours || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    course?.go("");
  }
  addEventListener("click", home, true);

  return ({ outline, presenting, link }) => {
    if (course?.site.presenting === presenting) return;
    course?.root.remove();
    const shared = (/** @type {string} */ id) => [
      `${link}learn?step=${id}`,
      `${link}api/learn?embed=true#${id}`,
    ];
    course = new Course(root, outline, { ...served, address, shared, app: APP, presenting });
    fillWindow(course.root);
    course.show(inAddress());
  };
});
