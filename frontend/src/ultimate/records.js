// Records as people type them: a mirror of ttt/records.py and ttt/ultimate/notation.py.

import { latin } from "../core/latin.js";
import { listed, say } from "../core/messages.js";
import { HOUSE_RULES, namesIn, rulesWith } from "./house.js";
import { Game } from "./rules.js";

export const MAX_RECORD_LENGTH = 10_000;
export const SEPARATORS = String.raw`\s\x1c-\x1f\x85,;:.|/>→\-‐‑‒–—−"'«»“”‘’•*№()\[\]\u200b\ufeff`;
const MOVE = "[A-Ia-iАВСЕНавсен][ -]?[1-9]";
const TOKEN = new RegExp(
  `(?<label>#?[0-9]{1,3}[.):]|[XOХОxoхо](?:[:=]|(?= +${MOVE})))` +
    `|(?<count>[0-9]{1,2}(?=[${SEPARATORS}]+${MOVE}))` +
    `|(?<move>${MOVE}(?![0-9]))` +
    `|[^${SEPARATORS}]+`,
  "gu",
);

/** @typedef {{found: RegExpMatchArray, move: string}} Token `move` is "" if it names no cell */
/** @typedef {{line: number, column: number, length: number}} Place where a bad move stands */

/** A record or a link that cannot be played. Its message is for the reader. */
export class RecordError extends Error {
  /** Other rules that allow the whole record, if there are any. @type {string | undefined} */
  fittingRules;

  /** @param {string} message @param {Place} [place] */
  constructor(message, place) {
    super(message);
    this.place = place;
  }
}

/** House rules as a link or a stored game names them, in their standard form. */
export function readRules(named = "") {
  const names = namesIn(named.toLowerCase().replaceAll("_", "-"));
  const name = names.find((one) => !HOUSE_RULES.includes(one))?.slice(0, 40);
  if (name) throw new RecordError(say("house.unknown", { name, known: listed(HOUSE_RULES) }));
  return rulesWith(names);
}

/** @param {string} typed */
const tidy = (typed) => latin(typed[0]) + typed.slice(-1);

/** @param {string} record */
export function checkLength(record) {
  if (record.length > MAX_RECORD_LENGTH) {
    throw new RecordError(say("record.too_long", { limit: MAX_RECORD_LENGTH }));
  }
}

/**
 * The words of a record that should be moves. Move numbers and labels such as "X:" are left out.
 * @param {string} record
 * @returns {Token[]}
 */
export function findMoves(record) {
  const tokens = [];
  for (const found of record.matchAll(TOKEN)) {
    const { label, count, move } = found.groups ?? {};
    /** @type {number} */
    const number = tokens.length + 1;
    if (label || (count && [number, (number + 1) / 2].includes(Number(count)))) continue;
    tokens.push({ found, move: move ? tidy(move) : "" });
  }
  return tokens;
}

/**
 * Play moves for as long as they are legal. `problem` names the first that is not, and its place.
 * @param {Token[]} tokens
 * @param {string} rules
 * @param {string} [unreadable] the key of the message for a word that is not a move
 */
export function replay(tokens, rules, unreadable = "record.not_a_move") {
  let game = new Game(rules);
  for (const { found, move } of tokens) {
    const text = [...found[0]].slice(0, 20).join("");
    const why = move ? game.objection(move) : say(unreadable, { text });
    if (why) {
      const before = (found.input ?? "").slice(0, found.index).split("\n");
      const [line, column] = [before.length, [...before[before.length - 1]].length + 1];
      const number = game.moves.length + 1;
      const problem = say("record.at", { number, text, line, column, why });
      return { game, problem, place: { line, column, length: found[0].length } };
    }
    game = game.play(move);
  }
  return { game, problem: "" };
}

/** The game in a record in the book's notation. @param {string} record */
export function fromRecord(record, rules = "") {
  checkLength(record);
  const { game, problem } = replay(findMoves(record), rules);
  if (problem) throw new RecordError(problem);
  return game;
}
