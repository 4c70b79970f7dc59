// The search's first guess at a position, from each side's chances in the nine blocks.
//
// The four weights come from a logistic regression on games that the search played against itself.

import { ALL, COUNT, HAS_LINE } from "./bits.js";
import { allowedBlocks, cellsOf, copy, play, positionAfter, turn } from "./position.js";

/** @typedef {import("./position.js").Bitboards} Bitboards */

const LINE = 1;
const LINE_SQUARED = 3.3; // one likely line is worth more than several unlikely ones
const FREE_CHOICE = 0.55;
const TURN = 0.14;

// A block as a number in base 3: a cell's digit is 1 if it is mine, and 2 if it is theirs.
const BASE_3 = Uint16Array.from({ length: ALL + 1 }, (_, set) => parseInt(set.toString(2), 3));
const UNKNOWN = -1;
/** For each block, my chance and then theirs. */
const knownChances = new Float32Array(2 * 3 ** 9).fill(UNKNOWN);

/** @param {number} mine @param {number} theirs */
const indexOf = (mine, theirs) => 2 * (BASE_3[mine] + 2 * BASE_3[theirs]);

/**
 * My chance to win a block, if its cells fill in any order and a coin decides who gets each.
 * @param {number} mine @param {number} theirs
 */
export function blockChance(mine, theirs) {
  const index = indexOf(mine, theirs);
  if (knownChances[index] === UNKNOWN) {
    knownChances.set([workOutChance(mine, theirs), workOutChance(theirs, mine)], index);
  }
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

/** What a line of blocks is worth. @param {number} chance of winning all three of its blocks */
const line = (chance) => chance * (LINE + LINE_SQUARED * chance);

/** Each side's chances in the nine blocks: X's, then O's. */
const chances = new Float64Array(18);
const afterMove = positionAfter([]);
const estimates = new Float64Array(81);

/**
 * Put both sides' chances in one block into `chances`.
 * @param {Bitboards} position
 * @param {number} block
 */
function readBlock(position, block) {
  const x = cellsOf(position, 0, block);
  const o = cellsOf(position, 1, block);
  const index = indexOf(x, o);
  // `blockChance` also looks in the table, but this is the search's innermost loop and the call
  // would slow it.
  chances[block] = knownChances[index] === UNKNOWN ? blockChance(x, o) : knownChances[index];
  chances[9 + block] = knownChances[index + 1];
}

/** What the scoreboard's eight lines are worth to a side. @param {number} side */
function prospects(side) {
  const at = 9 * side;
  const a = chances[at];
  const b = chances[at + 1];
  const c = chances[at + 2];
  const d = chances[at + 3];
  const e = chances[at + 4];
  const f = chances[at + 5];
  const g = chances[at + 6];
  const h = chances[at + 7];
  const i = chances[at + 8];
  const rows = line(a * b * c) + line(d * e * f) + line(g * h * i);
  const columns = line(a * d * g) + line(b * e * h) + line(c * f * i);
  return rows + columns + line(a * e * i) + line(c * e * g);
}

/** The mover's score, once every block has been read. @param {Bitboards} position */
function score(position) {
  const side = turn(position);
  const initiative = TURN + (COUNT[allowedBlocks(position)] > 1 ? FREE_CHOICE : 0);
  const lead = initiative + prospects(side) - prospects(side ^ 1);
  return 0.5 + (0.5 * lead) / Math.sqrt(4 + lead * lead); // nearly the logistic curve, and quicker
}

/**
 * The score that the mover may expect, between 0 and 1. It is never a proof.
 * @param {Bitboards} position
 */
export function estimate(position) {
  for (let block = 0; block < 9; block++) readBlock(position, block);
  return score(position);
}

/**
 * `estimate` after each of some moves. A move changes one block, so the others are read only once.
 * @param {Bitboards} position @param {Uint8Array} moves @param {number} first @param {number} count
 * @returns {Float64Array} the estimates, in an array that the next call overwrites
 */
export function estimateAfter(position, moves, first, count) {
  for (let block = 0; block < 9; block++) readBlock(position, block);
  for (let n = 0; n < count; n++) {
    const block = moves[first + n] >> 4;
    const forX = chances[block];
    const forO = chances[9 + block];
    copy(position, afterMove);
    play(afterMove, moves[first + n]);
    readBlock(afterMove, block);
    estimates[n] = score(afterMove);
    chances[block] = forX;
    chances[9 + block] = forO;
  }
  return estimates;
}
