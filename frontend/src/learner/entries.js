// An entry is what is stored of a learner's answers to one exercise. This file checks entries and
// joins two of them into one.

/** @typedef {"untried" | "wrong" | "solved" | "revealed"} State */
/**
 * @typedef {object} Entry
 * @property {State} state
 * @property {string[]} first the first answer
 * @property {boolean} firstRight
 * @property {string[]} last the latest answer that counted
 * @property {boolean} [canLapse] whether a later wrong answer undoes a right one, as in a lab
 * @property {string} [puzzle] a digest of the question that was answered. Only a notebook stores
 *   one. The field has nothing to do with tactics puzzles, but its name is part of the format.
 */

/** @param {any} list */
export const isTextList = (list) =>
  Array.isArray(list) && list.every((item) => typeof item === "string");

/** @param {any} value */
export const isEntry = ({ state, first, last }) =>
  ["wrong", "solved", "revealed"].includes(state) && isTextList(first) && isTextList(last);

/**
 * Join an earlier entry and a later one. The first try is always the earlier entry's. In graded
 * work, an exercise cannot be solved once its answer has been shown. Only there is the order of two
 * entries certain, so only there can a solved one lapse.
 * @param {Entry | undefined} earlier
 * @param {Entry} later
 * @param {{graded: boolean}} options
 * @returns {Entry}
 */
export function combined(earlier, later, { graded }) {
  if (!earlier || isForAnotherQuestion(earlier, later.puzzle)) return later;
  if (earlier.state === "solved" && !(graded && later.canLapse)) return earlier;
  if (earlier.state === "revealed" && (graded || later.state !== "solved")) return earlier;
  const last = later.last.length ? later.last : earlier.last;
  return { ...earlier, state: later.state, last, puzzle: later.puzzle ?? earlier.puzzle };
}

/**
 * Whether the entry answers another version of its exercise. If either digest is missing, the
 * versions are taken to be the same.
 * @param {Entry} entry
 * @param {string} [digest]
 */
export const isForAnotherQuestion = (entry, digest) =>
  Boolean(entry.puzzle && digest && entry.puzzle !== digest);
