// The first and last rows of a table, with a tick for each row and a menu for each column.

import { add, button } from "../../pictures/js/dom.js";
import { component } from "../../shell/js/component.js";

/** @typedef {{number: number, leftOut: string, cells: string[]}} Row */
/** @typedef {{name: string, kind: string, chosen: string}} Column */
/** @typedef {{columns: Column[], rows: Row[], header: number, wanted: number | null, editable: boolean}} Scene */

const AT_EACH_END = 5;
const LEFT_OUT = "left out";
const KINDS = ["number", "category", "date", LEFT_OUT];

export default component((root, report) => {
  const box = add(root, "div", {
    class: "lab-preview",
    role: "region",
    tabindex: "0",
    "aria-label": "The table as it was read",
  });
  /** @type {Scene} */
  let scene;
  let expanded = false;
  /** Rows stay in sight once they have been ticked. @type {Set<number>} */
  const touched = new Set();
  const more = button(root, "Show more rows", () => {
    expanded = true;
    build();
  });
  more.className = "lab-table-button";

  /** @param {Element} line @param {Column} column @param {number} place */
  function heading(line, column, place) {
    const cell = add(line, "th", { scope: "col" });
    add(cell, "span", { class: column.kind === LEFT_OUT ? "lab-out" : "" }, column.name);
    if (!scene.editable) return add(cell, "small", {}, column.kind);
    const id = `column ${place}`;
    const menu = add(cell, "select", { "aria-label": `Read ${column.name} as`, "data-id": id });
    add(menu, "option", { value: "" }, column.chosen ? "automatic" : `${column.kind} (auto)`);
    for (const kind of KINDS) add(menu, "option", { value: kind }, kind);
    menu.value = column.chosen;
    menu.onchange = () => report({ [id]: menu.value });
  }

  /** @param {Element} body @param {Row} row */
  function line(body, row) {
    const tr = add(body, "tr");
    const label = add(add(tr, "th", { scope: "row" }), "label");
    if (scene.editable) {
      const id = `row ${row.number}`;
      const tick = add(label, "input", {
        type: "checkbox",
        "aria-label": `Use ${id}`,
        "data-id": id,
      });
      tick.checked = !row.leftOut;
      tick.onchange = () => {
        touched.add(row.number);
        report({ [id]: tick.checked });
      };
    }
    label.append(String(row.number));
    row.cells.forEach((text, j) => {
      const out = row.leftOut || scene.columns[j].kind === LEFT_OUT;
      add(tr, "td", out ? { class: "lab-out" } : {}, text);
    });
    if (row.leftOut) {
      tr.className = "lab-left-out";
      const why = add(add(body, "tr", { class: "lab-why" }), "td", { colspan: span() });
      add(why, "small", {}, `Row ${row.number} is left out: ${row.leftOut}.`);
    }
  }

  const span = () => String(scene.columns.length + 1);

  /** @param {number} number */
  const next = (number) => number + (number + 1 === scene.header ? 2 : 1);

  function visibleRows() {
    const used = scene.rows.filter((row) => !row.leftOut);
    const out = scene.rows.filter((row) => row.leftOut);
    if (expanded || scene.rows.length <= 3 * AT_EACH_END) return scene.rows;
    const ends = [used, out].flatMap((rows) => {
      const count = rows === used ? AT_EACH_END : 2;
      return [...rows.slice(0, count), ...rows.slice(-count)];
    });
    return scene.rows.filter(
      (row) => ends.includes(row) || touched.has(row.number) || row.number === scene.wanted,
    );
  }

  function build() {
    const focused = box.contains(document.activeElement)
      ? document.activeElement?.getAttribute("data-id")
      : null;
    const table = document.createElement("table");
    const head = add(add(table, "thead"), "tr");
    add(head, "th", { scope: "col" }, "Row");
    scene.columns.forEach((column, place) => heading(head, column, place));
    const body = add(table, "tbody");
    const rows = visibleRows();
    rows.forEach((row, i) => {
      if (i && row.number > next(rows[i - 1].number))
        add(add(body, "tr"), "td", { colspan: span() }, "⋮");
      line(body, row);
    });
    more.hidden = rows.length === scene.rows.length;
    const { scrollLeft, scrollTop } = box;
    box.replaceChildren(table);
    box.scrollTo(scrollLeft, scrollTop);
    /** @type {HTMLElement | null} */ (box.querySelector(`[data-id="${focused}"]`))?.focus({
      preventScroll: true,
    });
  }

  let shown = "";
  return (/** @type {Scene} */ data, confirms) => {
    // The stamp is part of this, so a change that the server refused is put back.
    const text = JSON.stringify(data);
    if (!confirms || text === shown) return;
    [scene, shown] = [data, text];
    build();
  };
});
