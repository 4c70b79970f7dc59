// How far a learner has come: which chapters are finished, and where they stopped.

import { Saved, stateOf } from "../../learner/progress.js";
import { dueIn } from "../../quiz/due.js";

/** @import { Selection } from "../../quiz/due.js" */
/** @typedef {{name: string, place: "path" | "more" | "apart", quizzes: Selection[]}} Chapter */
/** @typedef {{done: number, total: number, isFinished: boolean}} Standing */

/** @param {string} name */
const readingOf = (name) => new Saved(`read:${name}`, ({ read }) => read === true);
const place = () =>
  new Saved("place", ({ chapter, step }) =>
    [chapter, step].every((one) => typeof one === "string"),
  );

/**
 * A chapter is finished with its last exercise or, if it has none, once it has been read.
 * @param {Chapter} chapter @returns {Standing}
 */
export function standingIn({ name, quizzes }) {
  const exercises = [...new Set(quizzes.flatMap(dueIn))];
  const done = exercises.filter((id) => ["solved", "revealed"].includes(stateOf(id))).length;
  const total = exercises.length;
  return { done, total, isFinished: total ? done === total : Boolean(readingOf(name).read()) };
}

/** @param {string} name */
export const markRead = (name) => readingOf(name).write({ read: true });

/** @param {string} chapter @param {string} step the anchor of a section, or "" */
export function rememberPlace(chapter, step) {
  const known = place().read();
  if (known?.chapter !== chapter || known?.step !== step) place().write({ chapter, step });
}

/** @returns {{chapter: string, step: string} | undefined} */
export const stoppedAt = () => place().read();
