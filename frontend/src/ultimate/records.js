// Records as people type them: a mirror of ttt/records.py and ttt/ultimate/notation.py.

import { say } from "../core/messages.js";
import { Game } from "./rules.js";

const MAX_RECORD_LENGTH = 10_000;
const SEPARATORS = String.raw`\s\x1c-\x1f\x85,;:.|/>→\-‐‑‒–—−"'«»“”‘’•*№()\[\]\u200b\ufeff`;
const MOVE = "[A-Ia-iАВСЕНавсен][ -]?[1-9]";
const TOKEN = new RegExp(
  `(?<label>#?[0-9]{1,3}[.):]|[XOХОxoхо](?:[:=]|(?= +${MOVE})))` +
    `|(?<count>[0-9]{1,2}(?=[${SEPARATORS}]+${MOVE}))` +
    `|(?<move>${MOVE}(?![0-9]))` +
    `|[^${SEPARATORS}]+`,
  "gu",
);

/** A record or a link that cannot be played. Its message is for the reader. */
export class RecordError extends Error {}

/** @param {string} typed */
function tidy(typed) {
  const letter = typed[0].toUpperCase();
  return ("ABCEH"["АВСЕН".indexOf(letter)] ?? letter) + typed.slice(-1);
}

/** @param {string} record */
export function fromRecord(record) {
  if (record.length > MAX_RECORD_LENGTH) {
    throw new RecordError(say("record.too_long", { limit: MAX_RECORD_LENGTH }));
  }
  let game = new Game();
  for (const token of record.matchAll(TOKEN)) {
    const { label, count, move } = token.groups ?? {};
    const number = game.moves.length + 1;
    if (label || (count && [number, (number + 1) / 2].includes(Number(count)))) continue;
    const text = [...token[0]].slice(0, 20).join("");
    const why = move ? game.objection(tidy(move)) : say("record.not_a_move", { text });
    if (why) {
      const before = record.slice(0, token.index).split("\n");
      const [line, column] = [before.length, [...before[before.length - 1]].length + 1];
      throw new RecordError(say("record.at", { number, text, line, column, why }));
    }
    game = game.play(tidy(move));
  }
  return game;
}
