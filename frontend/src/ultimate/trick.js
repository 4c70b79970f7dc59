// The trick by which X always wins if a won block stays open: a mirror of ttt/ultimate/trick.py.

import { blockAt, placeOf, pointsAt } from "./geometry.js";

/** @import { Game } from "./rules.js" */

/** X opens in E5, and O's eight answers fill the rest of block E. */
const FILLING_E = 16;

/** @param {string} block */
export const opposite = (block) => blockAt(10 - placeOf(block));

/** The block that O sent X to by filling block E, or "" until then. @param {Game} game */
export const targetOf = ({ moves }) =>
  moves.length < FILLING_E ? "" : pointsAt(moves[FILLING_E - 1]);

/** Whether O has a free choice, so that X no longer says where O plays. @param {Game} game */
export const isBroken = (game) => game.turn === "O" && !game.result && !game.forcedBlock;

/** X's next move, in a game where X has followed the trick so far. @param {Game} game */
export function trickMove(game) {
  const target = targetOf(game);
  if (!target) return `${game.forcedBlock ?? "E"}5`;
  const block = game.forcedBlock ?? opposite(target);
  const isTaken = game.grids[block][placeOf(target) - 1] !== ".";
  return block + placeOf(isTaken ? opposite(target) : target);
}
