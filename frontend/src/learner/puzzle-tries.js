// The stored list of a learner's tries at puzzles. Their level and their next puzzle are worked out
// from it, and are not stored.

/** @typedef {[id: string, isSolved: boolean, time: number]} Try */

/** @param {any} stored */
export const hasTries = ({ tries }) =>
  Array.isArray(tries) &&
  tries.every(
    ([id, isSolved, time]) =>
      typeof id === "string" && typeof isSolved === "boolean" && Number.isFinite(time),
  );

/** The tries of two devices, each once, in order of time. @param {any} here @param {any} loaded */
export function joinedTries(here, loaded) {
  if (!hasTries(here) || !hasTries(loaded)) return;
  /** @type {Map<string, Try>} */
  const both = new Map([...here.tries, ...loaded.tries].map((one) => [`${one}`, one]));
  return { tries: [...both.values()].sort((one, other) => one[2] - other[2]) };
}

/**
 * The tries from before a join, and those that were made after it.
 * @param {any} before @param {any} now @param {number} joinedAt
 */
export function triesAfterUndo(before, now, joinedAt) {
  if (!hasTries(now)) return before;
  const since = now.tries.filter((/** @type {Try} */ [, , time]) => time > joinedAt);
  return joinedTries(before ?? { tries: [] }, { tries: since }) ?? { tries: since };
}
