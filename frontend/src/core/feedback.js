// The line that tells the reader, and a screen reader, what has just happened.

import { element, prefersReducedMotion, setAttribute, withNames } from "./dom.js";

const EDGE_PX = 4;

export class Feedback {
  element = element("p", { class: "ttt-feedback", role: "status" });

  /**
   * Good and bad news is scrolled into view, so that nobody has to hunt for it.
   * @param {string} text @param {"good" | "bad" | ""} [tone]
   */
  show(text, tone = "") {
    this.element.replaceChildren(...withNames(text));
    setAttribute(this.element, "data-tone", tone);
    if (tone) this.reveal();
  }

  /**
   * Scroll no further than it takes to show this line. With it, as far as there is room, come the
   * board and the question above and, for good or bad news, the buttons below.
   */
  reveal() {
    const line = this.element;
    const card = line.closest("[data-exercise], .ttt");
    const { top, bottom, height } = line.getBoundingClientRect();
    const isInView = top >= 0 && bottom <= innerHeight;
    if (isInView && !line.dataset.tone) return;
    const question = card?.querySelector(".ttt-caption, .ttt-stage")?.getBoundingClientRect();
    const buttons = card?.querySelector(".ttt-feedback[data-tone] ~ .ttt-controls");
    const covered =
      Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    const room = innerHeight - covered - height - 2 * EDGE_PX;
    const above = Math.min(top - (question?.top ?? top), room);
    const below = Math.min(
      (buttons?.getBoundingClientRect().bottom ?? bottom) - bottom,
      room - above,
    );
    line.style.scrollMargin = `${above + EDGE_PX}px 0 ${below + EDGE_PX}px`;
    bringIntoView(line);
  }
}

/** @param {Element} target */
export function bringIntoView(target) {
  target.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
}
