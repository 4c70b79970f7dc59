// Tick boxes that switch house rules on and off, in the middle of a game too.

import { element, part } from "../core/dom.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { forTwo } from "../search/settings.js";
import { HOUSE_RULES, noticeOf, rulesWith, TITLES } from "../ultimate/house.js";
import { narrate } from "../ultimate/picture.js";
import { Game } from "../ultimate/rules.js";
import { movesOf } from "./timeline.js";

/** @import { Board } from "./board.js" */
/** @import { Snapshot } from "./timeline.js" */

/**
 * The game under other rules, as far as they allow its moves.
 * @param {Snapshot} snapshot
 * @param {string} rules
 * @returns {{kept: Snapshot, refused?: string}} with the first move on the board that is left out
 */
function underRules({ line, at }, rules) {
  const moves = movesOf(line);
  let game = new Game(rules);
  for (const move of moves) {
    if (game.objection(move)) break;
    game = game.play(move);
  }
  const count = game.moves.length;
  const kept = { line: game.record, at: Math.min(at, count), settings: forTwo(rules) };
  return { kept, refused: count < at ? moves[count] : undefined };
}

/**
 * @param {Board} board
 * @param {string[]} offered the names of the house rules that get a switch
 * @param {(name: string) => string} label
 */
function switches(board, offered, label) {
  /** The game before the last switch, so that switching straight back gives all its moves back. */
  let before = /** @type {Snapshot | undefined} */ (undefined);

  /** @param {string} switched */
  function flip(switched) {
    const { snapshot, game } = board;
    const rules = rulesWith(HOUSE_RULES.filter((name) => game.has(name) !== (name === switched)));
    const whole = before ?? snapshot;
    const { kept, refused } = underRules(whole, rules);
    board.show(kept, "settings");
    before = whole;
    // A board that takes no move has just said why, and that matters more.
    if (!refused || board.view.busy) return;
    const note = say("house.taken_back", { number: kept.at + 1, move: refused });
    board.view.feedback.show(sentences(note, narrate(board.game)));
  }

  const boxes = offered.map((name) => {
    const box = element("input", { type: "checkbox", name: "house-rule", value: name });
    box.autocomplete = "off";
    box.addEventListener("change", () => flip(name));
    return box;
  });
  board.onChange((game) => {
    before = undefined;
    for (const box of boxes) box.checked = game.has(box.value);
  });
  return boxes.map((box) =>
    element("label", { class: "ttt-house-switch" }, box, element("span", {}, label(box.value))),
  );
}

/**
 * Put switches under the caption, where no verdict can push them away, for a position that is to be
 * tried both ways. They stand in for the notice of their rules.
 * @param {Board} board @param {string[]} offered
 */
export function addHouseSwitches(board, offered) {
  part(board.root, ".ttt-stage").before(...switches(board, offered, noticeOf));
  board.view.switched = offered;
}

/** A switch for every house rule, for two players who agree on their game. @param {Board} board */
export const houseRulesGroup = (board) =>
  element(
    "fieldset",
    { class: "ttt-house-rules" },
    element("legend", { class: "ttt-quiet" }, say("house.legend")),
    ...switches(board, HOUSE_RULES, (name) => say(TITLES[name])),
  );
