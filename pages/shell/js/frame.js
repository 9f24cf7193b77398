// What every page needs from the browser: recovery from a lost connection, links and copying.

import { copy } from "../../pictures/js/copy.js";
import { component } from "./component.js";
import "./history.js";

// Plain HTTP has no clipboard, and Streamlit's copy buttons and table editor expect one.
if (!navigator.clipboard)
  Object.defineProperty(navigator, "clipboard", { value: { writeText: copy } });

/** @typedef {{selectors: Record<string, string>, pageOnly: string[]}} Frame */

/** @type {Frame} */
let frame;
/** @type {() => void} */
let runAll;

/** @param {string} selector */
const click = (selector) => /** @type {HTMLElement?} */ (document.querySelector(selector))?.click();

/** A new session ignores a lesson's controls until the whole app has run. */
function runOnReconnecting() {
  const isConnected = () => Boolean(document.querySelector(frame.selectors.connected));
  /** @type {number | undefined} */
  let offline;
  new MutationObserver(() => {
    // The style sheet says that the connection is lost. Streamlit's dialog would block the page.
    if (!isConnected()) offline ??= setInterval(() => click(frame.selectors.closeError), 100);
    else if (offline) {
      clearInterval(offline);
      offline = undefined;
      runAll();
    }
  }).observe(/** @type {Element} */ (document.querySelector(frame.selectors.app)), {
    attributes: true,
  });
}

/** A link that is opened in a new tab has no session to bring the settings along. */
function addSettingsToLinks() {
  const query = new URLSearchParams(location.search);
  for (const name of frame.pageOnly) query.delete(name);
  for (const link of document.querySelectorAll(frame.selectors.links)) {
    if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) continue;
    if (link.search && link.search !== link.dataset.carried) continue;
    link.search = String(query);
    link.dataset.carried = link.search;
  }
}

/** @param {MouseEvent} event */
function follow(event) {
  const { links, openSidebar, closeSidebar } = frame.selectors;
  if (!(event.target instanceof Element && event.target.closest(links))) return;
  // Streamlit would open the page in this tab.
  if (event.ctrlKey || event.metaKey || event.shiftKey) return event.stopPropagation();
  if (!matchMedia("(max-width: 767px)").matches) return;
  // It closes the sidebar itself only in browsers that call themselves mobile.
  setTimeout(() => click(`${openSidebar} ${closeSidebar}`));
}

export default component((_, send) => (data) => {
  const isFirst = !frame;
  frame = data;
  runAll = () => send({});
  addSettingsToLinks();
  if (!isFirst) return;
  runOnReconnecting();
  for (const type of ["lab-address", "popstate", "pointerover", "focusin"])
    addEventListener(type, addSettingsToLinks, true);
  addEventListener("click", follow, true);
});
