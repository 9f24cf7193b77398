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
  for (const box of [player, player.closest(".stMainBlockContainer") ?? document.body])
    watcher.observe(box);
  measure();
}

/**
 * Streamlit reads the address only on `popstate`, and then runs. So it gets one just before a
 * control outside the player is used, since Share and Present build on the address.
 * @param {Element} player
 */
export function tellAddressWhenNeeded(player) {
  let told = location.search;
  addEventListener("popstate", () => (told = location.search));
  /** @param {Event} event */
  const tell = ({ target }) => {
    const elsewhere = target instanceof Element && player.isConnected && !player.contains(target);
    if (elsewhere && told !== location.search) dispatchEvent(new PopStateEvent("popstate"));
  };
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, tell, true);
}

export default component((root) => {
  /** @type {Course | undefined} */
  let course;
  const inAddress = () => new URLSearchParams(location.search).get("step") ?? "";
  const follow = () =>
    root.isConnected && inAddress() !== course?.place && course?.show(inAddress());
  addEventListener("popstate", follow);

  tellAddressWhenNeeded(root);

  /** @param {string} place */
  function address(place) {
    const query = new URLSearchParams(location.search);
    if (place) query.set("step", place);
    else query.delete("step");
    query.sort();
    return `${location.pathname}?${query}`.replace(/\?$/, "");
  }

  return ({ outline, presenting, link }) => {
    if (course?.site.presenting === presenting) return void follow();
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
