// What each learner has done. Every exercise has a key of its own, and is read again just before
// it is written, so two open tabs never overwrite each other.

import { lessonScope } from "./host.js";
import { Store } from "./storage.js";

/** @import { Check } from "./storage.js" */
/** @typedef {"untried" | "wrong" | "solved" | "revealed"} State */
/**
 * @typedef {object} Entry
 * @property {State} state
 * @property {string[]} first the first answer
 * @property {boolean} firstRight
 * @property {string[]} last the latest answer, until one is right or the answer is revealed
 */

const CHANGED = "ttt:progress";
const store = new Store("localStorage");
const tabStore = new Store("sessionStorage");

const scope = () => encodeURIComponent(lessonScope() ?? "book");
const learnersKey = () => `ttt:learners:${scope()}`;
const prefix = (learner = learners().current) =>
  `ttt:progress:${scope()}:${encodeURIComponent(learner)}:`;

/** @type {Check} */
const isTextList = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");
/** @type {Check} */
const isEntry = ({ state, first, last }) =>
  ["wrong", "solved", "revealed"].includes(state) && isTextList(first) && isTextList(last);
/** @type {Check} */
const isLearners = ({ current, names }) => typeof current === "string" && isTextList(names);

/** @param {boolean} [afresh] whether another learner, or a clean slate, has taken over */
const announce = (afresh = false) => dispatchEvent(new CustomEvent(CHANGED, { detail: afresh }));

/** @param {string} id @returns {Entry | undefined} */
export const entry = (id) => store.read(`${prefix()}exercise:${id}`, isEntry);

/** @param {string} id @returns {State} */
export const stateOf = (id) => entry(id)?.state ?? "untried";

/** @param {string} id @param {Entry} value */
export function setEntry(id, value) {
  store.write(`${prefix()}exercise:${id}`, value, isEntry);
  announce();
}

/** @param {string} id @param {string[]} answer @param {boolean} right */
export function recordAnswer(id, answer, right) {
  const before = entry(id) ?? { state: "wrong", first: answer, firstRight: right };
  if (before.state !== "wrong") return;
  setEntry(id, { ...before, last: answer, state: right ? "solved" : "wrong" });
}

/** @param {string} id */
export function recordReveal(id) {
  const before = entry(id);
  if (before?.state === "wrong") setEntry(id, { ...before, state: "revealed" });
}

/**
 * Other work of a learner's, such as a crossword.
 * @param {string} name @param {Check} isValid @param {string} [learner] by default, the current one
 */
export const kept = (name, isValid, learner) =>
  store.read(`${prefix(learner)}work:${name}`, isValid);

/** @param {string} name @param {object} value @param {Check} isValid */
export function keep(name, value, isValid) {
  store.write(`${prefix()}work:${name}`, value, isValid);
  announce();
}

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
    this.#name = name;
    this.#isValid = isValid;
    this.#store = tabOnly ? tabStore : store;
    const former = formerKey && this.#store.read(formerKey, isValid);
    if (!former || this.read()) return;
    this.#store.write(`${prefix()}work:${name}`, former, isValid);
    if (this.#store.isSound) this.#store.remove(formerKey);
  }

  /** @returns {any} undefined if there is none */
  read() {
    const value = this.#store.read(`${prefix()}work:${this.#name}`, this.#isValid);
    this.#seen = JSON.stringify(value);
    return value;
  }

  /** @param {object} value */
  write(value) {
    this.#store.write(`${prefix()}work:${this.#name}`, value, this.#isValid);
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

/** The first learner on a computer has the name "". @returns {{current: string, names: string[]}} */
export function learners() {
  return store.read(learnersKey(), isLearners) ?? { current: "", names: [""] };
}

/** @param {string} name a known learner's, or a new one */
export function switchLearner(name) {
  const names = [...new Set([...learners().names, name])];
  store.write(learnersKey(), { current: name, names }, isLearners);
  announce(true);
}

/** Forget what the current learner has done. */
export function startAfresh() {
  store.removeAll(prefix());
  announce(true);
}

export const isBeingSaved = () => store.isSound;

/**
 * Hear of every change, in this tab or another.
 * @param {(afresh: boolean) => void} listener @param {AbortSignal} signal
 */
export function onProgress(listener, signal) {
  addEventListener(CHANGED, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
  addEventListener("storage", ({ key }) => listener(key === learnersKey()), { signal });
}
