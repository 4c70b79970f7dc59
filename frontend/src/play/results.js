// A learner's results against the computer, and the level that they suggest.

import { continues } from "../board/timeline.js";
import { Saved } from "../learner/progress.js";
import { LEVELS } from "../search/levels.js";

/** @import { Settings } from "../search/settings.js" */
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
 * @param {Required<Settings>} settings
 */
export function recordGame(game, settings) {
  const saved = savedResults();
  const results = saved.read() ?? NO_RESULTS;
  saved.write({ ...results, ...withGame(results, game, settings) });
}

/** @param {Results} results @param {Game} game @param {Required<Settings>} settings */
function withGame({ levels }, game, { computer, level }) {
  const outcome = game.result === computer ? "L" : game.winningLine ? "W" : "D";
  return { levels: { ...levels, [level]: (levels[level] ?? "") + outcome }, latest: level };
}

/**
 * The results once a move is made. A game counts once, when it first ends, and only if the same
 * level has played the same side from the start. Moves may be taken back.
 * @param {Results} results @param {Game} game @param {Settings} settings
 * @returns {Results} the same object if the game does not count
 */
export function afterMove(results, game, { computer, level }) {
  const { levels, latest, playing } = results;
  if (!computer || !level) return results;
  const goesOn =
    playing?.level === level &&
    playing.computer === computer &&
    continues(playing.line, game.moves.slice(0, -1).join(" "));
  if (!goesOn && game.moves.length > OPENING_MOVES) return results;
  if (!game.result) return { levels, latest, playing: { line: game.record, computer, level } };
  return withGame(results, game, { computer, level });
}

/**
 * The level to play next: the one above after two wins in a row, and the one below after two
 * losses.
 * @param {string} level
 * @param {string} games the letters of the games at that level
 * @returns {{advice: "up" | "top" | "down" | "bottom" | "stay", next: string}}
 */
export function suggestion(level, games) {
  const place = LEVELS.indexOf(level);
  const [below, above] = [LEVELS[place - 1], LEVELS[place + 1]];
  if (games.endsWith("WW")) return { advice: above ? "up" : "top", next: above ?? level };
  if (games.endsWith("LL")) return { advice: below ? "down" : "bottom", next: below ?? level };
  return { advice: "stay", next: level };
}
