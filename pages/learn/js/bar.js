// The strip above a step: the way to the chapters, the place in this one, and the step's links.

import { add, button, write } from "../../pictures/js/dom.js";

export class Bar {
  /** @param {Element} parent @param {import("./course.js").Course} course */
  constructor(parent, course) {
    this.box = add(parent, "div", { class: "lab-course-bar", hidden: "" });
    const home = course.link(this.box, "", "");
    add(home, "i", { "aria-hidden": "true" });
    add(home, "span", { class: "lab-unseen" }, "All chapters. This is ");
    this.title = add(home, "b");
    this.place = add(this.box, "span");
    this.explore = add(this.box, "a", { target: "_blank", rel: "noopener" }, "Explore");
    this.explore.title = "Open this picture with all its controls, in a new tab";
    button(this.box, "Share", () => course.share());
    this.marks = add(this.box, "div", { class: "lab-course-marks", "aria-hidden": "true" });
  }

  /** @param {string} title @param {number} index @param {number} count */
  show(title, index, count) {
    write(this.title, title);
    write(this.place, `${index + 1}/${count}`);
    this.marks.replaceChildren();
    for (let i = 0; i < count; i++) add(this.marks, "i", { class: i <= index ? "lab-passed" : "" });
    this.box.hidden = false;
  }

  /** @param {string | null} address @param {boolean} presenting */
  offerExploring(address, presenting) {
    const url = new URL(address ?? "", location.href);
    if (presenting) url.searchParams.set("present", "true");
    Object.assign(this.explore, { hidden: !address, href: url });
  }
}
