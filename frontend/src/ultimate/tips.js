// The four tips: a mirror of ttt/ultimate/tips.py, which tests hold equal to it.
// Each says how much it dislikes a move: the smaller the number, the better.

import { say } from "../core/messages.js";
import { freePlaces, marked, opponentOf, placeOf, pointsAt, winningPlaces } from "./geometry.js";

/** @import { Game } from "./rules.js" */
/** @typedef {(game: Game, move: string) => number} Tip */

/** The most that one move can bring. */
export const Gain = { nothing: 0, threat: 1, block: 2, game: 3 };
/** What a move does about block E. */
const Centre = { wins: 0, defends: 1, nothing: 2, gives: 3 };

// The keys of the messages, indexed by the values of `Gain` and `Centre`.
const GAINS = ["tips.gains_nothing", "tips.gains_threat", "tips.gains_block", "tips.gains_game"];
/** @type {Record<number, string>} */
const DOES = {
  [Centre.wins]: "tips.e_wins",
  [Centre.defends]: "tips.e_defends",
  [Centre.gives]: "tips.e_gives",
};
const PASSES_UP = ["tips.e_instead_wins", "tips.e_instead_defends", "tips.e_instead_nothing"];

/** @type {Tip} */
const leaveLeast = (game, move) => bestGain(game.play(move)).gain;

/** @type {Tip} */
function giveNoBlock(game, move) {
  const gain = leaveLeast(game, move);
  return gain >= Gain.block ? gain : Gain.nothing;
}

/** @type {Tip} */
function giveNoFreeChoice(game, move) {
  const after = game.play(move);
  return Number(!after.result && !after.forcedBlock);
}

/** @type {Tip} */
function fightForE(game, move) {
  const [grid, opponent] = [game.grids.E, opponentOf(game.turn)];
  /** @param {string} mark */
  const completes = (mark) => winningPlaces(grid, mark).some((cell) => move === `E${cell}`);
  if (completes(game.turn)) return Centre.wins;
  if (game.owner("E") || !winningPlaces(grid, opponent).length) return Centre.nothing;
  const after = game.play(move);
  if (after.allowedBlocks.includes("E") && winningPlaces(after.grids.E, opponent).length) {
    return Centre.gives;
  }
  return completes(opponent) ? Centre.defends : Centre.nothing;
}

/** @type {Record<number, Tip>} */
export const TIPS = { 1: leaveLeast, 2: giveNoBlock, 3: giveNoFreeChoice, 4: fightForE };

/** How much a tip dislikes each legal move. @param {number} number @param {Game} game */
export const dislikes = (number, game) => game.legalMoves.map((move) => TIPS[number](game, move));

/** The numbers of the tips that a legal move breaks. @param {Game} game @param {string} move */
export function broken(game, move) {
  if (game.play(move).winningLine) return [];
  return [1, 2, 3, 4].filter((n) => TIPS[n](game, move) > Math.min(...dislikes(n, game)));
}

/**
 * The most that the player to move can gain, and the first move that gains it.
 * @param {Game} game
 */
export function bestGain(game) {
  const player = game.turn;
  let best = { gain: Gain.nothing, reply: "" };
  for (const block of game.allowedBlocks) {
    const { gain, cell } = gainIn(game.grids[block], player);
    const reply = block + cell;
    if (gain === Gain.block && winningPlaces(game.scoreboard, player).includes(placeOf(block))) {
      return { gain: Gain.game, reply };
    }
    if (gain > best.gain) best = { gain, reply };
  }
  return best;
}

/**
 * A cache for `gainIn`. With a free choice, it is asked about the same few grids many times over.
 * @type {Map<string, {gain: number, cell?: number}>}
 */
const gains = new Map();

/** @param {string} grid @param {string} player */
function gainIn(grid, player) {
  let found = gains.get(grid + player);
  if (!found) {
    const [win] = winningPlaces(grid, player);
    const threat = freePlaces(grid).find(
      (cell) => winningPlaces(marked(grid, cell, player), player).length,
    );
    found = { gain: win ? Gain.block : threat ? Gain.threat : Gain.nothing, cell: win ?? threat };
    gains.set(grid + player, found);
  }
  return found;
}

/**
 * What a legal move does, as far as one tip is concerned.
 * @param {number} number
 * @param {Game} game
 * @param {string} move
 */
export function explain(number, game, move) {
  const after = game.play(move);
  if (after.result) return say("tips.ends_game", { move });
  const names = { move, opponent: after.turn, block: pointsAt(move) };
  if (number === 4) {
    const does = fightForE(game, move);
    if (does !== Centre.nothing) return say(DOES[does], names);
    return say(PASSES_UP[Math.min(...dislikes(4, game))], names);
  }
  if (number === 3) return say(after.forcedBlock ? "tips.open" : "tips.closed", names);
  const { gain, reply } = bestGain(after);
  const key = number === 2 && gain < Gain.block ? "tips.gains_no_block" : GAINS[gain];
  const chance = say(key, { opponent: after.turn, reply, block: reply[0] });
  return say(after.forcedBlock ? "tips.sends" : "tips.frees", { ...names, chance });
}
