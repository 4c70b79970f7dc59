// A learner's results against the computer, and the level that they suggest.

import { continues } from "../board/timeline.js";
import { Saved } from "../learner/progress.js";
import { LEVELS } from "../search/levels.js";

/** @import { Opponent, Settings } from "../search/settings.js" */
/** @import { Game } from "../ultimate/rules.js" */
/**
 * @typedef {object} Results
 * @property {Record<string, string>} levels for each level, a letter for each game: W, D or L
 * @property {string} [latest] the level of the last game that counted
 * @property {Settings & {line: string}} [playing] the game under way, if it is going to count
 */

/** A game can start to count only within this many moves, which include the computer's first. */
const OPENING_MOVES = 2;

/** @type {Results} */
export const NO_RESULTS = { levels: {} };

/** @param {any} stored */
export const isResults = ({ levels, latest, playing }) =>
  Object.values(levels).every((games) => typeof games === "string" && /^[WDL]+$/.test(games)) &&
  (latest === undefined || (LEVELS.includes(latest) && latest in levels)) &&
  (playing === undefined || typeof playing.line === "string");

/** The current learner's stored results. */
export const savedResults = () => new Saved("results", isResults);

/**
 * Store a finished game that was played somewhere other than on a `Play` board. Call it once for
 * a game.
 * @param {Game} game
 * @param {Opponent} settings
 */
export function recordGame(game, settings) {
  const saved = savedResults();
  const results = saved.read() ?? NO_RESULTS;
  saved.write({ ...results, ...withGame(results, game, settings) });
}

/** A finished game's letter for the learner. @param {Game} game @param {string} computer */
export const outcomeOf = ({ result, winningLine }, computer) =>
  result === computer ? "L" : winningLine ? "W" : "D";

/** @param {Results} results @param {Game} game @param {Opponent} settings */
function withGame({ levels }, game, { computer, level }) {
  const outcome = outcomeOf(game, computer);
  return { levels: { ...levels, [level]: (levels[level] ?? "") + outcome }, latest: level };
}

/**
 * Whether a game that goes on from these moves will count. It does only if the same level has
 * played the same side from the start. Moves may be taken back.
 * @param {Results} results @param {readonly string[]} moves @param {Settings} settings
 */
export const isCounting = ({ playing }, moves, { computer, level }) =>
  moves.length < OPENING_MOVES ||
  (playing?.level === level &&
    playing?.computer === computer &&
    continues(playing?.line ?? "", moves.join(" ")));

/**
 * The results once a move is made. A game counts once, when it first ends.
 * @param {Results} results @param {Game} game @param {Settings} settings
 * @returns {Results} the same object if the game does not count
 */
export function afterMove(results, game, { computer, level }) {
  const { levels, latest } = results;
  if (!computer || !level) return results;
  if (!isCounting(results, game.moves.slice(0, -1), { computer, level })) return results;
  if (!game.result) return { levels, latest, playing: { line: game.record, computer, level } };
  return withGame(results, game, { computer, level });
}

/**
 * The level to play next. A newcomer gets the lowest. A win leads up, past any level whose last
 * game was also a win, and two losses in a row lead one level down.
 * @param {Results} results
 * @returns {{advice: "up" | "top" | "down" | "stay" | "persevere", next: string}}
 */
export function suggestion({ levels, latest = LEVELS[0] }) {
  const games = levels[latest] ?? "";
  const place = LEVELS.indexOf(latest);
  const above = LEVELS.slice(place + 1);
  if (games.endsWith("W")) {
    const next = above.find((level) => !levels[level]?.endsWith("W")) ?? above.pop();
    return { advice: next ? "up" : "top", next: next ?? latest };
  }
  const below = LEVELS[place - 1];
  if (games.endsWith("LL")) return { advice: below ? "down" : "persevere", next: below ?? latest };
  return { advice: above.length ? "stay" : "persevere", next: latest };
}
