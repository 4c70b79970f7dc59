// Which of a quiz's exercises a learner is asked to do. Everyone gets the few that the author chose,
// and each slip earns one more on the same topic.

import { entry } from "../learner/progress.js";

/**
 * A quiz's exercises, as Python's `Quiz.selection` gives them.
 * @typedef {object} Selection
 * @property {string[]} asked the ids that everyone is asked
 * @property {Record<string, string[]>} [more] for each of those, the ids of its topic that are not
 */

/**
 * The ids that are due, in order. This follows from the stored first tries alone, so it is the same
 * after a reload and on another device.
 * @param {Selection} selection
 * @returns {string[]}
 */
export function dueIn({ asked, more = {} }) {
  /** @type {string[]} */
  const due = [];
  for (const first of asked) {
    for (let id = /** @type {string | undefined} */ (first); id; ) {
      due.push(id);
      id = entry(id)?.firstRight === false ? more[first]?.find((one) => !due.includes(one)) : "";
    }
  }
  return due;
}
