// The computer's levels, weakest first. Each scores about three points in four against the one
// before it: `benchmarks/levels.py` measures that. Python's `Play` lists the same numbers.

/**
 * How much each level may search. A level with no budget moves at random. The top level is limited
 * by time. The others count simulations, so they play alike on every device.
 * @type {Map<number, import("./moves.js").Budget | null>}
 */
export const BUDGETS = new Map([
  [1, null],
  [1.3, { simulations: 1, noise: 1 }],
  [1.6, { simulations: 1, noise: 0.2 }],
  [2, { simulations: 3 }],
  [2.3, { simulations: 5 }],
  [2.6, { simulations: 11 }],
  [3, { simulations: 21 }],
  [3.2, { simulations: 65 }],
  [3.4, { simulations: 300 }],
  [3.6, { simulations: 1800 }],
  [3.8, { simulations: 15_000 }],
  [4, { milliseconds: 1000 }],
]);

/** The levels as links and the storage spell them. */
export const LEVELS = [...BUDGETS.keys()].map(String);
