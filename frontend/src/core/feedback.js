// The line that tells the reader, and a screen reader, what has just happened.

import { element, prefersReducedMotion, setAttribute, withNames } from "./dom.js";

export class Feedback {
  element = element("p", { class: "ttt-feedback", role: "status" });

  /**
   * Good and bad news is scrolled into view, so that nobody has to hunt for it.
   * @param {string} text @param {"good" | "bad" | ""} [tone]
   */
  show(text, tone = "") {
    this.element.replaceChildren(...withNames(text));
    setAttribute(this.element, "data-tone", tone);
    if (tone) bringIntoView(this.element);
  }
}

/** @param {Element} target */
export function bringIntoView(target) {
  target.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}
