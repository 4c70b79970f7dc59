// Keeping one page's storage in step with the shelf, which holds a dated copy of each value. Of two
// copies the later wins. A message that is lost does no harm, since the next exchange repeats it.

import { attempt } from "../core/errors.js";
import { fingerprint } from "./fingerprint.js";
import { mergeWork } from "./merging.js";
import { learnerList } from "./progress.js";
import { Store } from "./storage.js";

/**
 * Dated copies of stored values, by their keys. A value that has been removed has a null `text`.
 * @typedef {Record<string, {text: string | null, time: number}>} Copies
 */
/**
 * A fingerprint of each value in this page, and the time at which it last changed.
 * @typedef {Record<string, [print: string, time: number]>} Dates
 */

const DATES = "ttt:shelved";
const OF_BOOK = /^ttt:(learners|progress|erased|joined):book(:|$)/;
const OF_LEARNER = /^ttt:progress:book:([^:]*):(?!work:signature$)(.+)/;

const store = new Store("localStorage");
/** @param {any} stored */
const hasDates = ({ dates }) => Object.values(dates).every(Array.isArray);
const keysHere = () => Object.keys(window.localStorage).filter((key) => OF_BOOK.test(key));
/** @param {string} key */
const textOf = (key) => window.localStorage.getItem(key);

/**
 * Date whatever has changed in this page, and take what is later on the shelf.
 * @param {Copies} shelf
 * @returns {{later: Copies, hasTaken: boolean}} `later` is what the shelf should be sent
 */
export function exchange(shelf) {
  /** @type {Dates | undefined} */
  const known = store.read(DATES, hasDates)?.dates;
  const dates = known ?? {};
  // What a page stored before it first met the shelf has no date, so it is joined, not replaced.
  const undated = known ? [] : keysHere().filter((key) => key in shelf);
  const old = undated.map((key) => [key, textOf(key) ?? ""]);
  for (const key of undated) dates[key] = [fingerprint(textOf(key)), 0];
  dateChanges(dates, shelf);
  let hasTaken = false;
  for (const [key, { text, time }] of Object.entries(shelf)) {
    if (!OF_BOOK.test(key) || time <= (dates[key]?.[1] ?? 0)) continue;
    hasTaken ||= text !== textOf(key);
    if (text === null) window.localStorage.removeItem(key);
    else window.localStorage.setItem(key, text);
    dates[key] = [fingerprint(text), time];
  }
  for (const [key, text] of old)
    attempt(() => text !== textOf(key) && rejoin(key, JSON.parse(text)));
  if (old.length) dateChanges(dates, shelf);
  store.write(DATES, { dates }, hasDates);
  const later = Object.entries(dates)
    .filter(([key, [, time]]) => time > (shelf[key]?.time ?? 0))
    .map(([key, [, time]]) => [key, { text: textOf(key), time }]);
  return { later: Object.fromEntries(later), hasTaken };
}

/**
 * A change is dated after the value that it replaced, even if the clock has been put back.
 * @param {Dates} dates
 * @param {Copies} shelf
 */
function dateChanges(dates, shelf) {
  for (const key of new Set([...keysHere(), ...Object.keys(dates)])) {
    const [known = "", time = 0] = dates[key] ?? [];
    const print = fingerprint(textOf(key));
    if (print === known) continue;
    dates[key] = [print, Math.max(Date.now(), time + 1, (shelf[key]?.time ?? 0) + 1)];
  }
}

/**
 * Join a value of this page's with the shelf's, which has replaced it.
 * @param {string} key
 * @param {any} value
 */
function rejoin(key, value) {
  const [, learner, name] = key.match(OF_LEARNER) ?? [];
  if (name) mergeWork(decodeURIComponent(learner), { lasting: { [name]: value }, tab: {} });
  else if (key === "ttt:learners:book") {
    const { current, names } = learnerList.read() ?? value;
    learnerList.write({ current, names: [...new Set([...names, ...value.names])] });
  }
}
