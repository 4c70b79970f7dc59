// The one way to a learner's work in the browser's storage. Each exercise and each other piece of
// work has a key of its own, and is read again just before it is written, so two open tabs never
// overwrite each other.
// The book and each lesson keep their learners and work apart. Each of them is called a scope.

import { attempt } from "../core/errors.js";
import { lessonScope } from "../core/host.js";
import { combined, isEntry, isForAnotherQuestion, isTextList } from "./entries.js";
import { Store } from "./storage.js";

/** @import { Entry, State } from "./entries.js" */
/** @import { Check } from "./storage.js" */
/**
 * A learner's stored values, by the end of their keys: `exercise:ID` or `work:NAME`.
 * @typedef {{lasting: Record<string, any>, tab: Record<string, any>}} Work
 */
/**
 * Who sits at a lesson in this tab. New work is stored for the `owner`. While it is not known
 * whether the owner is the learner who was here before, that learner's work is `shown` as well.
 * @typedef {{owner: string, shown?: string}} Seat
 */

const CHANGED = "ttt:progress";
const EXERCISE = "exercise:";
/** Where a learner's name is stored, if it differs from their id. */
const NAME_KEY = "work:signature";
const stores = { lasting: new Store("localStorage"), tab: new Store("sessionStorage") };
export const AREAS = /** @type {const} */ (["lasting", "tab"]);

/**
 * What every script of a page must agree on, though each has its own copy of this module. Only a
 * lesson takes a `seat`. In the book, the owner in every tab is the current learner of
 * `learnerList`.
 * @returns {{seat?: Seat, isInChapter?: (name: string) => boolean}}
 */
function page() {
  const shared = /** @type {any} */ (globalThis);
  shared[Symbol.for("ttt.learner")] ??= {};
  return shared[Symbol.for("ttt.learner")];
}
export const shownOwner = () => page().seat?.shown;
/**
 * The names of the work that this page's widgets keep, other than their exercises.
 * @type {Set<string>}
 */
const keptHere = new Set();
/** The digest of each exercise's question, by the exercise's id. @type {Map<string, string>} */
const questionDigests = new Map();
/**
 * The entries of the exercises that `keepInMemory` has taken out of the storage.
 * @type {Map<string, Entry | undefined>}
 */
const inMemory = new Map();
/** The other lesson's scope, while `inScope` is reading it. @type {string | undefined} */
let borrowedScope;

const scope = () => encodeURIComponent(borrowedScope ?? lessonScope() ?? "book");
/** @param {string} learner */
const prefix = (learner) => `ttt:progress:${scope()}:${encodeURIComponent(learner)}:`;
const combining = () => ({ graded: Boolean(lessonScope()) });
const isAnything = () => true;

/**
 * Tell this page's widgets that the stored work has changed.
 * @param {{afresh?: boolean}} [change] `afresh` means that the work on show no longer holds, as
 *   when the learner changes or work is erased. Widgets then start again from what is stored.
 */
export function announce({ afresh = false } = {}) {
  dispatchEvent(new CustomEvent(CHANGED, { detail: afresh }));
}

/**
 * Call the listener after every change to the stored work, in this tab or another.
 * @param {(afresh: boolean) => void} listener
 * @param {AbortSignal} signal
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

export const isBeingSaved = () => stores.lasting.hasStoredAll;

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
 * Access to values that belong to the whole scope and not to one learner, such as the list of
 * learners. A `kind` has either one value, or several that are told apart by name.
 * @param {string} kind
 * @param {Check} isValid
 * @param {keyof Work} [area]
 */
export function scopeValues(kind, isValid, area = "lasting") {
  const key = (name = "") => `ttt:${kind}:${scope()}${name && `:${name}`}`;
  return {
    names: () => stores[area].namesUnder(`${key()}:`),
    read: (name = "") => stores[area].read(key(name), isValid),
    write: (/** @type {object} */ value, name = "") =>
      stores[area].write(key(name), value, isValid),
    remove: (name = "") => stores[area].remove(key(name)),
  };
}

/** The scope's learners. `names` holds their ids, and `current` the id of the one chosen last. */
export const learnerList = scopeValues(
  "learners",
  ({ current, names }) => typeof current === "string" && isTextList(names),
);

/** The id of the learner whose work is being written. The guest's is "". @returns {string} */
export const owner = () => page().seat?.owner ?? learnerList.read()?.current ?? "";

/** @param {Seat} taken */
export function takeSeat(taken) {
  page().seat = taken;
}

/** The id of everyone for whom anything is stored. */
export function ownersOfWork() {
  const keys = stores.lasting.namesUnder(`ttt:progress:${scope()}:`);
  const ids = new Set(keys.map((key) => key.split(":")[0]));
  return [...ids].flatMap((id) => attempt(() => decodeURIComponent(id)) ?? []);
}

/** @type {Check} */
const hasName = ({ name }) => typeof name === "string";

/**
 * A learner's name, if it differs from their id.
 * @param {string} learner
 * @returns {string | undefined}
 */
export const storedName = (learner) =>
  stores.lasting.read(prefix(learner) + NAME_KEY, hasName)?.name;

/** @param {string} learner @param {string | undefined} name */
export function storeName(learner, name) {
  if (name) stores.lasting.write(prefix(learner) + NAME_KEY, { name }, hasName);
  else stores.lasting.remove(prefix(learner) + NAME_KEY);
}

// Exercises

/**
 * Say which version of an exercise is on show. Answers to other versions with its id no longer
 * count. An entry that has no digest yet is given this one.
 * @param {string} id
 * @param {string} digest
 */
export function setQuestionDigest(id, digest) {
  questionDigests.set(id, digest);
  const stored = entryOf(owner(), id);
  if (stored && !stored.puzzle) writeEntry(id, stored);
}

/**
 * Stop storing these exercises. They start untried, and their answers last only as long as the
 * page.
 * @param {string[]} ids
 */
export function keepInMemory(ids) {
  for (const id of ids) inMemory.set(id, undefined);
}

/** @param {string} learner @param {string} id @returns {Entry | undefined} */
export function entryOf(learner, id) {
  if (inMemory.has(id)) return inMemory.get(id);
  const stored = stores.lasting.read(prefix(learner) + EXERCISE + id, isEntry);
  return stored && !isForAnotherQuestion(stored, questionDigests.get(id)) ? stored : undefined;
}

/**
 * The entry to show for an exercise: the owner's, joined with the earlier learner's that is on
 * show.
 * @param {string} id
 * @returns {Entry | undefined}
 */
export function entry(id) {
  const shown = shownOwner();
  const earlier = shown === undefined ? undefined : entryOf(shown, id);
  const own = entryOf(owner(), id);
  return own ? combined(earlier, own, combining()) : earlier;
}

/** @param {string} id @returns {State} */
export const stateOf = (id) => entry(id)?.state ?? "untried";

/** Whether an exercise is solved, or its answer has been shown. @param {{id: string}} task */
export const isDone = ({ id }) => ["solved", "revealed"].includes(stateOf(id));

/** @param {string} id @param {Entry} value */
export function writeEntry(id, value) {
  const stamped = { ...value, puzzle: questionDigests.get(id) };
  if (inMemory.has(id)) inMemory.set(id, stamped);
  else stores.lasting.write(prefix(owner()) + EXERCISE + id, stamped, isEntry);
}

/** @param {string} id @param {Entry} event */
function record(id, event) {
  writeEntry(id, combined(entryOf(owner(), id), event, combining()));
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
  /**
   * The JSON of the value last read or written here. `watch` compares with it to notice a change
   * made elsewhere.
   * @type {string | undefined}
   */
  #seen;

  /**
   * @param {string} name @param {Check} isValid
   * @param {{tabOnly?: boolean, formerKey?: string}} [options] `tabOnly` work outlasts a reload but
   *   not the tab. `formerKey` is where an earlier release kept this work, under no learner. A
   *   value that is found there is moved to the current learner.
   */
  constructor(name, isValid, { tabOnly = false, formerKey } = {}) {
    this.#name = `work:${name}`;
    this.#isValid = isValid;
    this.#store = tabOnly ? stores.tab : stores.lasting;
    keptHere.add(this.#name);
    const former = formerKey && this.#store.read(formerKey, isValid);
    if (!former || this.read()) return;
    this.#store.write(prefix(shownOwner() ?? owner()) + this.#name, former, isValid);
    if (this.#store.hasStoredAll) this.#store.remove(formerKey);
  }

  /** @returns {any} undefined if there is none */
  read() {
    const of = (/** @type {string} */ learner) =>
      this.#store.read(prefix(learner) + this.#name, this.#isValid);
    const shown = shownOwner();
    const value = of(owner()) ?? (shown === undefined ? undefined : of(shown));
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
   * Call the listener when something else changes the value: another tab, a change of learner, an
   * erasure or its undoing.
   * @param {(value: any) => void} listener
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    onProgress(() => {
      const before = this.#seen;
      const value = this.read();
      if (this.#seen !== before) listener(value);
    }, signal);
  }
}

/**
 * The stored text of a written answer. An author may leave written exercises out of a chapter's
 * count, so the entry is noted here, and resetting the chapter erases it along with the text.
 * @param {string} id
 */
export function writtenAnswer(id) {
  keptHere.add(EXERCISE + id);
  return new Saved(`written:${id}`, ({ text }) => typeof text === "string");
}

// A learner's work as a whole

/** @param {string} name */
export const isExercise = (name) => name.startsWith(EXERCISE);

/**
 * Say that this page's chapter is these exercises, with all other work that its widgets keep.
 * @param {string[]} ids
 */
export function declareChapter(ids) {
  page().isInChapter = (name) => keptHere.has(name) || ids.some((id) => name === EXERCISE + id);
}

/** A filter for the names of the declared chapter's work, if a chapter has been declared. */
export const chapterFilter = () => page().isInChapter;

/**
 * A learner's work. Values that cannot be read, such as a later release's, are left out, so they
 * are never moved or erased.
 * @param {string} learner
 * @param {(name: string) => boolean} [isWanted]
 * @returns {Work}
 */
export function workOf(learner, isWanted = isAnything) {
  const [lasting, tab] = AREAS.map((area) => {
    const names = stores[area].namesUnder(prefix(learner));
    const values = names
      .filter((name) => name !== NAME_KEY && isWanted(name))
      .map((name) => [name, stores[area].read(prefix(learner) + name, checkFor(name))]);
    return Object.fromEntries(values.filter(([, value]) => value));
  });
  return { lasting, tab };
}

/** @param {string} name @returns {Check} */
const checkFor = (name) => (isExercise(name) ? isEntry : isAnything);

/** @param {Work} work */
export const namesIn = ({ lasting, tab }) => Object.keys({ ...lasting, ...tab });

/**
 * Remove a learner's work from the storage, and return it.
 * @param {string} learner
 * @param {(name: string) => boolean} [isWanted]
 */
export function takeWork(learner, isWanted) {
  const work = workOf(learner, isWanted);
  for (const area of AREAS) {
    for (const name of Object.keys(work[area])) stores[area].remove(prefix(learner) + name);
  }
  return work;
}

/**
 * Store one value as it is, or remove it.
 * @param {string} learner
 * @param {keyof Work} area
 * @param {string} name
 * @param {object | undefined} value
 */
export function putValue(learner, area, name, value) {
  if (value) stores[area].write(prefix(learner) + name, value, checkFor(name));
  else stores[area].remove(prefix(learner) + name);
}

/**
 * Add work to a learner's. Entries of exercises are combined, and `isEarlier` says whether the
 * added ones came first. Any other value replaces the one that is there.
 * @param {string} learner
 * @param {Work} work
 * @param {{isEarlier: boolean}} options
 */
export function addWork(learner, work, { isEarlier }) {
  for (const area of AREAS) {
    for (const [name, added] of Object.entries(work[area])) {
      const there = isExercise(name) && stores[area].read(prefix(learner) + name, isEntry);
      const [earlier, later] = isEarlier ? [added, there] : [there, added];
      putValue(learner, area, name, there ? combined(earlier, later, combining()) : added);
    }
  }
}
