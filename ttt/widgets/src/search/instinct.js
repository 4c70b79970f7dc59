// What the search does before it knows anything: its first guess at a move, and a quick game to
// the end. Both like winning a block and dislike handing over a free choice.

import { ALL, COUNT, NTH } from "./bits.js";
import {
  allowedBlocks,
  decisiveBlocks,
  emptyCells,
  openBlocks,
  play,
  ripeBlocks,
  turn,
  winningCells,
} from "./position.js";

/**
 * The score that a move starts with, before any simulation.
 * @param {import("./position.js").Position} position
 * @param {number} move
 */
export function firstGuess(position, move) {
  const cell = move & 15;
  const winsBlock = (winningCells(position, move >> 4) >> cell) & 1;
  const givesBlock = (ripeBlocks(position, turn(position) ^ 1) >> cell) & 1;
  const givesChoice = (~openBlocks(position) >> cell) & 1;
  return 0.5 + 0.15 * winsBlock - 0.1 * givesBlock - 0.2 * givesChoice;
}

/**
 * Play a game out, changing the position. Nobody may have won yet.
 * @param {import("./position.js").Position} position
 * @param {import("./random.js").Random} random
 * @returns {number} the score of the side that was to move: 1, 0.5 or 0
 */
export function playOut(position, random) {
  const first = turn(position);
  while (allowedBlocks(position)) {
    const side = turn(position);
    const allowed = allowedBlocks(position);
    if (decisiveBlocks(position, side) & allowed) return side === first ? 1 : 0;

    const blocks = allowed & ripeBlocks(position, side) || allowed;
    const block = NTH[blocks * 9 + (blocks & (blocks - 1) ? random.below(COUNT[blocks]) : 0)];
    // A cell and the block it points at share a bit, so a set of blocks can filter cells.
    const empty = emptyCells(position, block);
    const closed = ALL ^ openBlocks(position);
    const fatal = decisiveBlocks(position, side ^ 1);
    const safe = (fatal && empty & ~(fatal | closed)) || empty;
    const cells = safe & winningCells(position, block) || safe & ~closed || safe;
    play(position, (block << 4) | NTH[cells * 9 + random.below(COUNT[cells])]);
  }
  return 0.5;
}
