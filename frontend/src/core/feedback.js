// The line that tells the reader, and a screen reader, what has just happened.

import { element, prefersReducedMotion, setAttribute } from "./dom.js";
import { withFormulas } from "./formulas.js";

export class Feedback {
  element = element("p", { class: "ttt-feedback", role: "status" });

  /**
   * Good and bad news is scrolled into view, so that nobody has to hunt for it.
   * @param {string} text @param {"good" | "bad" | ""} [tone]
   */
  show(text, tone = "") {
    this.element.replaceChildren(...withFormulas(text));
    setAttribute(this.element, "data-tone", tone);
    if (tone) this.reveal();
  }

  /**
   * Scroll just far enough to show this line. While it is in view nothing scrolls, so the board
   * stays under the reader's finger.
   */
  reveal() {
    const { top, bottom } = this.element.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) bringIntoView(this.element);
  }
}

/** @param {Element} target @param {ScrollLogicalPosition} [block] where on the screen to put it */
export function bringIntoView(target, block = "nearest") {
  target.scrollIntoView({ block, behavior: prefersReducedMotion() ? "auto" : "smooth" });
}
