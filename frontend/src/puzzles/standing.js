// How a learner stands after their tries, and which puzzle they should get next.

import { HARDEST } from "./collection.js";

/** @import { Puzzle } from "./collection.js" */
/** @import { Try } from "../learner/puzzle-tries.js" */

/** Each puzzle of a run lifts the level by one more than the last, up to this. */
const LONGEST_STEP = 4;
const FALL = 5;
/** Solving a puzzle this far below the level, or missing one this far above it, says nothing. */
const FAR = 10;
/** A missed puzzle is back after this many others or after a day, and twice as late each time. */
const RETURNS_AFTER = { tries: 5, ms: 24 * 60 * 60 * 1000 };

export class Standing {
  /** The difficulty to serve next. */
  level = 1;
  /** Each puzzle's last try, the earliest first. @type {Map<string, {isSolved: boolean, misses: number, at: number, time: number}>} */
  #last = new Map();
  #wasReturn = false;
  #count;
  #now;

  /** @param {Map<string, Puzzle>} puzzles by id @param {Try[]} tries @param {number} now */
  constructor(puzzles, tries, now) {
    const known = tries.filter(([id]) => puzzles.has(id));
    this.#count = known.length;
    this.#now = now;
    let run = 0;
    known.forEach(([id, isSolved, time], at) => {
      const before = this.#last.get(id);
      this.#last.delete(id);
      this.#last.set(id, { isSolved, misses: (before?.misses ?? 0) + Number(!isSolved), at, time });
      this.#wasReturn = Boolean(before);
      const above = /** @type {Puzzle} */ (puzzles.get(id)).difficulty - this.level;
      if (before || (isSolved ? above < -FAR : above > FAR)) return;
      run = isSolved ? run + 1 : 0;
      const step = isSolved ? Math.min(run, LONGEST_STEP) : -FALL;
      this.level = Math.max(1, Math.min(HARDEST, this.level + step));
    });
  }

  /** "missed" while a puzzle waits to come back, and "due" once it may. @param {string} id */
  of(id) {
    const last = this.#last.get(id);
    if (!last) return "new";
    if (last.isSolved) return "solved";
    const [tries, ms] = [this.#count - 1 - last.at, this.#now - last.time];
    const waited = Math.max(tries / RETURNS_AFTER.tries, ms / RETURNS_AFTER.ms);
    return waited >= 2 ** (last.misses - 1) ? "due" : "missed";
  }

  /** A try counts unless the learner has solved the puzzle, or has only just seen it. @param {string} id */
  counts(id) {
    return ["new", "due"].includes(this.of(id));
  }

  /** The ids of the puzzles tried, the latest last. */
  get tried() {
    return [...this.#last.keys()];
  }

  /**
   * A missed puzzle that is due, but never two in a row; else the new one nearest the level; else
   * the one tried longest ago, with unsolved ones first.
   * @param {Puzzle[]} offered not empty
   * @param {{familiar?: string[]}} [options] the ids of those that come after all other new ones
   */
  next(offered, { familiar = [] } = {}) {
    /** @param {string[]} states */
    const those = (...states) => offered.filter(({ id }) => states.includes(this.of(id)));
    /** @param {Puzzle[]} puzzles */
    const oldest = (puzzles) => least(puzzles, ({ id }) => this.#last.get(id)?.at ?? 0);
    /** @param {Puzzle} puzzle */
    const distance = ({ id, difficulty }) =>
      Math.abs(difficulty - this.level) + (familiar.includes(id) ? HARDEST : 0);
    const chosen =
      (this.#wasReturn ? undefined : oldest(those("due"))) ??
      least(those("new"), distance) ??
      oldest(those("due", "missed")) ??
      oldest(offered);
    return /** @type {Puzzle} */ (chosen);
  }
}

/** @param {Puzzle[]} puzzles @param {(puzzle: Puzzle) => number} measure */
function least(puzzles, measure) {
  if (puzzles.length) return puzzles.reduce((a, b) => (measure(b) < measure(a) ? b : a));
}
