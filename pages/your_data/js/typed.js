// A table of plain text boxes. They are never rebuilt while someone types, so no key is lost, and
// a paste comes from its event, which works without a secure origin.

import { add, button, write } from "../../pictures/js/dom.js";
import { component } from "../../shell/js/component.js";

/**
 * @typedef {object} Scene
 * @property {string[][]} cells
 * @property {number[][]} unread the row and column of each cell that was read as a gap
 * @property {string} remark about those cells
 * @property {number} mostRows
 * @property {number} mostColumns
 * @property {number} longest
 */

const FEWEST_ROWS = 5;
const PAUSE = 400;

// A lost session takes the boxes off the page. What it never got is sent to the next one.
let confirmed = "";
/** @type {string[][] | null} */
let unconfirmed = null;

export default component((root, report) => {
  const box = add(root, "div", { class: "lab-typed" });
  const table = add(box, "table", { "aria-label": "Your table: one row for each point" });
  const tools = add(root, "div", { class: "lab-typed-tools" });
  const wider = button(tools, "Add a column", () => reshape(1));
  const narrower = button(tools, "Remove a column", () => reshape(-1));
  const clear = button(tools, "Clear", () => change([read()[0]]));
  for (const each of [wider, narrower, clear]) each.className = "lab-table-button";
  const message = add(root, "p", { role: "status", class: "lab-note" });
  const remark = add(root, "p", { role: "status", class: "lab-note" });
  /** @type {Scene} */
  let scene;
  /** @type {HTMLInputElement[][]} */
  let boxes = [];
  let timer = 0;

  /** The cells, without the empty rows at the end. */
  function read() {
    const cells = boxes.map((row) => row.map((input) => input.value));
    while (cells.length > 1 && !cells[cells.length - 1].join("")) cells.pop();
    return cells;
  }

  function send() {
    clearTimeout(timer);
    timer = 0;
    unconfirmed = read();
    report({ cells: unconfirmed });
  }

  /** @param {string[]} values */
  function addRow(values) {
    const [line, row] = [add(table, "tr"), boxes.length];
    const inputs = values.map((value, column) => {
      const input = add(add(line, row ? "td" : "th"), "input", {
        "aria-label": row ? `Row ${row}, column ${column + 1}` : `Name of column ${column + 1}`,
        maxlength: String(scene.longest),
        enterkeyhint: "next",
        autocomplete: "off",
        autocapitalize: "off",
        size: "4",
      });
      input.value = value;
      input.oninput = () => {
        grow();
        clearTimeout(timer);
        timer = window.setTimeout(send, PAUSE);
      };
      input.onblur = () => timer && send();
      input.onkeydown = (event) => move(event, row, column);
      input.onpaste = (event) => paste(event, row, column);
      return input;
    });
    boxes.push(inputs);
  }

  /** Keep an empty row at the end, for Enter and Tab to go to. */
  function grow(least = 0) {
    const wanted = Math.min(Math.max(FEWEST_ROWS, read().length, least), scene.mostRows);
    while (boxes.length <= wanted) addRow(boxes[0].map(() => ""));
  }

  /** @param {KeyboardEvent} event @param {number} row @param {number} column */
  function move(event, row, column) {
    const ways = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 };
    const way = ways[/** @type {keyof typeof ways} */ (event.key)];
    if (!way || event.isComposing) return;
    event.preventDefault();
    grow(row + way);
    boxes[row + way]?.[column].focus();
    boxes[row + way]?.[column].select();
  }

  /** @param {ClipboardEvent} event @param {number} row @param {number} column */
  function paste(event, row, column) {
    const text = event.clipboardData?.getData("text/plain").replace(/[\r\n]+$/, "") ?? "";
    if (!/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const block = text.split(/\r\n?|\n/).map((line) => line.split("\t"));
    // Names that are pasted into the first row of numbers go above it.
    const named = row === 1 && !/\d/.test(block[0].join("")) && /\d/.test(block[1]?.join("") ?? "");
    const top = named ? 0 : row;
    const width = block.reduce((most, line) => Math.max(most, column + line.length), 0);
    if (top + block.length > scene.mostRows + 1 || width > scene.mostColumns) {
      message.textContent = `This table holds ${scene.mostRows} rows and ${scene.mostColumns} columns. Use “Paste” for more.`;
      return;
    }
    const cells = read();
    // In an empty table the target's name stays last. Otherwise names stay above their numbers.
    const place = cells.length > 1 ? Infinity : -1;
    while (cells[0].length < width)
      cells.forEach((line, i) => line.splice(place, 0, i ? "" : freeName(line)));
    while (cells.length < top + block.length) cells.push(cells[0].map(() => ""));
    block.forEach((line, i) => cells[top + i].splice(column, line.length, ...line));
    change(cells);
    boxes[row][column].focus();
  }

  /** @param {string[]} names */
  function freeName(names) {
    let number = 2;
    while (names.includes(`x${number}`)) number++;
    return `x${number}`;
  }

  /** A feature comes or goes just before the target, which is last. @param {number} way */
  function reshape(way) {
    const cells = read();
    const name = freeName(cells[0]);
    cells.forEach((line, i) => (way > 0 ? line.splice(-1, 0, i ? "" : name) : line.splice(-2, 1)));
    change(cells);
  }

  /** @param {string[][]} cells */
  function change(cells) {
    build(cells);
    send();
  }

  /** @param {string[][]} cells */
  function build(cells) {
    clearTimeout(timer);
    timer = 0;
    boxes = [];
    table.replaceChildren();
    cells.forEach(addRow);
    grow();
    wider.disabled = cells[0].length >= scene.mostColumns;
    narrower.hidden = cells[0].length <= 2;
    message.textContent = "";
  }

  return (/** @type {Scene} */ data, confirms) => {
    scene = data;
    const theirs = JSON.stringify(data.cells);
    if (!boxes.length && unconfirmed && theirs === confirmed) return change(unconfirmed);
    if (boxes.length && (timer || !confirms)) return;
    [confirmed, unconfirmed] = [theirs, null];
    if (theirs !== JSON.stringify(read())) build(data.cells);
    for (const input of table.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
    for (const [row, column] of data.unread) boxes[row][column].ariaInvalid = "true";
    write(remark, data.remark);
  };
});
