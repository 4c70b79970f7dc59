// Searches as generators, which pause often so that whoever runs them can do other work or stop.

import { legalMoves, NO_MOVE, nameOf, positionAfter, winInOne } from "./position.js";
import { Random } from "./random.js";

const SIMULATIONS_PER_STEP = 256;

/**
 * Work in small steps. A step may yield the share done so far, from 0 to 1.
 * @template Answer
 * @typedef {Generator<number | undefined, Answer, void>} Steps
 */

/**
 * A search ends at the first limit it reaches, or with a proof.
 * @typedef {{simulations?: number, milliseconds?: number}} Budget
 */

/**
 * The best move found, and what the position is worth to the mover.
 * @typedef {import("./tree.js").Worth & {move: string, simulations: number}} Finding
 */

/**
 * Level 1 does not search. Levels 2 and 3 count simulations, so they play alike on every device.
 * @type {Record<number, Budget>}
 */
const BUDGETS = { 2: { simulations: 6 }, 3: { simulations: 400 }, 4: { milliseconds: 1000 } };

/**
 * Search a game that is not over.
 * @param {import("./tree.js").Tree} tree
 * @param {{moves: readonly string[], budget: Budget, seed: number}} question
 * @returns {Steps<Finding>}
 */
export function* search(tree, { moves, budget, seed }) {
  const { simulations = Infinity, milliseconds = Infinity } = budget;
  const deadline = performance.now() + milliseconds;
  tree.reset(positionAfter(moves), seed);
  do {
    tree.grow(Math.min(SIMULATIONS_PER_STEP, simulations - tree.simulations));
    yield;
  } while (!tree.solved && tree.simulations < simulations && performance.now() < deadline);
  const best = tree.best();
  return { ...best, move: nameOf(best.move), simulations: tree.simulations };
}

/**
 * The computer's move at a level from 1 to 4, in a game that is not over.
 * @param {import("./tree.js").Tree} tree
 * @param {{moves: readonly string[], level: number, seed: number}} question
 * @returns {Steps<string>}
 */
export function* reply(tree, { moves, level, seed }) {
  const position = positionAfter(moves);
  const win = winInOne(position);
  if (win !== NO_MOVE) return nameOf(win);
  const legal = legalMoves(position);
  if (level === 1 || legal.length === 1) return nameOf(legal[new Random(seed).below(legal.length)]);
  return (yield* search(tree, { moves, budget: BUDGETS[level], seed })).move;
}
