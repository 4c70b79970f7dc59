// Joining the work in a loaded file with the learner's work on this device.
// Each `joined…` function takes the value that is `here` and the one that was `loaded`. It returns
// one value that holds both, or nothing if they conflict.

import { attempt } from "../core/errors.js";
import { setAside } from "./learners.js";
import { addWork, workOf } from "./progress.js";
import { joinedTries } from "./puzzle-tries.js";
import { isGame } from "./stored-game.js";

/** @typedef {Record<string, any>} Values stored values by name, such as `work:game` */

/**
 * Whether one list of moves is the start of another.
 * @param {string} start
 * @param {string} whole
 */
const leadsTo = (start, whole) => `${whole} `.startsWith(start && `${start} `);

/**
 * Two copies of a crossword can be joined unless they have different letters in one cell.
 * @param {any} here
 * @param {any} loaded
 */
function joinedCrossword(here, loaded) {
  const letters = { ...here.letters, ...loaded.letters };
  if (Object.keys(here.letters).some((cell) => letters[cell] !== here.letters[cell])) return;
  return { ...loaded, letters, words: { ...loaded.words, ...here.words } };
}

/**
 * Of two trial rounds, the longer one, provided that the shorter one is its beginning.
 * @param {any} here
 * @param {any} loaded
 */
function joinedRound(here, loaded) {
  /** @param {any} one @param {any} other */
  const isStart = (one, other) =>
    leadsTo(one.record, other.record) && leadsTo(one.named.join(" "), other.named.join(" "));
  if (isStart(loaded, here)) return here;
  if (isStart(here, loaded)) return loaded;
}

/**
 * Results against the computer. At each level the longer list is kept, provided that the shorter
 * one is its beginning.
 * @param {any} here
 * @param {any} loaded
 */
function joinedResults(here, loaded) {
  const levels = { ...loaded.levels };
  for (const [level, own] of Object.entries(here.levels)) {
    if (own.startsWith(levels[level] ?? "")) levels[level] = own;
    else if (!levels[level].startsWith(own)) return;
  }
  return { ...loaded, ...here, levels };
}

/**
 * Two written answers go one after the other, unless one already contains the other.
 * @param {any} here
 * @param {any} loaded
 */
function joinedWriting(here, loaded) {
  if (here.text.includes(loaded.text)) return here;
  if (loaded.text.includes(here.text)) return loaded;
  return { ...loaded, text: `${here.text}\n\n${loaded.text}` };
}

/**
 * The game on this device stays the current one, unless the file's game continues it. All other
 * games go to the list of earlier games.
 * @param {Values} here
 * @param {Values} loaded
 */
function joinedGames(here, loaded) {
  /** @param {any} game */
  const ifValid = (game) => (attempt(() => isGame(game)) ? game : undefined);
  const [own, other] = [here["work:game"], loaded["work:game"]].map(ifValid);
  const game =
    !own || (other && other.line !== own.line && leadsTo(own.line, other.line)) ? other : own;
  const listed = [here, loaded]
    .flatMap((values) => values["work:earlier-games"]?.games ?? [])
    .filter(ifValid);
  const all = [
    ...(other ? [{ line: other.line, at: other.at, settings: other.settings }] : []),
    ...listed,
  ];
  const games = all.filter(
    ({ line }, at) =>
      !(game && leadsTo(line, game.line)) && all.findIndex((one) => one.line === line) === at,
  );
  return {
    ...(game && { "work:game": game }),
    ...(listed.length + games.length > 0 && { "work:earlier-games": { games } }),
  };
}

/**
 * The function that joins each kind of work.
 * @type {Map<string, (here: any, loaded: any) => object | undefined>}
 */
const JOINS = new Map([
  ["work:crossword", joinedCrossword],
  ["work:puzzles", joinedTries],
  ["work:results", joinedResults],
  ["work:trial-round", joinedRound],
  ["work:written", joinedWriting],
]);

/**
 * The joined value for every name whose two values could be joined.
 * @param {Values} here
 * @param {Values} loaded
 */
function joinedValues(here, loaded) {
  /** @type {Values} */
  const joined = joinedGames(here, loaded);
  for (const [name, value] of Object.entries(loaded)) {
    const join = JOINS.get(name.split(":", 2).join(":"));
    const both = join && here[name] && attempt(() => join(here[name], value));
    if (both) joined[name] = both;
  }
  return joined;
}

/**
 * Add a file's work to a learner's. Where two values cannot be joined, the file's value wins. The
 * replaced value is kept as an erasure, so the learner can bring it back.
 * @param {string} learner
 * @param {Values} loaded
 */
export function loadWork(learner, loaded) {
  const joined = joinedValues(workOf(learner).lasting, loaded);
  const replaced = addWork(
    learner,
    { lasting: { ...loaded, ...joined }, tab: {} },
    { isEarlier: false },
  );
  for (const name of Object.keys(joined)) delete replaced.lasting[name];
  setAside(learner, "loaded", replaced);
}
