// The text that a move opens may lie below the screen. If it begins with a few words in bold, such
// as "E7 is better.", those are said beside the board too, on a button that leads to the rest.

import { element, prefersReducedMotion } from "../../core/dom.js";

/** @param {HTMLDetailsElement} fold @param {Element} cell the output that holds its board */
export function showHeadline(fold, cell) {
  cell.querySelector(".headline")?.remove();
  const paragraph = fold.querySelector(":scope > p");
  const words = paragraph?.firstChild;
  // An exercise gives a verdict of its own.
  const side = cell.querySelector(".ttt > .ttt-stage > .ttt-side");
  if (!fold.open || !side || !paragraph || words?.nodeName !== "STRONG") return;
  if (paragraph.getBoundingClientRect().bottom <= innerHeight) return;
  const attributes = { type: "button", class: "headline", "data-action": "read-on" };
  const headline = element("button", attributes, words.textContent ?? "");
  headline.addEventListener("click", () => {
    fold.tabIndex = -1;
    fold.focus({ preventScroll: true });
    fold.scrollIntoView({ block: "nearest", behavior: prefersReducedMotion() ? "auto" : "smooth" });
  });
  side.prepend(headline);
}
