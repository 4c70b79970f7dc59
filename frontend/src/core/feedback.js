// The line that tells the reader, and a screen reader, what has just happened.

import { element, prefersReducedMotion, setAttribute } from "./dom.js";
import { withFormulas } from "./formulas.js";

const EDGE_PX = 4;
/** Any smaller, and a cell of the large board is too small to tap. */
const LEAST_BOARD_PX = 256;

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
   * Scroll just far enough to show this line. If there is room, also show the question and the
   * board above it and, after good or bad news, the buttons below it.
   */
  reveal() {
    const line = this.element;
    const card = line.closest("[data-exercise], .ttt");
    const box = line.getBoundingClientRect();
    if (box.top >= 0 && box.bottom <= innerHeight && !line.dataset.tone) return;
    const question = card?.querySelector(".ttt-caption, .ttt-stage") ?? line;
    const buttons = card?.querySelector(".ttt-feedback[data-tone] ~ .ttt-controls");
    const { scrollPaddingTop } = getComputedStyle(document.documentElement);
    const room =
      innerHeight - (Number.parseFloat(scrollPaddingTop) || 0) - box.height - 2 * EDGE_PX;
    const distance = () => line.getBoundingClientRect().top - question.getBoundingClientRect().top;
    // Only a board under a question may shrink. In a free game the board must not move under the
    // player's finger.
    if (card && question.matches(".ttt-caption")) shrinkBoard(card, box.top, distance() - room);
    const { bottom } = line.getBoundingClientRect();
    const above = Math.min(distance(), room);
    const below = Math.min(
      (buttons?.getBoundingClientRect().bottom ?? bottom) - bottom,
      room - above,
    );
    line.style.scrollMargin = `${above + EDGE_PX}px 0 ${below + EDGE_PX}px`;
    bringIntoView(line);
  }
}

/**
 * Make room for a long verdict under the board. The board keeps its new size for the next try.
 * @param {Element} card @param {number} verdictTop @param {number} excess in pixels
 */
function shrinkBoard(card, verdictTop, excess) {
  const board = card.querySelector(".ttt-figure > [data-layout=ultimate]");
  if (!board || excess <= 0) return;
  const { bottom, width } = board.getBoundingClientRect();
  const size = Math.max(Math.floor(width - excess), LEAST_BOARD_PX);
  if (bottom <= verdictTop) board.parentElement?.style.setProperty("--board", `${size}px`);
}

/** @param {Element} target @param {ScrollLogicalPosition} [block] where on the screen to put it */
export function bringIntoView(target, block = "nearest") {
  target.scrollIntoView({ block, behavior: prefersReducedMotion() ? "auto" : "smooth" });
}
