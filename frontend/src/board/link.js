// A game in an address: `#moves=E3-C5&v=1`, and `&computer=O&level=4` for an opponent. With
// `&at=1`, the board stands after the first move. House rules are `&rules=most-blocks-wins`.

import { readSettings } from "../search/settings.js";
import { checkVersion, readRecord } from "../ultimate/reading.js";
import { movesOf, snapshotOf } from "./timeline.js";

/** @import { Snapshot } from "./timeline.js" */

const VERSION = "1";
/** Punctuation that sticks to the end of a link when it is copied from a sentence or a chat. */
const PUNCTUATION = /[\s.,;:!?…)\]>»”’"'*_]+$/;

/** @param {Snapshot} snapshot */
export function toHash({ line, at, settings }) {
  const moves = movesOf(line);
  const parameters = new URLSearchParams({ moves: moves.join("-"), ...settings });
  if (at < moves.length) parameters.set("at", `${at}`);
  return `#${parameters}&v=${VERSION}`;
}

/** @param {string} hash */
export const isGameLink = (hash) => /^#(.*&)?(moves|computer|rules)=/i.test(hash);

/**
 * The game in an address, or null if it is an ordinary place in the page.
 * @param {string} hash
 * @param {string} [rules] to open it with, in place of its own rules and opponent
 */
export function fromHash(hash, rules) {
  if (!isGameLink(hash)) return null;
  const pairs = [...new URLSearchParams(hash.slice(1))];
  const named = Object.fromEntries(
    pairs.map(([name, value]) => [name.toLowerCase(), value.replace(PUNCTUATION, "")]),
  );
  const { moves = "", at = "", v = VERSION, ...given } = named;
  checkVersion(v);
  const settings = readSettings(rules === undefined ? given : { rules });
  const whole = snapshotOf(readRecord(moves, settings.rules).game, settings);
  return /^[0-9]+$/.test(at) ? { ...whole, at: Math.min(Number(at), whole.at) } : whole;
}
