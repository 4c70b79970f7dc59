// The text that a move opens may lie below the screen. Its gist is then said beside the board too,
// on a button that leads to the rest. The gist is the few words in bold that the text begins with,
// such as "E7 is better.", or else its rule card.

import { element } from "../../core/dom.js";
import { bringIntoView } from "../../core/feedback.js";

/** @param {HTMLDetailsElement} fold @param {Element} cell the output that holds its board */
export function showHeadline(fold, cell) {
  cell.querySelector(".headline")?.remove();
  const opening = fold.querySelector(":scope > p")?.firstChild;
  const bold = opening instanceof Element && opening.matches("strong") ? opening : null;
  const gist = bold ?? fold.querySelector(":scope > blockquote");
  // An exercise gives a verdict of its own.
  const side = cell.querySelector(".ttt > .ttt-stage > .ttt-side");
  if (!fold.open || !side || !gist) return;
  if ((gist.closest("p") ?? gist).getBoundingClientRect().bottom <= innerHeight) return;
  const kind = bold ? "headline" : "headline of-rule";
  const attributes = { type: "button", class: kind, "data-action": "read-on" };
  const headline = element("button", attributes, gist.textContent?.trim() ?? "");
  headline.addEventListener("click", () => {
    fold.tabIndex = -1;
    fold.focus({ preventScroll: true });
    bringIntoView(fold);
  });
  // A rule is too long to stand before the line that says what the move did.
  if (bold) side.prepend(headline);
  else side.querySelector(".ttt-feedback")?.after(headline);
}
