// The opponent of the first game. It plays O by the real rules, but it is on the beginner's side: it
// wins no block if it can help it, and sends them where they can get on. So the game is short, and
// each rule comes up at a turn of its own.

import { BLOCKS, LINES } from "../ultimate/geometry.js";
import { coaching } from "./coach.js";

/** @import { Game } from "../ultimate/rules.js" */

/** A rough chance of completing a line that has none, one, two or three of a player's marks. */
const LINE_CHANCES = [0.1, 0.25, 0.6, 1];
/** These outweigh any difference in the beginner's prospects, and each outweighs the next. */
const [LOSING, TAKING_A_BLOCK, GOOD_EXAMPLE] = [1000, 100, 10];

/** A rough chance that a player wins a block. @param {Game} game @param {string} block @param {string} player */
function blockChance(game, block, player) {
  const [owner, grid] = [game.owner(block), game.grids[block]];
  if (owner) return Number(owner === player);
  const chances = LINES.map((line) => {
    const marks = line.map((place) => grid[place - 1]).filter((mark) => mark !== ".");
    return marks.every((mark) => mark === player) ? LINE_CHANCES[marks.length] : 0;
  });
  return Math.max(...chances);
}

/** How near a player is to a line of blocks. @param {Game} game @param {string} player */
function prospects(game, player) {
  const chances = BLOCKS.map((block) => blockChance(game, block, player));
  return LINES.reduce(
    (sum, [a, b, c]) => sum + chances[a - 1] * chances[b - 1] * chances[c - 1],
    0,
  );
}

/** X's prospects after their next move, which is as likely to be their best as a random one. @param {Game} game */
function outlook(game) {
  const values = game.legalMoves.map((move) => prospects(game.play(move), "X"));
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return (mean + Math.max(...values)) / 2;
}

/**
 * @param {Game} game with O to move
 * @param {() => number} random gives numbers from 0 to 1, which choose among moves that are alike
 */
export function gentleMove(game, random) {
  const { said } = coaching(game);
  const isTimeForRule4 = said.has("guided.rule_5") && !said.has("guided.rule_4");
  /** @param {string} move */
  const worth = (move) => {
    const after = game.play(move);
    if (after.result) return -LOSING;
    const takes = after.owner(move[0]) === "O" ? -TAKING_A_BLOCK : 0;
    // The first send must go to another block, or its arrow would show nothing.
    const isPoorExample = after.moves.length === 2 && after.forcedBlock === move[0];
    const frees = after.forcedBlock ? 0 : isTimeForRule4 ? GOOD_EXAMPLE : -GOOD_EXAMPLE;
    const value = outlook(after) - prospects(after, "O") / 2;
    return takes + frees - (isPoorExample ? GOOD_EXAMPLE : 0) + value + random() / 1000;
  };
  return game.legalMoves
    .map((move) => ({ move, worth: worth(move) }))
    .sort((a, b) => b.worth - a.worth)[0].move;
}
