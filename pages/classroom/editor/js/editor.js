// "My lecture" on /class: the draft's title and steps, and the ways in and out of it.

import { add, button, saveAs, write } from "../../../pictures/js/dom.js";
import { component } from "../../../shell/js/component.js";
import { why } from "../../js/report.js";
import { starter } from "../../js/start.js";
import * as draft from "./draft.js";
import { agrees, row } from "./fields.js";
import { stepForm } from "./form.js";
import { preview } from "./preview.js";
import { showRows } from "./rows.js";

const EMPTY =
  "No steps yet. Open any lesson or step and press “Add to my lecture” in the sidebar, " +
  "or begin with what is built in.";

/** @param {Blob} file @returns {Promise<string>} */
const base64 = (file) =>
  new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split(",")[1] ?? "");
    reader.onerror = fail;
    reader.readAsDataURL(file);
  });

class Editor {
  /** @param {HTMLElement} root @param {any} offered */
  constructor(root, offered) {
    this.root = root;
    /** @type {import("./draft.js").Listing} */
    this.listing = { text: "", title: "", size: "", rows: [] };
    /** The text before and after each change. @type {string[][]} */
    this.past = [];
    this.jobs = 0;
    root.classList.add("lab-lobby", "lab-editor");

    const top = row(root);
    this.title = add(add(top, "label", {}, "Lecture title"), "input", { maxlength: "160" });
    this.title.onchange = () => this.change({ do: "title", name: this.title.value });
    this.needSteps = [
      button(top, "Preview", () => preview(this.listing, 0)),
      button(top, "Download", () => this.download()),
    ];
    this.offerStart = starter(add(top, "div"), draft.settled);
    this.empty = add(root, "p", { hidden: "" }, EMPTY);
    this.list = add(root, "ol", { "aria-label": "Steps of my lecture" });
    const foot = add(root, "div", { class: "lab-editor-foot" });
    this.problem = add(foot, "p", { role: "alert" });
    const news = row(foot);
    this.news = add(news, "span", { role: "status" });
    this.undoer = button(news, "Undo", () => this.undo());
    this.undoer.hidden = true;
    this.sources(row(root), offered);
    addEventListener("storage", ({ key }) => key === draft.KEY && root.isConnected && this.read());
    this.read();
  }

  /** @param {HTMLElement} parent @param {any} offered */
  sources(parent, { lectures, chapters, mostBytes }) {
    const select = add(parent, "select", { "aria-label": "Built-in chapter or lecture" });
    for (const [label, listed] of [...chapters, ["Start from a whole lecture", lectures]]) {
      const group = add(select, "optgroup", { label });
      for (const [value, text] of listed) add(group, "option", { value }, text);
    }
    const isWhole = () => select.selectedOptions[0].parentElement === select.lastElementChild;
    const take = button(parent, "Add this chapter", () => {
      const [{ value: name, text }] = select.selectedOptions;
      if (!isWhole()) return this.change({ do: "chapter", name }, `Added “${text}”.`);
      this.replace(() => draft.call("change", { change: { do: "lecture", name } }));
    });
    select.onchange = () => write(take, isWhole() ? "Start from this lecture" : "Add this chapter");
    const chooser = add(parent, "input", { type: "file", accept: ".toml,.txt", hidden: "" });
    button(parent, "Upload a file", () => chooser.click());
    chooser.onchange = async () => {
      const [file] = chooser.files ?? [];
      if (!file) return;
      // One byte over the limit is enough for the server to say so.
      const sent = async () => ({
        name: file.name.slice(-160),
        content: await base64(file.slice(0, mostBytes + 1)),
      });
      await this.replace(async () => draft.call("upload", await sent()));
      chooser.value = "";
    };
    button(parent, "Start afresh", () => this.replace(() => draft.call("change", { text: "" })));
  }

  /** @template T @param {() => Promise<T>} job */
  async attempt(job) {
    this.root.ariaBusy = String(++this.jobs > 0);
    write(this.problem, "");
    await job().catch((error) => write(this.problem, why(error)));
    this.root.ariaBusy = String(--this.jobs > 0);
  }

  read() {
    return this.attempt(async () => this.show(await draft.change()));
  }

  /** @param {import("./draft.js").Listing & {before?: string}} listing */
  show(listing, news = "") {
    const { text, before = text, rows, title, size } = (this.listing = listing);
    if (before !== text) this.past.push([before, text]);
    // Undoing past another tab's change would lose it.
    if (this.past.at(-1)?.[1] !== text) this.past = [];
    if (document.activeElement !== this.title) this.title.value = title;
    showRows(this.list, rows, (...pressed) => this.press(...pressed));
    write(this.news, `${news} ${rows.length ? `${size}, kept in this browser.` : ""}`.trim());
    this.empty.hidden = rows.length > 0;
    this.undoer.hidden = !this.past.length;
    for (const each of this.needSteps) each.disabled = !rows.length;
    const body = rows.length ? { lecture: text, name: "Your lecture" } : null;
    this.offerStart({ label: "Start a class", body });
  }

  /** @param {object} wanted */
  change(wanted, news = "") {
    return this.attempt(async () => this.show(await draft.change(wanted), news));
  }

  /** @param {() => Promise<import("./draft.js").Listing>} fetch */
  async replace(fetch) {
    /** @type {import("./draft.js").Listing | undefined} */
    let listing;
    await this.attempt(async () => (listing = await fetch()));
    const { title, size, rows, text } = this.listing;
    const words = `“${title}” has ${size}. To keep it as well, cancel and download it first.`;
    const isAtRisk = rows.length || text !== draft.stored();
    if (!listing || (isAtRisk && !(await agrees("Replace your lecture?", words, "Replace"))))
      return;
    const before = draft.stored();
    draft.store(listing.text);
    this.show({ ...listing, before });
  }

  undo() {
    const [before, after] = this.past.pop() ?? [];
    if (after === draft.stored()) draft.store(before);
    this.read();
  }

  /** After any change that is on its way, and even if the server is gone. */
  async download() {
    await draft.settled();
    const name = this.listing.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["lecture"];
    saveAs(new Blob([draft.stored()]), `${name.join("-").slice(0, 60)}.toml`);
  }

  /** @param {string} what @param {import("./draft.js").Row} row @param {number} at */
  press(what, { key: row, title }, at) {
    if (what === "preview") return preview(this.listing, at);
    if (what !== "edit")
      return this.change({ do: what, row }, what === "remove" ? `Removed “${title}”.` : "");
    const names = { title: "Edit this step", action: "Save", subject: row };
    this.attempt(async () =>
      stepForm(names, await draft.call("form", { row }), async (form) =>
        this.show(await draft.change({ do: "edit", row, form }), "Saved."),
      ),
    );
  }
}

export default component((root) => {
  /** @type {Editor | undefined} */
  let editor;
  return (offered) => void (editor ??= new Editor(root, offered));
});
