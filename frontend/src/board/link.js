// A game in an address: `#moves=E3-C5&v=1`, and `&computer=O&level=4` for an opponent. With
// `&at=1`, the board stands after the first move.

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
export const isGameLink = (hash) => /^#(.*&)?(moves|computer)=/i.test(hash);

/** The game in an address, or null if it is an ordinary place in the page. @param {string} hash */
export function fromHash(hash) {
  if (!isGameLink(hash)) return null;
  const pairs = [...new URLSearchParams(hash.slice(1))];
  const named = Object.fromEntries(
    pairs.map(([name, value]) => [name.toLowerCase(), value.replace(PUNCTUATION, "")]),
  );
  const { moves = "", at = "", v = VERSION, ...settings } = named;
  checkVersion(v);
  const whole = snapshotOf(readRecord(moves).game, readSettings(settings));
  return /^[0-9]+$/.test(at) ? { ...whole, at: Math.min(Number(at), whole.at) } : whole;
}
