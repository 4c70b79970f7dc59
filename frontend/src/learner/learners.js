// The learners on this computer. A learner's id is in the keys of their work, and never changes.

import {
  addWork,
  announce,
  learnerList,
  namesIn,
  scopeValues,
  storedName,
  storeName,
  takeWork,
  workOf,
} from "./progress.js";

/** @import { Work } from "./progress.js" */
/**
 * Why work was removed: the learner erased "all" of it or one "chapter", the "learner" was removed,
 * or it was "replaced" by undoing an erasure or by a file that was "loaded".
 * @typedef {"all" | "chapter" | "learner" | "replaced" | "loaded"} Extent
 */
/**
 * Work that was removed, and is kept for a while so that the removal can be undone.
 * @typedef {{learner: string, name: string, extent: Extent, time: number, work: Work}} Erasure
 */

export const GUEST = "";
export const MAX_NAME_LENGTH = 60;
const UNDO_MS = 30 * 24 * 60 * 60 * 1000;
const LMS = "lms:";
const ANSWER = /^(exercise|work:written):/;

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

/** The learner who was chosen last, in any tab. */
export const latestLearner = () => registered().current;

/**
 * How many exercises a learner has answered. A written answer counts as soon as it has one letter.
 * @param {string} learner
 */
export function answerCount(learner) {
  const names = namesIn(workOf(learner, (name) => ANSWER.test(name)));
  return new Set(names.map((name) => name.replace(ANSWER, ""))).size;
}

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

/** The learner with this name, who is added if there is none yet. @param {string} name */
export function learnerFor(name) {
  const known = findLearner(name);
  if (known !== undefined) return known;
  const { current, names } = registered();
  // A removed learner's id stays taken, so that undoing cannot give their work to a newcomer.
  const taken = [...names, ...allErasures().map(({ learner }) => learner)];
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

/**
 * Change a learner's name. The guest cannot have one, so the guest's work moves to a new learner.
 * @param {string} learner
 * @param {string} name one that no other learner has
 */
export function rename(learner, name) {
  if (nameOf(learner)) storeName(learner, name);
  else {
    const named = learnerFor(name);
    addWork(named, takeWork(learner), { isEarlier: true });
    if (latestLearner() === learner) setLatestLearner(named);
  }
  announce();
}

// Erasing

const erased = scopeValues(
  "erased",
  ({ learner, name, time, work }) =>
    typeof learner === "string" &&
    typeof name === "string" &&
    Number.isFinite(time) &&
    [work.lasting, work.tab].every((values) => values && typeof values === "object"),
);

/** @returns {Erasure[]} */
export const allErasures = () =>
  erased
    .names()
    .flatMap((name) => erased.read(name) ?? [])
    .sort((one, other) => other.time - one.time);

/** @param {Erasure} erasure */
export const keepErasure = (erasure) => erased.write(erasure, `${erasure.time}`);

/** The erasures to offer for undoing, the latest first. */
export const erasures = () => allErasures().filter(({ learner }) => !isLmsLearner(learner));

/**
 * Keep removed work as an erasure, and drop the erasures that are too old to undo.
 * @param {string} learner
 * @param {Extent} extent
 * @param {Work} work
 */
export function setAside(learner, extent, work) {
  if (extent !== "learner" && !namesIn(work).length) return;
  const earlier = allErasures();
  const time = Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1);
  for (const old of earlier) if (Date.now() - old.time > UNDO_MS) erased.remove(`${old.time}`);
  keepErasure({ learner, name: nameOf(learner), extent, time, work });
}

/**
 * @param {string} learner
 * @param {(name: string) => boolean} [isInChapter] by default, everything
 */
export function erase(learner, isInChapter) {
  setAside(learner, isInChapter ? "chapter" : "all", takeWork(learner, isInChapter));
  announce({ afresh: true });
}

/** @param {string} learner @param {{undoable?: boolean}} [options] */
export function removeLearner(learner, { undoable = true } = {}) {
  const work = takeWork(learner);
  if (undoable) setAside(learner, "learner", work);
  storeName(learner, undefined);
  const { current, names } = registered();
  learnerList.write({
    current: current === learner ? GUEST : current,
    names: names.filter((one) => one !== learner),
  });
  announce({ afresh: true });
}

/** Put erased work back, beside whatever has been done since. @param {Erasure} erasure */
export function restore({ learner, name, time, work }) {
  if (!erased.read(`${time}`)) return;
  const isHere = !name || namedLearners().includes(learner);
  erased.remove(`${time}`);
  const heir = isHere ? learner : learnerFor(name);
  setAside(heir, "replaced", addWork(heir, work, { isEarlier: true }));
  announce({ afresh: true });
}
