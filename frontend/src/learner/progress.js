// The one way to the browser's storage. Everything in it belongs to a learner. Each exercise and
// each other piece of work has a key of its own, and is read again just before it is written, so
// two open tabs never overwrite each other.

import { lessonScope } from "../core/host.js";
import { combined, isEntry, isOfAnotherPuzzle, isTextList } from "./entries.js";
import { attempt, Store } from "./storage.js";

/** @import { Entry, State } from "./entries.js" */
/** @import { Check } from "./storage.js" */
/**
 * A learner's stored values, by the end of their keys: `exercise:ID` or `work:NAME`.
 * @typedef {{lasting: Record<string, any>, tab: Record<string, any>}} Work
 */
/**
 * Whose work a tab writes, and whose earlier work it shows until it knows that they are the same.
 * @typedef {{owner: string, shown?: string}} Seat
 */

const CHANGED = "ttt:progress";
const EXERCISE = "exercise:";
const SIGNATURE = "work:signature";
/** Where the learner stopped. It is not worth bringing back once it has been replaced. */
const PLACE = "work:place";
const stores = { lasting: new Store("localStorage"), tab: new Store("sessionStorage") };
const AREAS = /** @type {const} */ (["lasting", "tab"]);

/** A lesson's tab has its own. In the book, every tab follows the register. @type {Seat | undefined} */
let seat;
/** The work other than exercises that this page's widgets keep. @type {Set<string>} */
const keptHere = new Set();
/** The fingerprints of the exercises on show. @type {Map<string, string>} */
const puzzles = new Map();
/** The exercises that never touch the storage. @type {Map<string, Entry | undefined>} */
const inMemory = new Map();
/** @type {string | undefined} */
let borrowedScope;

const scope = () => encodeURIComponent(borrowedScope ?? lessonScope() ?? "book");
/** @param {string} learner */
const prefix = (learner) => `ttt:progress:${scope()}:${encodeURIComponent(learner)}:`;
const rules = () => ({ graded: Boolean(lessonScope()) });
const isAnything = () => true;

/** @param {{afresh?: boolean}} [change] `afresh` when other work, or a clean slate, has taken over */
export function announce({ afresh = false } = {}) {
  dispatchEvent(new CustomEvent(CHANGED, { detail: afresh }));
}

/**
 * Hear of every change, in this tab or another.
 * @param {(afresh: boolean) => void} listener @param {AbortSignal} signal
 */
export function onProgress(listener, signal) {
  let known = owner();
  /** @param {Event} event */
  const hear = (event) => {
    const before = known;
    known = owner();
    listener(event instanceof CustomEvent ? event.detail : known !== before);
  };
  for (const type of [CHANGED, "storage", "pageshow"]) addEventListener(type, hear, { signal });
}

export const isBeingSaved = () => stores.lasting.isSound;

/** Read what another lesson has stored. @template T @param {string} other @param {() => T} read */
export function inScope(other, read) {
  borrowedScope = other;
  try {
    return read();
  } finally {
    borrowedScope = undefined;
  }
}

// Whose work it is

/**
 * What a scope keeps about its learners, rather than for one of them.
 * @param {string} kind @param {Check} isValid @param {keyof Work} [area]
 */
export function ledger(kind, isValid, area = "lasting") {
  const key = (name = "") => `ttt:${kind}:${scope()}${name && `:${name}`}`;
  return {
    names: () => stores[area].namesUnder(`${key()}:`),
    read: (name = "") => stores[area].read(key(name), isValid),
    write: (/** @type {object} */ value, name = "") =>
      stores[area].write(key(name), value, isValid),
    remove: (name = "") => stores[area].remove(key(name)),
  };
}

/** The learners' ids, as `names`, and the `current` one. */
export const register = ledger(
  "learners",
  ({ current, names }) => typeof current === "string" && isTextList(names),
);

/** The id of the learner whose work is being written. The guest's is "". @returns {string} */
export const owner = () => seat?.owner ?? register.read()?.current ?? "";

/** @param {Seat} taken */
export function takeSeat(taken) {
  seat = taken;
}

/** The id of everyone for whom anything is stored. */
export function ownersOfWork() {
  const keys = stores.lasting.namesUnder(`ttt:progress:${scope()}:`);
  const ids = new Set(keys.map((key) => key.split(":")[0]));
  return [...ids].flatMap((id) => attempt(() => decodeURIComponent(id)) ?? []);
}

/** @type {Check} */
const isSignature = ({ name }) => typeof name === "string";

/** A learner's name, where it is not their id. @param {string} learner @returns {string | undefined} */
export const signature = (learner) =>
  stores.lasting.read(prefix(learner) + SIGNATURE, isSignature)?.name;

/** @param {string} learner @param {string | undefined} name */
export function setSignature(learner, name) {
  if (name) stores.lasting.write(prefix(learner) + SIGNATURE, { name }, isSignature);
  else stores.lasting.remove(prefix(learner) + SIGNATURE);
}

// Exercises

/**
 * Say what an exercise now asks. Answers to another position or goal with its id no longer count.
 * @param {string} id @param {string} puzzle
 */
export function setPuzzle(id, puzzle) {
  puzzles.set(id, puzzle);
  const trusted = entryOf(owner(), id);
  if (trusted && !trusted.puzzle) writeEntry(id, trusted);
}

/** From now on these start untried, and last only as long as the page. @param {string[]} ids */
export function keepInMemory(ids) {
  for (const id of ids) inMemory.set(id, undefined);
}

/** @param {string} learner @param {string} id @returns {Entry | undefined} */
export function entryOf(learner, id) {
  if (inMemory.has(id)) return inMemory.get(id);
  const stored = stores.lasting.read(prefix(learner) + EXERCISE + id, isEntry);
  return stored && !isOfAnotherPuzzle(stored, puzzles.get(id)) ? stored : undefined;
}

/** @param {string} id @returns {Entry | undefined} */
export function entry(id) {
  const earlier = seat?.shown === undefined ? undefined : entryOf(seat.shown, id);
  const own = entryOf(owner(), id);
  return own ? combined(earlier, own, rules()) : earlier;
}

/** @param {string} id @returns {State} */
export const stateOf = (id) => entry(id)?.state ?? "untried";

/** @param {string} id @param {Entry} value */
export function writeEntry(id, value) {
  const stamped = { ...value, puzzle: puzzles.get(id) };
  if (inMemory.has(id)) inMemory.set(id, stamped);
  else stores.lasting.write(prefix(owner()) + EXERCISE + id, stamped, isEntry);
}

/** @param {string} id @param {Entry} event */
function record(id, event) {
  writeEntry(id, combined(entryOf(owner(), id), event, rules()));
  announce();
}

/** @param {string} id @param {string[]} answer @param {boolean} right */
export function recordAnswer(id, answer, right) {
  record(id, { state: right ? "solved" : "wrong", first: answer, firstRight: right, last: answer });
}

/** @param {string} id */
export function recordReveal(id) {
  if (entry(id)) record(id, { state: "revealed", first: [], firstRight: false, last: [] });
}

// Other work

/** One piece of the current learner's work, such as a game or a crossword's letters. */
export class Saved {
  #name;
  #isValid;
  #store;
  /** The value last read or written here, to tell a change made elsewhere. @type {string | undefined} */
  #seen;

  /**
   * @param {string} name @param {Check} isValid
   * @param {{tabOnly?: boolean, formerKey?: string}} [options] `tabOnly` work outlasts a reload but
   *   not the tab. A value under `formerKey`, which has no owner, passes to the current learner.
   */
  constructor(name, isValid, { tabOnly = false, formerKey } = {}) {
    this.#name = `work:${name}`;
    this.#isValid = isValid;
    this.#store = tabOnly ? stores.tab : stores.lasting;
    keptHere.add(this.#name);
    const former = formerKey && this.#store.read(formerKey, isValid);
    if (!former || this.read()) return;
    this.#store.write(prefix(seat?.shown ?? owner()) + this.#name, former, isValid);
    if (this.#store.isSound) this.#store.remove(formerKey);
  }

  /** @returns {any} undefined if there is none */
  read() {
    const of = (/** @type {string} */ learner) =>
      this.#store.read(prefix(learner) + this.#name, this.#isValid);
    const value = of(owner()) ?? (seat?.shown === undefined ? undefined : of(seat.shown));
    this.#seen = JSON.stringify(value);
    return value;
  }

  /** @param {object} value */
  write(value) {
    this.#store.write(prefix(owner()) + this.#name, value, this.#isValid);
    this.read();
    announce();
  }

  /**
   * Hear when another tab, another learner, an erasure or its undoing changes the value.
   * @param {(value: any) => void} listener @param {AbortSignal} signal
   */
  watch(listener, signal) {
    onProgress(() => {
      const before = this.#seen;
      const value = this.read();
      if (this.#seen !== before) listener(value);
    }, signal);
  }
}

/** The text of a written answer. No total lists its exercise, so the page claims both. @param {string} id */
export function writtenAnswer(id) {
  keptHere.add(EXERCISE + id);
  return new Saved(`written:${id}`, ({ text }) => typeof text === "string");
}

// A learner's work as a whole

/** @param {string} name */
export const isExercise = (name) => name.startsWith(EXERCISE);

/** Picks these exercises and whatever else this page keeps. @param {string[]} ids */
export const onThisPage = (ids) => (/** @type {string} */ name) =>
  keptHere.has(name) || ids.some((id) => name === EXERCISE + id);

/**
 * What cannot be read, such as a later release's values, is left out, and so is never moved.
 * @param {string} learner @param {(name: string) => boolean} [isWanted] @returns {Work}
 */
export function workOf(learner, isWanted = isAnything) {
  const [lasting, tab] = AREAS.map((area) => {
    const names = stores[area].namesUnder(prefix(learner));
    const values = names
      .filter((name) => name !== SIGNATURE && isWanted(name))
      .map((name) => [name, stores[area].read(prefix(learner) + name, checkFor(name))]);
    return Object.fromEntries(values.filter(([, value]) => value));
  });
  return { lasting, tab };
}

/** @param {string} name @returns {Check} */
const checkFor = (name) => (isExercise(name) ? isEntry : isAnything);

/** @param {Work} work */
export const namesIn = ({ lasting, tab }) => Object.keys({ ...lasting, ...tab });

/** Remove work, and give it back. @param {string} learner @param {(name: string) => boolean} [isWanted] */
export function takeWork(learner, isWanted) {
  const work = workOf(learner, isWanted);
  for (const area of AREAS) {
    for (const name of Object.keys(work[area])) stores[area].remove(prefix(learner) + name);
  }
  return work;
}

/**
 * Merge work into a learner's. Answers are combined; other values replace what is there.
 * @param {string} learner @param {Work} work @param {{isEarlier: boolean}} options
 * @returns {Work} the values that were replaced
 */
export function addWork(learner, work, { isEarlier }) {
  /** @type {Work} */
  const replaced = { lasting: {}, tab: {} };
  for (const area of AREAS) {
    for (const [name, added] of Object.entries(work[area])) {
      const [key, isValid] = [prefix(learner) + name, checkFor(name)];
      const there = stores[area].read(key, isValid);
      const [earlier, later] = isEarlier ? [added, there] : [there, added];
      const isCombined = there && isExercise(name);
      stores[area].write(key, isCombined ? combined(earlier, later, rules()) : added, isValid);
      if (
        there &&
        !isCombined &&
        name !== PLACE &&
        JSON.stringify(there) !== JSON.stringify(added)
      ) {
        replaced[area][name] = there;
      }
    }
  }
  return replaced;
}
