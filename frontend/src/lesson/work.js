// A learner's progress through one lesson, in the forms that leave the page.

import { entry, stateOf, writeEntry } from "../learner/progress.js";
import { readAttempts, spellAttempts } from "./code.js";

/** @import { Attempt } from "./code.js" */
/** @typedef {{id: string, topic: string, tokens: string[]}} Item an exercise of the lesson */

const SUSPEND_VERSION = "1";
const SOLVED = 1;
const FIRST_RIGHT = 2;
const RANKS = ["untried", "wrong", "revealed", "solved"];

/** @param {{id: string}[]} items */
export function tally(items) {
  const entries = items.map(({ id }) => entry(id));
  const solved = entries.filter((one) => one?.state === "solved").length;
  const revealed = entries.filter((one) => one?.state === "revealed").length;
  // A lab's task may pass its first check and fail a later one.
  const first = entries.filter((one) => one?.firstRight && one.state === "solved").length;
  return { first, solved, revealed, left: items.length - solved - revealed, all: items.length };
}

/** @param {Item[]} items @returns {Attempt[]} */
export function attempts(items) {
  return items.map(({ id, tokens }) => {
    const done = entry(id);
    if (!done) return { first: null, last: null, revealed: false };
    const positions = (/** @type {string[]} */ answer) =>
      answer.map((token) => tokens.indexOf(token)).filter((at) => at >= 0);
    const revealed = done.state === "revealed";
    return { first: positions(done.first), last: positions(done.last), revealed };
  });
}

/**
 * What a learning system keeps between visits.
 * @param {string} workId @param {Item[]} items
 */
export function suspend(workId, items) {
  const verdicts = items.map(({ id }) => {
    const done = entry(id);
    return (done?.state === "solved" ? SOLVED : 0) + (done?.firstRight ? FIRST_RIGHT : 0);
  });
  return [SUSPEND_VERSION, workId, verdicts.join(""), spellAttempts(attempts(items))].join(":");
}

/**
 * Take up what `suspend` gave. An exercise that is at least as far on in this page stays as it is.
 * @param {string[]} ids every id that the lesson has had
 * @param {Item[]} items @param {string} suspended
 */
export function resume(ids, items, suspended) {
  const [version, lesson, verdicts = "", answers = ""] = suspended.split(":");
  if (version !== SUSPEND_VERSION || !ids.includes(lesson)) return;
  const saved = readAttempts(answers);
  items.forEach(({ id, tokens }, at) => {
    const { first, last, revealed } = saved[at] ?? {};
    if (!first || !last) return;
    const verdict = Number(verdicts[at]);
    const state = verdict & SOLVED ? "solved" : revealed ? "revealed" : "wrong";
    if (RANKS.indexOf(state) <= RANKS.indexOf(stateOf(id))) return;
    const named = (/** @type {number[]} */ answer) => answer.flatMap((at) => tokens[at] ?? []);
    const firstRight = Boolean(verdict & FIRST_RIGHT);
    writeEntry(id, { state, first: named(first), firstRight, last: named(last) });
  });
}
