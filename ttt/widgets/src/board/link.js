// A game in an address: `#moves=E3-C5&v=1`, with any settings as further parameters.

import { say } from "../core/messages.js";
import { fromRecord, RecordError } from "../ultimate/records.js";

/** @import { Game } from "../ultimate/rules.js" */
/** @typedef {Record<string, string>} Settings */

const VERSION = "1";

/** @param {Game} game @param {Settings} settings */
export function toHash(game, settings) {
  return `#${new URLSearchParams({ moves: game.moves.join("-"), ...settings, v: VERSION })}`;
}

/** The game in an address, or null if it is an ordinary place in the page. @param {string} hash */
export function fromHash(hash) {
  if (!/^#(.*&)?(moves|computer)=/i.test(hash)) return null;
  const pairs = [...new URLSearchParams(hash.slice(1))];
  const named = Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value]));
  const { moves = "", v = VERSION, ...settings } = named;
  if (v !== VERSION) throw new RecordError(say("board.newer_link"));
  return { game: fromRecord(moves), settings };
}
