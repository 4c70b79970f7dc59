// How a learner stands after their tries, and which puzzle they should get next.

import { HARDEST } from "./collection.js";

/** @import { Puzzle } from "./collection.js" */
/** @import { Try } from "../learner/puzzle-tries.js" */

/** Solving puzzles in a row raises the level by 1, then 2, and so on, up to this many at a time. */
const LONGEST_STEP = 4;
/** How far a missed puzzle lowers the level. */
const FALL = 5;
/**
 * The level does not change for solving a puzzle more than this far below it, or for missing one
 * more than this far above it.
 */
const FAR = 10;
/**
 * A missed puzzle comes back after this many other tries or this much time, whichever is sooner.
 * The wait doubles with each miss.
 */
const RETURNS_AFTER = { tries: 5, ms: 24 * 60 * 60 * 1000 };

export class Standing {
  /** The difficulty to serve next. */
  level = 1;
  /**
   * Each puzzle's last try, the earliest first.
   * @type {Map<string, {isSolved: boolean, misses: number, at: number, time: number}>}
   */
  #last = new Map();
  /** Whether the latest try was at a puzzle that had come back. */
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

  /**
   * A puzzle's state: "new", "solved", "missed" while it waits to come back, or "due" once it has
   * waited long enough.
   * @param {string} id
   */
  of(id) {
    const last = this.#last.get(id);
    if (!last) return "new";
    if (last.isSolved) return "solved";
    const [tries, ms] = [this.#count - 1 - last.at, this.#now - last.time];
    const waited = Math.max(tries / RETURNS_AFTER.tries, ms / RETURNS_AFTER.ms);
    return waited >= 2 ** (last.misses - 1) ? "due" : "missed";
  }

  /**
   * A try counts unless the learner has solved the puzzle, or has only just seen it.
   * @param {string} id
   */
  counts(id) {
    return ["new", "due"].includes(this.of(id));
  }

  /** The ids of the puzzles tried, the latest last. */
  get tried() {
    return [...this.#last.keys()];
  }

  /**
   * The next puzzle. A missed one that is due comes first, unless the last puzzle was also one that
   * came back. Next comes the new puzzle nearest the learner's level. When none is new, it is the
   * one tried longest ago, with unsolved ones first.
   * @param {Puzzle[]} offered not empty
   * @param {{familiar?: string[]}} [options] `familiar` has the ids of puzzles that a chapter
   *   has already shown. They come after all other new ones.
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
