// The opponent's face and name, beside the line that says whose turn it is.

import { element, part, setAttribute } from "../core/dom.js";
import { opponentAt } from "./opponents.js";

/** @import { Board } from "../board/board.js" */

/** @param {Board} board */
export function addNameplate(board) {
  const gameState = part(board.root, ".ttt-game-state");
  const portrait = element("span", { class: "ttt-portrait", hidden: "" });
  const plate = element("p", { class: "ttt-nameplate", hidden: "" });
  gameState.append(portrait, plate);
  board.onChange(() => {
    const { level } = board.settings;
    if (level === gameState.dataset.level) return;
    setAttribute(gameState, "data-level", level);
    portrait.hidden = plate.hidden = !level;
    if (!level) return;
    const { face, names, difficulty } = opponentAt(level);
    portrait.replaceChildren(face());
    plate.replaceChildren(element("b", {}, names.name), ` · ${difficulty}`);
  });
}
