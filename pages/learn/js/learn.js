// The course on /learn, and its place in the address.

import { component } from "../../shell/js/component.js";
import { Course } from "./course.js";
import { APP, fillWindow, served, tellAddressWhenNeeded } from "./mounted.js";

const PATH = new URL("learn", APP).pathname;

/** @type {Course | undefined} the latest: Streamlit mounts a new one when its frame changes */
let course;
let wasPresenting = false;

const isHere = () => location.pathname.replace(/\/$/, "") === PATH;
const inAddress = (name = "step") => new URLSearchParams(location.search).get(name) ?? "";

/** @param {string} place */
function address(place) {
  const query = new URLSearchParams(location.search);
  if (place) query.set("step", place);
  else query.delete("step");
  query.sort();
  return `${PATH}?${query}`.replace(/\?$/, "");
}

/** @param {Event} event */
function follow({ type }) {
  if (!isHere()) course = undefined;
  // When Streamlit turns present mode on or off, it writes the last step that it heard of.
  const outdated = type !== "popstate" && wasPresenting !== Boolean(inAddress("present"));
  wasPresenting = Boolean(inAddress("present"));
  if (course && outdated) history.replaceState(history.state, "", address(course.place));
  else if (course?.root.isConnected && inAddress() !== course.place) course.show(inAddress());
}

/** The sidebar's link to this page leads to the chapters. @param {MouseEvent} event */
function toChapters(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const ours = link && link.pathname === PATH && course?.root.isConnected;
  if (!ours || course?.root.contains(link) || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  event.stopPropagation();
  course?.go("");
}

for (const type of ["popstate", "lab-address"]) addEventListener(type, follow);
addEventListener("click", toChapters, true);

export default component((root) => {
  tellAddressWhenNeeded(root);
  return ({ outline, presenting, link }) => {
    if (course && root.contains(course.root) && course.site.presenting === presenting) return;
    const shared = (/** @type {string} */ id) => [
      `${link}learn?step=${id}`,
      `${link}api/learn?embed=true#${id}`,
    ];
    root.replaceChildren();
    wasPresenting = Boolean(inAddress("present"));
    course = new Course(root, outline, { ...served, address, shared, app: APP, presenting });
    fillWindow(course.root);
    course.show(inAddress());
  };
});
