// Goes through a game: who stood better after each move, and which moves cost the most.

import { allowedBlocks, hasWon, positionAfter } from "./position.js";
import { search } from "./moves.js";

const GLANCE = { simulations: 20_000 };
const CLOSE_LOOK = { simulations: 150_000 };
const MOST_CLOSE_LOOKS = 6;
const MOST_TURNING_POINTS = 3;
const GLANCES_SHARE = 0.6; // of the whole work, for the progress bar

// A smaller loss of score is within the noise of an estimate. An estimate also falls short of a
// proved win even when the win is still there, so a move that follows a proof must lose more.
const LEAST_COST = 0.1;
const LEAST_COST_AFTER_PROOF = 0.3;

/** @typedef {import("./tree.js").Worth} Worth */
/** @typedef {Worth & {move?: string}} Verdict for the mover; a finished game has no move */

/**
 * @typedef {object} TurningPoint
 * @property {number} index how many moves came before it
 * @property {string} played
 * @property {string} better
 * @property {Worth} withBetter for the mover
 * @property {Worth} withPlayed for the mover
 */

/**
 * @typedef {object} Review
 * @property {Worth[]} standings for X: on the empty board, then after each move
 * @property {TurningPoint[]} turningPoints in the order of the game
 */

/**
 * The same game always gets the same review.
 * @param {import("./tree.js").Tree} tree
 * @param {{moves: readonly string[], sides: readonly number[], given?: number}} question
 *   `sides` are those whose mistakes matter: 0 for X, 1 for O. The first `given` moves are nobody's
 * @returns {import("./moves.js").Steps<Review>}
 */
export function* review(tree, { moves, sides, given = 0 }) {
  /** @type {Verdict[]} */
  const verdicts = [];
  for (let index = 0; index <= moves.length; index++) {
    verdicts.push(yield* judge(tree, moves.slice(0, index), GLANCE));
    yield (GLANCES_SHARE * index) / (moves.length + 1);
  }

  // A glance only names suspects. A move is blamed after a close look before it and after it.
  const examined = new Set();
  const suspects = () =>
    mistakes(moves, reconciled(moves, verdicts), sides).filter(({ index }) => index >= given);
  while (examined.size < MOST_CLOSE_LOOKS) {
    const suspect = suspects()
      .slice(0, MOST_TURNING_POINTS)
      .find(({ index }) => !examined.has(index));
    if (!suspect) break;
    examined.add(suspect.index);
    for (const index of [suspect.index, suspect.index + 1]) {
      verdicts[index] = yield* judge(tree, moves.slice(0, index), CLOSE_LOOK);
    }
    yield GLANCES_SHARE + ((1 - GLANCES_SHARE) * examined.size) / MOST_CLOSE_LOOKS;
  }

  return {
    standings: reconciled(moves, verdicts).map((verdict, index) =>
      index % 2 ? forOpponent(verdict) : worthOf(verdict),
    ),
    turningPoints: suspects()
      .filter(({ index }) => examined.has(index))
      .slice(0, MOST_TURNING_POINTS)
      .sort((a, b) => a.index - b.index),
  };
}

/** @param {Worth} worth */
const worthOf = ({ score, proved }) => ({ score, proved });

/** @param {Worth} worth */
const forOpponent = ({ score, proved }) => ({ score: 1 - score, proved });

/** @param {TurningPoint} point */
const cost = ({ withBetter, withPlayed }) => withBetter.score - withPlayed.score;

/**
 * @param {import("./tree.js").Tree} tree
 * @param {readonly string[]} moves
 * @param {import("./moves.js").Budget} budget
 * @returns {import("./moves.js").Steps<Verdict>}
 */
function* judge(tree, moves, budget) {
  const position = positionAfter(moves);
  if (allowedBlocks(position)) return yield* search(tree, { moves, budget, seed: moves.length });
  return { score: hasWon(position, (moves.length + 1) % 2) ? 0 : 0.5, proved: true };
}

/**
 * Let neighbouring positions share what is proved about them.
 * @param {readonly string[]} moves
 * @param {Verdict[]} separate
 */
function reconciled(moves, separate) {
  const verdicts = [...separate];
  for (let index = moves.length - 1; index >= 0; index--) {
    const { score, proved } = verdicts[index + 1];
    // A move that leaves the opponent lost proves that the mover was winning.
    if (proved && score === 0) verdicts[index] = { score: 1, proved, move: moves[index] };
  }
  moves.forEach((played, index) => {
    const verdict = verdicts[index];
    // A best move keeps the proved result, and in a lost position every move is as good.
    if (verdict.proved && (verdict.move === played || verdict.score === 0)) {
      if (!verdicts[index + 1].proved) verdicts[index + 1] = forOpponent(verdict);
    }
  });
  return verdicts;
}

/**
 * The moves that lost much of their player's score, the costliest first.
 * @param {readonly string[]} moves
 * @param {Verdict[]} verdicts
 * @param {readonly number[]} sides
 * @returns {TurningPoint[]}
 */
function mistakes(moves, verdicts, sides) {
  return moves
    .map((played, index) => ({
      index,
      played,
      better: verdicts[index].move ?? played,
      withBetter: worthOf(verdicts[index]),
      withPlayed: forOpponent(verdicts[index + 1]),
    }))
    .filter((point) => sides.includes(point.index % 2) && point.better !== point.played)
    .filter(
      (point) => cost(point) >= (point.withBetter.proved ? LEAST_COST_AFTER_PROOF : LEAST_COST),
    )
    .sort((a, b) => cost(b) - cost(a));
}
