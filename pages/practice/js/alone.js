// The exercises on a page of their own: an export's practice.html.

import { scriptLoader } from "../../learn/js/scripts.js";
import { unpacked } from "../../learn/js/unpacked.js";
import { add } from "../../pictures/js/dom.js";
import { Sheet } from "./sheet.js";

/** @param {HTMLElement} root @param {{outline: import("./sheet.js").Outline, edition: string}} data */
export default function alone(root, { outline, edition }) {
  const query = new URLSearchParams(location.search);
  const sheet = new Sheet(root, outline, {
    fetchStep: unpacked(scriptLoader("steps/", `?${edition}`)),
    load: scriptLoader("scripts/", `?${edition}`),
    presenting: query.get("present") === "true",
  });
  if (query.get("embed") !== "true")
    sheet.header.score.after(add(root, "a", { href: "index.html" }, "Course"));
  sheet.follow();
  if (!sheet.setCalled(query.get("set") ?? "1"))
    sheet.complain(`This copy has only sets 1 to ${outline.sets}, so set 1 is shown.`);
}
