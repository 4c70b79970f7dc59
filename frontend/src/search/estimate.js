// The search's first guess at a position, from each side's chances in the nine blocks.
//
// The four weights come from a logistic regression on games that the search played against itself.

import { ALL, COUNT, HAS_LINE } from "./bits.js";
import { allowedBlocks, cellsOf, turn } from "./position.js";

const LINE = 1;
const LINE_SQUARED = 3.3; // one likely line is worth more than several unlikely ones
const FREE_CHOICE = 0.55;
const TURN = 0.14;

// A block as a number in base 3: a cell's digit is 1 if it is mine, and 2 if it is theirs.
const BASE_3 = Uint16Array.from({ length: ALL + 1 }, (_, set) => parseInt(set.toString(2), 3));
const UNKNOWN = -1;
const knownChances = new Float32Array(3 ** 9).fill(UNKNOWN);

/**
 * My chance to win a block, if its cells fill in any order and a coin decides who gets each.
 * @param {number} mine @param {number} theirs
 */
export function blockChance(mine, theirs) {
  const index = BASE_3[mine] + 2 * BASE_3[theirs];
  if (knownChances[index] === UNKNOWN) knownChances[index] = workOutChance(mine, theirs);
  return knownChances[index];
}

/** @param {number} mine @param {number} theirs @returns {number} */
function workOutChance(mine, theirs) {
  const empty = ALL ^ mine ^ theirs;
  if (HAS_LINE[mine]) return 1;
  if (HAS_LINE[theirs] || empty === 0) return 0;
  let sum = 0;
  for (let cell = 1; cell < ALL; cell <<= 1) {
    if (empty & cell) sum += blockChance(mine | cell, theirs) + blockChance(mine, theirs | cell);
  }
  return sum / (2 * COUNT[empty]);
}

/** @param {number} chance to win all three of its blocks */
const line = (chance) => chance * (LINE + LINE_SQUARED * chance);

const chances = new Float64Array(9);

/**
 * What the scoreboard's eight lines are worth to a side.
 * @param {import("./position.js").Bitboards} position @param {number} side
 */
function prospects(position, side) {
  const c = chances;
  for (let block = 0; block < 9; block++) {
    c[block] = blockChance(cellsOf(position, side, block), cellsOf(position, side ^ 1, block));
  }
  const rows = line(c[0] * c[1] * c[2]) + line(c[3] * c[4] * c[5]) + line(c[6] * c[7] * c[8]);
  const columns = line(c[0] * c[3] * c[6]) + line(c[1] * c[4] * c[7]) + line(c[2] * c[5] * c[8]);
  return rows + columns + line(c[0] * c[4] * c[8]) + line(c[2] * c[4] * c[6]);
}

/**
 * The score that the mover may expect, between 0 and 1. It is never a proof.
 * @param {import("./position.js").Bitboards} position
 */
export function estimate(position) {
  const side = turn(position);
  const initiative = TURN + (COUNT[allowedBlocks(position)] > 1 ? FREE_CHOICE : 0);
  const lead = initiative + prospects(position, side) - prospects(position, side ^ 1);
  return 0.5 + (0.5 * lead) / Math.sqrt(4 + lead * lead); // nearly the logistic curve, and quicker
}
