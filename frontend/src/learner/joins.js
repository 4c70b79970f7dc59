// The ways in which work is added to a learner's, each of which can be undone.

import { erased, isSpare, setAside } from "./erasures.js";
import { fingerprint } from "./fingerprint.js";
import { History, isWork } from "./history.js";
import {
  hasWork,
  learnerFor,
  namedLearners,
  nameOf,
  PLACE,
  removeLearner,
  setLatestLearner,
} from "./learners.js";
import { mergeWork } from "./merging.js";
import {
  AREAS,
  addWork,
  announce,
  isBeingSaved,
  isExercise,
  namesIn,
  putValue,
  takeWork,
  workOf,
} from "./progress.js";
import { triesAfterUndo } from "./puzzle-tries.js";

/** @import { Erasure } from "./erasures.js" */
/** @import { Work } from "./progress.js" */
/**
 * Where added work came from, with all that is needed to send it back. A file may have brought a
 * new learner with it.
 * @typedef {{kind: "file", isNewLearner: boolean}
 *   | {kind: "learner", from: string, work: Work}
 *   | {kind: "erasure", erasure: Erasure}} Source
 */
/**
 * @typedef {object} Join
 * @property {string} learner
 * @property {string} name the learner's, at the time
 * @property {number} time
 * @property {Source} source
 * @property {Work} changes for each changed value, what it was `before` and a fingerprint of it
 *   `after`
 * @property {number} [spare] the time of the erasure that holds what could not be joined
 */
/** @typedef {{join?: Join, spare?: Erasure}} Outcome there is no `join` if nothing changed */

const MOST_JOINS = 20;

/** @type {History<Join>} */
export const joins = new History(
  "joined",
  ({ changes, source }) =>
    isWork(changes) && (source.kind === "file" || isWork((source.erasure ?? source).work)),
  MOST_JOINS,
);

/** @param {object | undefined} value */
const printOf = (value) => fingerprint(JSON.stringify(value));

/**
 * Run something that adds to a learner's work, and keep what is needed to undo it.
 * @param {string} learner
 * @param {Source} source
 * @param {() => Erasure | undefined | void} add returns what it set aside
 * @returns {Outcome}
 */
export function undoably(learner, source, add) {
  const before = workOf(learner);
  const spare = add() ?? undefined;
  const after = workOf(learner);
  /** @type {Work} */
  const changes = { lasting: {}, tab: {} };
  for (const area of AREAS) {
    for (const [name, value] of Object.entries(after[area])) {
      const change = { before: before[area][name], after: printOf(value) };
      if (change.after !== printOf(change.before)) changes[area][name] = change;
    }
  }
  if (source.kind === "file" && !namesIn(changes).length) return { spare };
  const join = joins.add({ learner, name: nameOf(learner), source, changes, spare: spare?.time });
  return { join, spare };
}

/**
 * @param {string} learner
 * @param {Record<string, any>} values a file's
 * @param {{isNewLearner?: boolean}} [options] whether the learner was added for this file
 */
export function loadWork(learner, values, { isNewLearner = false } = {}) {
  const add = () => mergeWork(learner, { lasting: values, tab: {} });
  return undoably(learner, { kind: "file", isNewLearner }, add);
}

/**
 * Move all of one learner's work to another, who becomes the current learner. If the storage has no
 * room for that, the first learner keeps their copy, which would otherwise go with the page.
 * @param {string} learner
 * @param {string} from
 */
export function takeOver(learner, from) {
  const work = workOf(from);
  return undoably(learner, { kind: "learner", from, work }, () => {
    const spare = mergeWork(learner, work);
    setLatestLearner(learner);
    if (isBeingSaved()) takeWork(from);
    return spare;
  });
}

/** Put erased work back, beside whatever has been done since. @param {Erasure} erasure */
export function restore(erasure) {
  const { learner, name, work } = erasure;
  if (!erased.has(erasure.time)) return;
  const heir = !name || namedLearners().includes(learner) ? learner : learnerFor(name, learner);
  const add = () => mergeWork(heir, work, { isEarlier: true });
  if (isSpare(erasure)) swap(heir, erasure);
  else {
    if (hasWork(heir)) undoably(heir, { kind: "erasure", erasure }, add);
    else add();
    // If the storage had no room for the work, the erasure is the only copy that will last.
    if (isBeingSaved()) erased.take(erasure.time);
  }
  announce({ afresh: true });
}

/**
 * Put spare values in use, and make spares of those that they replace. Nothing is joined, so
 * swapping again undoes it.
 * @param {string} learner
 * @param {Erasure} spare
 */
function swap(learner, { time, work: spares }) {
  erased.take(time);
  const names = namesIn(spares);
  const work = workOf(learner, (name) => names.includes(name));
  setAside({ learner, name: nameOf(learner), extent: "spare", work });
  addWork(learner, spares, { isEarlier: true });
}

/**
 * Take added work out again, and send it back to where it came from.
 * @param {Join} join
 * @returns {{hasGoneOn: boolean}} whether the learner had done more to any of it
 */
export function undoJoin(join) {
  const { learner, source } = join;
  if (!joins.take(join.time)) return { hasGoneOn: false };
  const hasGoneOn = putBack(join);
  if (source.kind === "erasure") erased.put(source.erasure);
  else if (join.spare) erased.take(join.spare);
  if (source.kind === "learner") {
    const { from, work } = source;
    const add = () => mergeWork(from, work, { isEarlier: true });
    // Another child may have worked as the guest meanwhile.
    if (hasWork(from)) undoably(from, { kind: "learner", from: learner, work }, add);
    else add();
  }
  const isLeftEmpty = source.kind === "file" && source.isNewLearner && !hasWork(learner);
  if (isLeftEmpty) removeLearner(learner, { undoable: false });
  announce({ afresh: true });
  return { hasGoneOn };
}

/**
 * Give each changed value its old content. What the learner has done to it since is never lost: it
 * stays or, where it would hide the old content, becomes a spare.
 * @param {Join} join
 * @returns {boolean} whether they had done anything
 */
function putBack({ learner, time, changes }) {
  const now = workOf(learner);
  /** @type {Work} */
  const work = { lasting: {}, tab: {} };
  let hasGoneOn = false;
  for (const area of AREAS) {
    for (const [name, { before, after }] of Object.entries(changes[area])) {
      const value = now[area][name];
      if (printOf(value) === after) putValue(learner, area, name, before);
      else if (value && name !== PLACE) {
        hasGoneOn = true;
        if (name === "work:puzzles")
          putValue(learner, area, name, triesAfterUndo(before, value, time));
        else if (before && area === "lasting" && !isExercise(name)) {
          work[area][name] = value;
          putValue(learner, area, name, before);
        }
      }
    }
  }
  setAside({ learner, name: nameOf(learner), extent: "spare", work });
  return hasGoneOn;
}
