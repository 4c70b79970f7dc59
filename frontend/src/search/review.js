// Goes through a game: who stood better after each move, and which moves cost the most.

import { search } from "./moves.js";
import { allowedBlocks, hasWon, legalMoves, positionAfter } from "./position.js";

const QUICK_SEARCH = { simulations: 10_000 };
const DEEP_SEARCH = { simulations: 75_000 };
const MOST_DEEP_SEARCHES = 6;
const MOST_TURNING_POINTS = 3;
const QUICK_SHARE = 0.6; // how much of the progress bar the quick searches fill

// A move is a mistake if it lowers its player's score by this much. A smaller loss may be only the
// error of an estimate.
const LEAST_COST = 0.1;
// An estimate is lower than a proved win even when the win is still there. So a move from a proved
// position must lose more to be called a mistake.
const LEAST_COST_AFTER_PROOF = 0.3;
// A game can be lost by small steps, so the loser is also shown moves that cost only this much.
const LEAST_COST_TO_A_LOSER = 0.04;

/** @typedef {import("./tree.js").Worth} Worth */
/** @typedef {Worth & {move?: string}} Assessment for the mover; a finished game has no move */

/**
 * @typedef {object} TurningPoint
 * @property {number} index how many moves came before it
 * @property {string} played
 * @property {string} better the move played, if the search finds none better
 * @property {boolean} isMistake whether it lost more than the error of an estimate could explain
 * @property {Worth} withBetter for the mover
 * @property {Worth} withPlayed for the mover
 */

/**
 * @typedef {object} Review
 * @property {number} first how many moves come before the first of the worths
 * @property {Worth[]} worths what the game is worth to X at the start, and after each move
 * @property {TurningPoint[]} turningPoints in the order of the game
 */

/**
 * The same game always gets the same review, and a lost game always gets a turning point.
 * @param {import("./tree.js").Tree} tree
 * @param {{moves: readonly string[], sides: readonly number[], given?: number}} question
 *   `sides` are those whose mistakes matter: 0 for X, 1 for O. The first `given` moves are not
 *   judged.
 * @returns {import("./moves.js").Steps<Review>}
 */
export function* review(tree, { moves, sides, given = 0 }) {
  /** @type {Assessment[]} */
  const assessments = Array(given).fill({ score: 0.5, proved: false });
  for (let index = given; index <= moves.length; index++) {
    assessments.push(yield* assess(tree, moves.slice(0, index), QUICK_SEARCH));
    yield (QUICK_SHARE * (index - given)) / (moves.length + 1 - given);
  }

  const loser = hasWon(positionAfter(moves), (moves.length + 1) % 2) ? moves.length % 2 : -1;
  const candidates = () =>
    costliestFirst(moves, reconciled(moves, assessments)).filter(
      ({ index }) => index >= given && sides.includes(index % 2),
    );

  // The quick searches only find suspects. A move is blamed only after a deep search of the
  // positions before and after it.
  const examined = new Set();
  while (examined.size < MOST_DEEP_SEARCHES) {
    const suspect = worstMoves(candidates(), loser).find(({ index }) => !examined.has(index));
    if (!suspect) break;
    examined.add(suspect.index);
    for (const index of [suspect.index, suspect.index + 1]) {
      assessments[index] = yield* assess(tree, moves.slice(0, index), DEEP_SEARCH);
    }
    yield QUICK_SHARE + ((1 - QUICK_SHARE) * examined.size) / MOST_DEEP_SEARCHES;
  }

  const blamed = candidates().filter(({ index }) => examined.has(index));
  return {
    first: given,
    worths: reconciled(moves, assessments)
      .map((assessment, index) => (index % 2 ? forOpponent(assessment) : worthOf(assessment)))
      .slice(given),
    turningPoints: worstMoves(blamed, loser).sort((a, b) => a.index - b.index),
  };
}

/**
 * The moves to show. The loser's worst move comes first, however little it cost. Then come the
 * mistakes, and then the loser's other costly moves.
 * @param {TurningPoint[]} points the costliest first
 * @param {number} loser a side, or -1 for none
 */
export function worstMoves(points, loser) {
  const mistakes = points.filter((point) => point.isMistake);
  const losers = points.filter(({ index }) => index % 2 === loser);
  const improvable = losers.filter(({ better, played }) => better !== played);
  const worst = losers.find((point) => point.isMistake) ?? improvable[0] ?? losers[0];
  const costly = improvable.filter(
    (point) => !point.withBetter.proved && cost(point) >= LEAST_COST_TO_A_LOSER,
  );
  const shown = new Set([...(worst ? [worst] : []), ...mistakes, ...costly]);
  return [...shown].slice(0, MOST_TURNING_POINTS);
}

/** @param {Worth} worth */
const worthOf = ({ score, proved }) => ({ score, proved });

/** @param {Worth} worth */
const forOpponent = ({ score, proved }) => ({ score: 1 - score, proved });

/** @param {{withBetter: Worth, withPlayed: Worth}} point */
const cost = ({ withBetter, withPlayed }) => withBetter.score - withPlayed.score;

/**
 * @param {import("./tree.js").Tree} tree
 * @param {readonly string[]} moves
 * @param {import("./moves.js").Budget} budget
 * @returns {import("./moves.js").Steps<Assessment>}
 */
function* assess(tree, moves, budget) {
  const position = positionAfter(moves);
  if (allowedBlocks(position)) return yield* search(tree, { moves, budget, seed: moves.length });
  return { score: hasWon(position, (moves.length + 1) % 2) ? 0 : 0.5, proved: true };
}

/**
 * Let neighbouring positions share what is proved about them.
 * @param {readonly string[]} moves
 * @param {Assessment[]} separate
 */
function reconciled(moves, separate) {
  const assessments = [...separate];
  for (let index = moves.length - 1; index >= 0; index--) {
    const { score, proved } = assessments[index + 1];
    // A move that leaves the opponent lost proves that the mover was winning.
    if (proved && score === 0) assessments[index] = { score: 1, proved, move: moves[index] };
  }
  moves.forEach((played, index) => {
    const assessment = assessments[index];
    // A best move keeps the proved result, and in a lost position every move is as good.
    if (assessment.proved && (assessment.move === played || assessment.score === 0)) {
      if (!assessments[index + 1].proved) assessments[index + 1] = forOpponent(assessment);
    }
  });
  return assessments;
}

/**
 * Every move that was not forced, by how much of its player's score it lost.
 * @param {readonly string[]} moves
 * @param {Assessment[]} assessments
 * @returns {TurningPoint[]}
 */
function costliestFirst(moves, assessments) {
  return moves
    .map((played, index) => {
      const withBetter = worthOf(assessments[index]);
      const withPlayed = forOpponent(assessments[index + 1]);
      const lost = cost({ withBetter, withPlayed });
      const better = (lost > 0 && assessments[index].move) || played;
      const least = withBetter.proved ? LEAST_COST_AFTER_PROOF : LEAST_COST;
      const isMistake = better !== played && lost >= least;
      return { index, played, better, withBetter, withPlayed, isMistake };
    })
    .filter(({ index }) => legalMoves(positionAfter(moves.slice(0, index))).length > 1)
    .sort((a, b) => cost(b) - cost(a));
}
