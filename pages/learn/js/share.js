// A step's lasting link, and the snippet that puts it in another page.

import { copy } from "../../pictures/js/copy.js";
import { add, button, write } from "../../pictures/js/dom.js";

/** @param {Element} parent @param {string} title @param {string} link @param {string} framed */
export function share(parent, title, link, framed) {
  const frame = document.createElement("iframe");
  const size = { width: "100%", height: "640", style: "border: 0", loading: "lazy" };
  for (const [name, value] of Object.entries({ src: framed, title, ...size }))
    frame.setAttribute(name, value);

  const dialog = add(parent, "dialog", { class: "lab-share", "aria-label": "Share this step" });
  add(dialog, "h2", {}, "Share this step");
  const note = document.createElement("p");
  note.role = "status";
  for (const [name, text] of [
    ["Link", link],
    ["Snippet for a course site", frame.outerHTML],
  ]) {
    const box = add(add(dialog, "label", {}, name), "textarea", { readonly: "" }, text);
    box.rows = name === "Link" ? 2 : 4;
    box.onfocus = () => box.select();
    button(dialog, `Copy the ${name.split(" ")[0].toLowerCase()}`, () =>
      copy(text).then(
        () => write(note, "Copied."),
        () => write(note, "The browser did not allow it. Select the text and copy it yourself."),
      ),
    );
  }
  if (/^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(link))
    write(note, "This address works only on this computer. Others need the course on a web host.");
  dialog.append(note);
  button(dialog, "Close", () => dialog.close()).className = "lab-main";
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
}
