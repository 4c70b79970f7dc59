// The list of the games that the reader's current game replaced, the latest first.

import { continues, lengthOf, movesOf } from "./timeline.js";

/** @import { Snapshot } from "./timeline.js" */

const MOST_GAMES = 10;
/** A move and the answer to it. */
export const ONE_TURN = 2;

/**
 * Whether a line is only another try at a game: it shares half of its moves with that game, or all
 * but its last turn.
 * @param {string} line
 * @param {string} other
 */
function isVariation(line, other) {
  const [moves, others] = [movesOf(line), movesOf(other)];
  const parted = moves.findIndex((move, n) => move !== others[n]);
  const shared = parted < 0 ? moves.length : parted;
  return shared > 0 && moves.length - shared <= Math.max(shared, ONE_TURN);
}

/**
 * The list once `next` has replaced the game `own`. A full list loses its oldest variation of a
 * later game, and only failing that its oldest game. So many tries at one position cannot push out
 * a game that is unlike them.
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
    const isRepeat = kept.map((old, at) =>
      kept.slice(0, at).some((later) => isVariation(old.line, later.line)),
    );
    // With no repeat the index is -1, which is the oldest game.
    kept.splice(isRepeat.lastIndexOf(true), 1);
  }
  return kept;
}
