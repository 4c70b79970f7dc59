// A board that knows no rules. It sends each press to Python, and paints what comes back.

import { button, controlRow, enable, part } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { paint } from "../picture/paint.js";
import { Picker } from "../picture/picker.js";
import { describePlace } from "../picture/scene.js";

/** @import { Host } from "../core/host.js" */
/** @import { Scene } from "../picture/scene.js" */
/**
 * @typedef {{scene: Scene, scoreboard: Scene, status: string, trouble: string, record: string}}
 *   View
 */

/** @param {HTMLElement} root @param {object} _props @param {Host} host */
export function mountReferee(root, _props, host) {
  if (!host.notebook) return;
  const svg = part(root, ".ttt-figure > svg");
  const gameState = part(root, ".ttt-game-state");
  const feedback = new Feedback();

  /** The count makes every press a new value, so Python hears repeats too. @param {string} what */
  const press = (what) => host.set("_press", [what, (host.get("_press")[1] ?? 0) + 1]);
  const picker = new Picker(svg, { kind: "cell", onPick: press });
  const undo = button("undo", say("board.undo"), () => press("undo"));
  const restart = button("restart", say("board.restart"), () => press("restart"));
  gameState.after(feedback.element, controlRow(undo, restart));

  /** @param {View} view */
  function show({ scene, scoreboard, status, trouble, record }) {
    paint(svg, scene);
    paint(part(gameState, "svg"), scoreboard);
    picker.label((cell) => describePlace(scene, cell));
    gameState.dataset.turn = scene.turn;
    part(gameState, ".ttt-status").textContent = status;
    feedback.show(trouble, trouble ? "bad" : "");
    enable(undo, Boolean(record));
    enable(restart, Boolean(record));
  }
  show(host.get("_view"));
  host.watch("_view", show);
}
