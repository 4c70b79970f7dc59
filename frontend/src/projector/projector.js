// A board that can fill the screen.

import { Board } from "../board/board.js";
import { houseRulesGroup } from "../board/house-switches.js";
import { button } from "../core/dom.js";
import { say } from "../core/messages.js";

/** @import { Props } from "../board/board.js" */
/** @import { Host } from "../core/host.js" */

/** @param {HTMLElement} root @param {Props} props @param {Host} host */
export function mountProjector(root, props, host) {
  const board = new Board(root, props, host);
  if (document.fullscreenEnabled) {
    const isFull = () => document.fullscreenElement === root;
    const toggle = button("full-screen", say("lesson.full_screen"), () =>
      isFull() ? document.exitFullscreen() : root.requestFullscreen(),
    );
    toggle.classList.add("ttt-primary");
    root.addEventListener("fullscreenchange", () => {
      toggle.textContent = say(isFull() ? "lesson.leave_full_screen" : "lesson.full_screen");
    });
    board.controls.prepend(toggle);
  }
  board.controls.after(houseRulesGroup(board));
  board.open();
}
