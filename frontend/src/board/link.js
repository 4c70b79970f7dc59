// A game in an address: `#moves=E3-C5&v=1`, and `&computer=O&level=4` for an opponent. With
// `&at=1`, the board stands after the first move.

import { say } from "../core/messages.js";
import { LEVELS } from "../search/levels.js";
import { checkVersion, readRecord } from "../ultimate/reading.js";
import { RecordError } from "../ultimate/records.js";
import { movesOf, snapshotOf } from "./timeline.js";

/** @import { Snapshot } from "./timeline.js" */
/** @typedef {{computer?: string, level?: string}} Settings both, or neither for two players */

const VERSION = "1";
const DEFAULT_LEVEL = "2";
/** What a sentence or a chat leaves on the end of a link. */
const PUNCTUATION = /[\s.,;:!?…)\]>»”’"'*_]+$/;

/** The settings among a link's parameters, in their tidy form. @param {Settings} given @returns {Settings} */
export function readSettings({ computer, level }) {
  if (!computer) return {};
  const side = "XOXOXOXO"["XOxoХОхо".indexOf(computer)];
  if (!side || computer.length > 1) throw new RecordError(say("play.bad_computer"));
  if (level && !LEVELS.includes(level)) {
    throw new RecordError(say("play.bad_level", { levels: LEVELS.join(", ") }));
  }
  return { computer: side, level: level || DEFAULT_LEVEL };
}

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
