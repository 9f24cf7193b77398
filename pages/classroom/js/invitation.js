// The way in: the QR code, the link and the code. It is always on the host's screen, large or small.

import { add } from "../../pictures/js/dom.js";
import { shelf } from "./connection.js";

/** @param {{code: string, link: string, qr: string | null}} state */
export function invitation({ code, link, qr }) {
  const box = Object.assign(document.createElement("div"), { className: "lab-class-invitation" });
  if (qr) add(box, "img", { src: qr, alt: `QR code for ${link}` });
  const words = add(box, "div");
  const [, scheme, typed, rest] = /^(.*?\/\/)(.*)(\?.*)$/.exec(link) ?? [];
  const address = add(words, "p", { "data-testid": "class-link" });
  add(address, "span", {}, scheme);
  add(address, "b", { style: `--letters: ${typed.length}` }, typed);
  add(address, "span", {}, rest);
  add(add(words, "p", { class: "lab-class-code" }, "Code "), "b", {}, code);
  const warnings = [
    !qr &&
      "Phones cannot open this address, so there is no QR code. Restart the app with " +
        "regression-lab --classroom, or with --public-url behind a proxy. This class will still be here.",
    !shelf && "This browser’s storage is off. If you close this tab, you lose the class.",
  ];
  for (const each of warnings) {
    if (!each) continue;
    const note = add(words, "p", { class: "lab-course-note" });
    for (const part of each.split(/(--[a-z-]+)/))
      add(note, part.startsWith("--") ? "code" : "span", {}, part);
  }
  add(words, "a", { href: "join" }, "Not the lecturer? Join a class");
  return box;
}
