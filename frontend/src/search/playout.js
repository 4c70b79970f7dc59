// What the search does before it knows anything: its first guess at a move, and a quick game to
// the end. Both like winning a block and dislike handing over a free choice.

import { ALL, COMPLETING, HAS_LINE } from "./bits.js";
import {
  allowedBlocks,
  openBlocks,
  threatenedBlocks,
  turn,
  winningCells,
  wonBlocks,
} from "./position.js";

// How often a quick game insists on a block that it can win. One that always does so misjudges
// the many positions in which waiting is better, and the search plays worse for it.
const TAKES_ONE_IN = 4;

/**
 * The score that a move starts with, before any simulation.
 * @param {import("./position.js").Bitboards} position
 * @param {number} move
 */
export function firstGuess(position, move) {
  const cell = move & 15;
  const winsBlock = (winningCells(position, move >> 4) >> cell) & 1;
  const givesBlock = (threatenedBlocks(position, turn(position) ^ 1) >> cell) & 1;
  const givesChoice = (~openBlocks(position) >> cell) & 1;
  return 0.5 + 0.15 * winsBlock - 0.1 * givesBlock - 0.2 * givesChoice;
}

/**
 * The first set unless it is empty, and then the second. Unlike `||` it costs no branch.
 * @param {number} set @param {number} fallback
 */
const either = (set, fallback) => set | (fallback & ((set - 1) >> 31));

/**
 * Play a game out. Nobody may have won yet. The marks go into the position, and spoil it.
 *
 * Most of the search's time is spent here, so this keeps the scoreboard in local variables instead
 * of calling `play`. Only estimates come from it, never a proof.
 * @param {import("./position.js").Bitboards} position
 * @param {import("./random.js").Random} random
 * @returns {number} the score of the side that was to move: 1, 0.5 or 0
 */
export function playOut(position, random) {
  const first = turn(position);
  let side = first;
  let open = openBlocks(position);
  let allowed = allowedBlocks(position);
  let myWon = wonBlocks(position, side);
  let myThreats = threatenedBlocks(position, side);
  let theirWon = wonBlocks(position, side ^ 1);
  let theirThreats = threatenedBlocks(position, side ^ 1);

  while ((myThreats & COMPLETING[myWon] & allowed) === 0) {
    let block = 31 - Math.clz32(allowed);
    if (allowed & (allowed - 1)) block = random.member(either(allowed & myThreats, allowed));
    const blockBit = 1 << block;
    const mine = position[side * 9 + block];
    const theirs = position[9 - side * 9 + block];
    const empty = ALL ^ mine ^ theirs;

    // A cell and the block it points at share a bit, so a set of blocks can filter cells.
    const fatal = theirThreats & COMPLETING[theirWon];
    const safe = (fatal && empty & open & ~fatal) || empty;
    const wins = safe & COMPLETING[mine];
    const takes = wins !== 0 && random.below(TAKES_ONE_IN) === 0;
    const cellBit = 1 << random.member(takes ? wins : either((safe & open) | wins, safe));
    const winning = wins & cellBit;
    const left = empty ^ cellBit;
    position[side * 9 + block] = mine | cellBit;

    myThreats &= ~blockBit;
    theirThreats &= ~blockBit;
    if (winning || !left) {
      if (winning) myWon |= blockBit;
      open ^= blockBit;
      if (!(HAS_LINE[myWon | open] | HAS_LINE[theirWon | open])) return 0.5;
    } else {
      myThreats |= (-(COMPLETING[mine | cellBit] & left) >> 31) & blockBit;
      theirThreats |= (-(COMPLETING[theirs] & left) >> 31) & blockBit;
    }
    allowed = either(open & cellBit, open);

    side ^= 1;
    const won = myWon;
    myWon = theirWon;
    theirWon = won;
    const threats = myThreats;
    myThreats = theirThreats;
    theirThreats = threats;
  }
  return side === first ? 1 : 0;
}
