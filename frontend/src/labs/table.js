// A board that knows no rules. It passes on each press, and paints the view that Python sends.

import { button, controlRow, enable, part } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { paint } from "../picture/paint.js";
import { Picker } from "../picture/picker.js";
import { describePlace } from "../picture/scene.js";

/** @import { Scene } from "../picture/scene.js" */
/**
 * The `View` of ttt/labs/tables/table.py.
 * @typedef {object} View
 * @property {string} record
 * @property {Scene} scene
 * @property {Scene} [scoreboard]
 * @property {string} status
 * @property {string} trouble
 * @property {boolean} [awaits]
 */

/**
 * @param {HTMLElement} root holds a picture of the board, and the state of the game
 * @param {(what: string) => void} press hears a cell, "undo" or "restart"
 * @returns {(view: View) => void} a function that paints a view
 */
export function connectTable(root, press) {
  const svg = part(root, ".ttt-figure > svg");
  const gameState = part(root, ".ttt-game-state");
  const feedback = new Feedback();
  const picker = new Picker(svg, { kind: "cell", onPick: press });
  const undo = button("undo", say("board.undo"), () => press("undo"));
  const restart = button("restart", say("board.restart"), () => press("restart"));
  gameState.after(feedback.element, controlRow(undo, restart));

  return ({ record, scene, scoreboard, status, trouble }) => {
    paint(svg, scene);
    if (scoreboard) paint(part(gameState, "svg"), scoreboard);
    picker.label((cell) => describePlace(scene, cell));
    gameState.dataset.turn = scene.turn;
    part(gameState, ".ttt-status").textContent = status;
    feedback.show(trouble, trouble ? "bad" : "");
    enable(undo, Boolean(record));
    enable(restart, Boolean(record));
    root.dataset.record = record;
  };
}
