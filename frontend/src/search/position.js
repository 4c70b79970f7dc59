// The rules on bitboards, written for speed: `play` does not check that its move is legal. Tests
// hold this file equal to the readable rules.
// A side is 0 for X and 1 for O. A move is `block << 4 | cell`, both counted from 0.

import { ALL, COMPLETING, HAS_LINE, lowest } from "./bits.js";

/**
 * Nine sets of X's cells and nine of O's, then the entries named below.
 * @typedef {Int32Array} Bitboards
 */
const WON = 18; // + side: the blocks that the side owns
const THREATS = 20; // + side: the blocks in which one more mark gives the side a line
const OPEN = 22; // the blocks that are neither won nor full
const ALLOWED = 23; // the blocks that the mover may use; none once the game is over
const TURN = 24;
const SIZE = 25;

export const NO_MOVE = -1;

const BLOCKS = "ABCDEFGHI";

/** @param {number} move */
export const nameOf = (move) => `${BLOCKS[move >> 4]}${(move & 15) + 1}`;

/** @param {string} name such as "E3" */
export const moveNamed = (name) => (BLOCKS.indexOf(name[0]) << 4) | (Number(name[1]) - 1);

/**
 * @param {readonly string[]} moves a legal game, such as ["E3", "C5"]
 * @returns {Bitboards}
 */
export function positionAfter(moves) {
  const position = new Int32Array(SIZE);
  position[OPEN] = position[ALLOWED] = ALL;
  for (const name of moves) play(position, moveNamed(name));
  return position;
}

/**
 * Copy a position. For so few entries, a loop is quicker than the array's `set`.
 * @param {Bitboards} from
 * @param {Bitboards} to
 */
export function copy(from, to) {
  for (let entry = 0; entry < SIZE; entry++) to[entry] = from[entry];
}

/**
 * Make a legal move, changing the position.
 * @param {Bitboards} position
 * @param {number} move
 */
export function play(position, move) {
  const side = position[TURN];
  const other = side ^ 1;
  const block = move >> 4;
  const blockBit = 1 << block;
  const cellBit = 1 << (move & 15);
  const mine = position[side * 9 + block] | cellBit;
  const theirs = position[other * 9 + block];
  const empty = ALL ^ mine ^ theirs;
  position[side * 9 + block] = mine;
  position[TURN] = other;

  if (HAS_LINE[mine]) {
    position[WON + side] |= blockBit;
    position[OPEN] = HAS_LINE[position[WON + side]] ? 0 : position[OPEN] ^ blockBit;
  } else if (empty === 0) {
    position[OPEN] ^= blockBit;
  } else {
    // `-set >>> 31` is 1 unless the set is empty, and costs no unpredictable branch.
    const myThreat = (-(COMPLETING[mine] & empty) >>> 31) << block;
    const theirThreat = (-(COMPLETING[theirs] & empty) >>> 31) << block;
    position[THREATS + side] = (position[THREATS + side] & ~blockBit) | myThreat;
    position[THREATS + other] = (position[THREATS + other] & ~blockBit) | theirThreat;
  }
  position[ALLOWED] = position[OPEN] & cellBit || position[OPEN];
}

/** @param {Bitboards} position */
export const turn = (position) => position[TURN];

/** @param {Bitboards} position */
export const allowedBlocks = (position) => position[ALLOWED];

/** @param {Bitboards} position @param {number} block */
const emptyCells = (position, block) => ALL ^ position[block] ^ position[9 + block];

/** @param {Bitboards} position @param {number} side @param {number} block */
export const cellsOf = (position, side, block) => position[side * 9 + block];

/** @param {Bitboards} position @param {number} side */
export const hasWon = (position, side) => HAS_LINE[position[WON + side]] === 1;

/**
 * Whether a side has a line of blocks, or room for one.
 * @param {Bitboards} position
 * @param {number} side
 */
export const mayWin = (position, side) => HAS_LINE[position[WON + side] | position[OPEN]] === 1;

/**
 * The cells with which the mover would win an open block.
 * @param {Bitboards} position
 * @param {number} block
 */
const winningCells = (position, block) =>
  COMPLETING[position[position[TURN] * 9 + block]] & emptyCells(position, block);

/**
 * A move that wins the game at once, or `NO_MOVE`.
 * @param {Bitboards} position
 */
export function winInOne(position) {
  const side = position[TURN];
  const blocks = position[THREATS + side] & COMPLETING[position[WON + side]] & position[ALLOWED];
  if (blocks === 0) return NO_MOVE;
  const block = lowest(blocks);
  return (block << 4) | lowest(winningCells(position, block));
}

/**
 * Write the legal moves into a list, from A1 to I9.
 * @param {Bitboards} position
 * @param {Uint8Array | number[]} list
 * @param {number} start where the first one goes
 * @returns {number} how many there are
 */
export function writeMoves(position, list, start) {
  let end = start;
  for (let blocks = position[ALLOWED]; blocks; blocks &= blocks - 1) {
    const block = lowest(blocks);
    for (let cells = emptyCells(position, block); cells; cells &= cells - 1) {
      list[end++] = (block << 4) | lowest(cells);
    }
  }
  return end - start;
}

/** @param {Bitboards} position */
export function legalMoves(position) {
  /** @type {number[]} */
  const moves = [];
  writeMoves(position, moves, 0);
  return moves;
}
