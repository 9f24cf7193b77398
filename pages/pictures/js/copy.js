// Copies text to the clipboard, also on plain HTTP, where there is no `navigator.clipboard`.

/** Call it from a click or key press. It rejects if the browser refuses. @param {string} text */
export async function copy(text) {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // Safari copies only while something is selected. A selection, unlike a box, takes no focus.
  const holder = document.body.appendChild(document.createElement("pre"));
  holder.textContent = text;
  holder.style.cssText = "position: fixed; opacity: 0; user-select: text";
  getSelection()?.selectAllChildren(holder);
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("copy", fill, true);
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  holder.remove();
  if (!copied) throw new Error("The browser did not allow copying.");
}
