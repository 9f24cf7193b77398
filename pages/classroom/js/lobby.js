// The top of /class: a box for a code, and the classes that this browser has started.

import { add } from "../../pictures/js/dom.js";
import { component } from "../../shell/js/component.js";
import { codeBox } from "./code-box.js";
import { ask } from "./connection.js";
import { isOver, when } from "./words.js";

const ROOT = new URL("../../../..", import.meta.url).href;

/** @param {Element} parent @param {any[]} classes */
function list(parent, classes) {
  add(parent, "h2", {}, "Your classes");
  const rows = add(parent, "ul", { tabindex: "0" });
  for (const { code, title, started, screen } of classes) {
    const row = add(rows, "li");
    const over = isOver(screen);
    add(
      row,
      "a",
      { href: `${ROOT}class?host=${code}` },
      `${over ? "Report of" : "Back to"} class ${code}`,
    );
    const state = screen.mode === "homework" ? `homework until ${when(screen.due)}` : when(started);
    add(row, "span", {}, ` ${title}, ${state}`);
  }
}

export default component((root) => {
  root.classList.add("lab-lobby");
  codeBox(root, ROOT);
  ask(`${ROOT}api/classes`).then(
    (classes) => classes.length && list(root, classes),
    () => add(root, "p", { role: "alert" }, "The class store cannot be reached just now."),
  );
  return () => {};
});
