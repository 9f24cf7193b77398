// The course on a page of its own: an export's index.html, or the app's page for frames.

import { Course } from "./course.js";
import { scriptLoader, stepFetcher } from "./scripts.js";
import { unpacked } from "./unpacked.js";

/**
 * `edition` changes with an export's files, so that a browser never mixes old ones with new.
 * @param {HTMLElement} root
 * @param {{outline: import("./outline.js").Outline, app: string | null, edition: string | null}} data
 */
export default function alone(root, { outline, app, edition }) {
  const query = new URLSearchParams(location.search);
  const here = location.href.replace(/[?#].*/, "");
  const ending = edition ? `?${edition}` : "";
  const course = new Course(root, outline, {
    fetchStep: edition ? unpacked(scriptLoader("steps/", ending)) : stepFetcher(""),
    load: scriptLoader("scripts/", ending),
    address: (place) => `#${place}`,
    shared: (id) => [`${here}#${id}`, `${here}?embed=true#${id}`],
    app,
    presenting: query.get("present") === "true",
    framed: query.get("embed") === "true",
  });
  const follow = () => course.show(location.hash.slice(1));
  addEventListener("hashchange", follow);
  follow();
}
