// A game in an address: `#moves=E3-C5&v=1`, and `&computer=O&level=4` for an opponent.

import { say } from "../core/messages.js";
import { fromRecord, RecordError } from "../ultimate/records.js";

/** @import { Game } from "../ultimate/rules.js" */
/** @typedef {{computer?: string, level?: string}} Settings both, or neither for two players */

const VERSION = "1";
export const LEVELS = ["1", "2", "3", "4"];
const DEFAULT_LEVEL = "2";

/** The settings among a link's parameters, in their tidy form. @param {Settings} given @returns {Settings} */
export function readSettings({ computer, level }) {
  if (!computer) return {};
  const side = "XOXOXOXO"["XOxoХОхо".indexOf(computer)];
  if (!side || computer.length > 1) throw new RecordError(say("play.bad_computer"));
  if (level && !LEVELS.includes(level)) throw new RecordError(say("play.bad_level"));
  return { computer: side, level: level || DEFAULT_LEVEL };
}

/** @param {Game} game @param {Settings} settings */
export function toHash(game, settings) {
  return `#${new URLSearchParams({ moves: game.moves.join("-"), ...settings, v: VERSION })}`;
}

/** @param {string} hash */
export const isGameLink = (hash) => /^#(.*&)?(moves|computer)=/i.test(hash);

/** The game in an address, or null if it is an ordinary place in the page. @param {string} hash */
export function fromHash(hash) {
  if (!isGameLink(hash)) return null;
  const pairs = [...new URLSearchParams(hash.slice(1))];
  const named = Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value]));
  const { moves = "", v = VERSION, ...settings } = named;
  if (v !== VERSION) throw new RecordError(say("board.newer_link"));
  return { game: fromRecord(moves), settings: readSettings(settings) };
}
