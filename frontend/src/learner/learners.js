// The learners on this computer. A learner's id is in the keys of their work, and never changes.

import {
  addWork,
  announce,
  ledger,
  namesIn,
  register,
  setSignature,
  signature,
  takeWork,
  workOf,
} from "./progress.js";

/** @import { Work } from "./progress.js" */
/** @typedef {"all" | "chapter" | "learner" | "replaced" | "loaded"} Extent */
/** @typedef {{learner: string, name: string, extent: Extent, time: number, work: Work}} Erasure */

export const GUEST = "";
export const MAX_NAME_LENGTH = 60;
const UNDO_MS = 30 * 24 * 60 * 60 * 1000;
const LMS = "lms:";
const ANSWER = /^(exercise|work:written):/;

/** @returns {{current: string, names: string[]}} */
const registered = () => register.read() ?? { current: GUEST, names: [GUEST] };

/** @param {string} user a learning system's id for them */
export const lmsLearner = (user) => LMS + user;

/** @param {string} learner */
export const isLmsLearner = (learner) => learner.startsWith(LMS);

/** An id for work whose owner is not known yet. No typed name starts with a space. */
export const newNameless = () => ` ${Math.random().toString(36).slice(2)}`;

/** Empty for the guest and the nameless. @param {string} learner */
export const nameOf = (learner) => signature(learner) ?? (learner.startsWith(" ") ? "" : learner);

/** Those with a name, but not a learning system's users. */
export const namedLearners = () =>
  registered().names.filter((learner) => nameOf(learner) && !isLmsLearner(learner));

/** The learner who was chosen last, in any tab. */
export const latestLearner = () => registered().current;

/** A written answer counts from its first letter. @param {string} learner */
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

/** Of namesakes, the one who has done most. @param {string} name @returns {string | undefined} */
export function findLearner(name) {
  const namesakes = namedLearners().filter((learner) => isSameName(nameOf(learner), name));
  return namesakes.sort((one, other) => answerCount(other) - answerCount(one))[0];
}

/** The learner who goes by a name, added if there is none. @param {string} name */
export function learnerFor(name) {
  const known = findLearner(name);
  if (known !== undefined) return known;
  const { current, names } = registered();
  const taken = [...names, ...allErasures().map(({ learner }) => learner)];
  const stem = name.startsWith(LMS) ? `_${name}` : name;
  let learner = stem;
  for (let number = 2; taken.includes(learner); number++) learner = `${stem} ${number}`;
  register.write({ current, names: [...names, learner] });
  if (learner !== name) setSignature(learner, name);
  return learner;
}

/** @param {string} learner */
export function setLatestLearner(learner) {
  register.write({ ...registered(), current: learner });
}

/** @param {string} learner */
export function switchLearner(learner) {
  setLatestLearner(learner);
  announce({ afresh: true });
}

/** The guest's work moves to a new learner. @param {string} learner @param {string} name nobody else's */
export function rename(learner, name) {
  if (nameOf(learner)) setSignature(learner, name);
  else {
    const named = learnerFor(name);
    addWork(named, takeWork(learner), { isEarlier: true });
    if (latestLearner() === learner) setLatestLearner(named);
  }
  announce();
}

// Erasing

const erased = ledger(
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

/** What can be undone, the latest first. */
export const erasures = () => allErasures().filter(({ learner }) => !isLmsLearner(learner));

/** @param {string} learner @param {Extent} extent @param {Work} work */
export function setAside(learner, extent, work) {
  if (extent !== "learner" && !namesIn(work).length) return;
  const earlier = allErasures();
  const time = Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1);
  for (const old of earlier) if (Date.now() - old.time > UNDO_MS) erased.remove(`${old.time}`);
  keepErasure({ learner, name: nameOf(learner), extent, time, work });
}

/** @param {string} learner @param {(name: string) => boolean} [isInChapter] by default, everything */
export function erase(learner, isInChapter) {
  setAside(learner, isInChapter ? "chapter" : "all", takeWork(learner, isInChapter));
  announce({ afresh: true });
}

/** @param {string} learner @param {{undoable?: boolean}} [options] */
export function removeLearner(learner, { undoable = true } = {}) {
  const work = takeWork(learner);
  if (undoable) setAside(learner, "learner", work);
  setSignature(learner, undefined);
  const { current, names } = registered();
  register.write({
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
