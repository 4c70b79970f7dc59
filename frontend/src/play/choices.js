// Changing the opponent. In a notebook, the choice is kept equal to Python's `computer` and
// `level`.

import { snapshotOf } from "../board/timeline.js";
import { Game } from "../ultimate/rules.js";

/** @import { Board } from "../board/board.js" */
/** @import { Settings } from "../search/settings.js" */
/** @import { Host } from "../core/host.js" */

/** @param {string | null} computer @param {string | number} level @returns {Settings} */
export const settingsFor = (computer, level) => (computer ? { computer, level: `${level}` } : {});

/**
 * Play anew from the board's starting position or, if that has house rules, from the empty board.
 * @param {Board} board @param {Settings} settings
 */
export function startGame(board, settings) {
  board.show(snapshotOf(board.start.rules ? new Game() : board.start, settings), "restart");
}

/**
 * Go on with the same game against another opponent.
 * @param {Board} board @param {Settings} settings
 */
export function changeOpponent(board, settings) {
  // A game with house rules is for two players. New settings would drop those rules.
  if (board.game.rules || JSON.stringify(settings) === JSON.stringify(board.settings)) return;
  board.settings = settings;
  board.changed("settings");
}

/** @param {Board} board @param {Host} host */
export function followPython(board, host) {
  host.watch("computer", (computer) =>
    changeOpponent(board, settingsFor(computer, host.get("level"))),
  );
  host.watch("level", (level) =>
    changeOpponent(board, settingsFor(board.settings.computer ?? null, level)),
  );
  board.onChange(() => {
    const { computer, level } = board.settings;
    if (level) host.set("level", Number(level));
    host.set("computer", computer ?? null);
  });
}
