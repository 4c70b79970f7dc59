// The learners on this computer. A learner's id is in the keys of their work, and never changes.

import { erased, setAside } from "./erasures.js";
import {
  announce,
  learnerList,
  namesIn,
  storedName,
  storeName,
  takeWork,
  workOf,
} from "./progress.js";

export const GUEST = "";
export const MAX_NAME_LENGTH = 60;
/** The name of the stored place in the book where a learner stopped. */
export const PLACE = "work:place";
const LMS = "lms:";
const ANSWER = /^(exercise|work:written|work:code):/;

/** @returns {{current: string, names: string[]}} */
const registered = () => learnerList.read() ?? { current: GUEST, names: [GUEST] };

/** The learner's id for a user of a learning system. @param {string} user their id there */
export const lmsLearner = (user) => LMS + user;

/** @param {string} learner */
export const isLmsLearner = (learner) => learner.startsWith(LMS);

/**
 * A new id for a learner who has not given a name yet. It starts with a space, which no typed name
 * does.
 */
export const newNameless = () => ` ${Math.random().toString(36).slice(2)}`;

/**
 * A learner's name. It is empty for the guest and for a learner who has not given one.
 * @param {string} learner
 */
export const nameOf = (learner) => storedName(learner) ?? (learner.startsWith(" ") ? "" : learner);

/** The learners who have a name, leaving out the users of a learning system. */
export const namedLearners = () =>
  registered().names.filter((learner) => nameOf(learner) && !isLmsLearner(learner));

/** Whether work can still be given to this learner. @param {string} learner */
export const exists = (learner) => !nameOf(learner) || namedLearners().includes(learner);

/** The learner who was chosen last, in any tab. */
export const latestLearner = () => registered().current;

/**
 * How many exercises a learner has answered. Writing or code counts from its first letter.
 * @param {string} learner
 */
export const answerCount = (learner) => answersAmong(namesIn(workOf(learner, isAnswer)));

/** @param {string} name */
const isAnswer = (name) => ANSWER.test(name);

/** How many exercises these names of work are about. @param {string[]} names */
export const answersAmong = (names) =>
  new Set(names.filter(isAnswer).map((name) => name.replace(ANSWER, ""))).size;

/** Whether anything but their place is stored for a learner. @param {string} learner */
export const hasWork = (learner) => namesIn(workOf(learner, (name) => name !== PLACE)).length > 0;

/** @param {string} typed */
export const tidyName = (typed) =>
  typed
    .normalize()
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();

/** @param {string} one @param {string} other */
export function isSameName(one, other) {
  const [a, b] = [one, other].map((name) => tidyName(name).toLowerCase().replaceAll("ё", "е"));
  return a === b;
}

/**
 * The learner with this name. If several have it, the one with the most answers.
 * @param {string} name
 * @returns {string | undefined}
 */
export function findLearner(name) {
  const namesakes = namedLearners().filter((learner) => isSameName(nameOf(learner), name));
  return namesakes.sort((one, other) => answerCount(other) - answerCount(one))[0];
}

/**
 * The learner with this name, who is added if there is none yet.
 * @param {string} name
 * @param {string} [formerId] the id that they had before they were removed
 */
export function learnerFor(name, formerId) {
  const known = findLearner(name);
  if (known !== undefined) return known;
  const { current, names } = registered();
  // A removed learner's id stays taken, so that undoing cannot give their work to a newcomer.
  const erasedIds = erased.all().map(({ learner }) => learner);
  const taken = [...names, ...erasedIds.filter((id) => id !== formerId)];
  const stem = name.startsWith(LMS) ? `_${name}` : name;
  let learner = stem;
  for (let number = 2; taken.includes(learner); number++) learner = `${stem} ${number}`;
  learnerList.write({ current, names: [...names, learner] });
  if (learner !== name) storeName(learner, name);
  return learner;
}

/** @param {string} learner */
export function setLatestLearner(learner) {
  learnerList.write({ ...registered(), current: learner });
}

/** @param {string} learner */
export function switchLearner(learner) {
  setLatestLearner(learner);
  announce({ afresh: true });
}

/** @param {string} learner one who has a name @param {string} name one that no other learner has */
export function rename(learner, name) {
  storeName(learner, name);
  announce();
}

/**
 * @param {string} learner
 * @param {(name: string) => boolean} [isInChapter] by default, everything
 */
export function erase(learner, isInChapter) {
  const work = takeWork(learner, isInChapter);
  setAside({ learner, name: nameOf(learner), extent: isInChapter ? "chapter" : "all", work });
  announce({ afresh: true });
}

/** @param {string} learner @param {{undoable?: boolean}} [options] */
export function removeLearner(learner, { undoable = true } = {}) {
  const work = takeWork(learner);
  if (undoable) setAside({ learner, name: nameOf(learner), extent: "learner", work });
  storeName(learner, undefined);
  const { current, names } = registered();
  learnerList.write({
    current: current === learner ? GUEST : current,
    names: names.filter((one) => one !== learner),
  });
  announce({ afresh: true });
}
