// The list of the games that the reader's current game replaced, the latest first.

import { continues, lengthOf, movesOf } from "./timeline.js";

/** @import { Snapshot } from "./timeline.js" */

const MOST_GAMES = 10;
/** A move and the answer to it. */
export const ONE_TURN = 2;

/**
 * How many moves a line has after it parts from another. That is Infinity unless the line is only a
 * variation of the other, which shares half of its moves or all but its last turn.
 * @param {string} line
 * @param {string} other
 */
function lengthOfVariation(line, other) {
  const [moves, others] = [movesOf(line), movesOf(other)];
  const parted = moves.findIndex((move, n) => move !== others[n]);
  const shared = parted < 0 ? moves.length : parted;
  const own = moves.length - shared;
  return shared > 0 && own <= Math.max(shared, ONE_TURN) ? own : Infinity;
}

/**
 * The list once `next` has replaced the game `own`. A full list loses its shortest variation of a
 * later game, and only failing that its oldest game. So many tries at one position cannot push out
 * a game that the reader played at length.
 * @param {Snapshot[]} games
 * @param {Snapshot} own
 * @param {Snapshot} next
 */
export function withSetAside(games, { line, settings }, next) {
  const others = games.filter(
    (old) => !continues(line, old.line) && !continues(next.line, old.line),
  );
  const kept = [{ line, at: lengthOf(line), settings }, ...others];
  while (kept.length > MOST_GAMES) {
    const losses = kept.map((old, at) =>
      Math.min(...kept.slice(0, at).map((later) => lengthOfVariation(old.line, later.line))),
    );
    kept.splice(losses.lastIndexOf(Math.min(...losses)), 1);
  }
  return kept;
}
