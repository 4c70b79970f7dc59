// The list of a game's moves.

import { button, element, focusedElement, setAttribute, setText } from "../core/dom.js";
import { say } from "../core/messages.js";

/** @import { Board } from "./board.js" */

/**
 * The list of moves. It is a single tab stop, and the arrow keys step through the game.
 * @param {Board} board
 */
export function moveList(board) {
  const { timeline } = board;
  const list = element("div", {
    class: "ttt-moves",
    role: "group",
    "aria-label": say("board.moves"),
  });
  list.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    board.goTo(timeline.at + step);
  });
  board.onChange(() => {
    const hadFocus = list.contains(focusedElement());
    const { line, at } = timeline;
    list.hidden = !line.length;
    while (list.children.length > line.length) list.lastChild?.remove();
    line.forEach((move, index) => {
      const item = list.children[index] ?? button("go-to", "", () => board.goTo(index + 1));
      setText(item, `${index + 1}. ${move}`);
      setAttribute(item, "translate", "no");
      setAttribute(item, "aria-current", index + 1 === at && "step");
      setAttribute(item, "tabindex", index + 1 === Math.max(at, 1) ? "0" : "-1");
      if (!item.parentNode) list.append(item);
    });
    if (hadFocus) /** @type {HTMLElement | null} */ (list.querySelector("[tabindex='0']"))?.focus();
  });
  return list;
}
