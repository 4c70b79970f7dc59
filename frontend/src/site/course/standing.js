// How far a learner has come: which chapters are finished, and where to go on.

import { Saved, stateOf } from "../../learner/progress.js";

/** @typedef {{name: string, exercises: string[]}} Chapter */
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
export function standingIn({ name, exercises }) {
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

/**
 * Where the learner stopped or, if that chapter is finished, the next that is not.
 * @param {Chapter[]} chapters in reading order
 * @returns {{name: string, step: string, isBegun: boolean} | undefined} nothing once all are finished
 */
export function placeToContinue(chapters) {
  const stopped = place().read();
  const standings = chapters.map(standingIn);
  const isTouched = standings.map(({ done, isFinished }) => done > 0 || isFinished);
  const known = chapters.findIndex(({ name }) => name === stopped?.chapter);
  const from = known < 0 ? isTouched.lastIndexOf(true) : known;
  for (let ahead = 0; ahead < chapters.length; ahead++) {
    const at = (Math.max(from, 0) + ahead) % chapters.length;
    if (standings[at].isFinished) continue;
    return { name: chapters[at].name, step: at === known ? stopped.step : "", isBegun: from >= 0 };
  }
}
