// A player inside the app. Steps come from routes.py, so Streamlit does not run between them.

import { stepFetcher } from "./scripts.js";

export const APP = new URL("../../../../", import.meta.url).href;

const NEED_ADDRESS = ".st-key-share, .st-key-add-to-lecture, .st-key-reset";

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
    const needs = target instanceof Element && target.closest(NEED_ADDRESS);
    if (needs && player.isConnected && told !== location.search)
      dispatchEvent(new PopStateEvent("popstate"));
  };
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, tell, true);
}
