// How a learner stands in one exercise, and how two records of it become one.

/** @typedef {"untried" | "wrong" | "solved" | "revealed"} State */
/**
 * @typedef {object} Entry
 * @property {State} state
 * @property {string[]} first the first answer
 * @property {boolean} firstRight
 * @property {string[]} last the latest answer that counted
 * @property {string} [puzzle] the fingerprint of the position and goal that were answered
 */

/** @param {any} list */
export const isTextList = (list) =>
  Array.isArray(list) && list.every((item) => typeof item === "string");

/** @param {any} value */
export const isEntry = ({ state, first, last }) =>
  ["wrong", "solved", "revealed"].includes(state) && isTextList(first) && isTextList(last);

/**
 * The first try stays the earlier one's. In graded work, nothing counts after the answer is shown.
 * @param {Entry | undefined} earlier @param {Entry} later @param {{graded: boolean}} options
 * @returns {Entry}
 */
export function combined(earlier, later, { graded }) {
  if (!earlier || isOfAnotherPuzzle(earlier, later.puzzle)) return later;
  if (earlier.state === "solved") return earlier;
  if (earlier.state === "revealed" && (graded || later.state !== "solved")) return earlier;
  const last = later.last.length ? later.last : earlier.last;
  return { ...earlier, state: later.state, last, puzzle: later.puzzle ?? earlier.puzzle };
}

/** An entry without a fingerprint is trusted. @param {Entry} entry @param {string} [puzzle] */
export const isOfAnotherPuzzle = (entry, puzzle) =>
  Boolean(entry.puzzle && puzzle && entry.puzzle !== puzzle);
