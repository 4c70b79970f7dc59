// Reading one hand-in code, as ttt/assign/stored/code.py does.

import { say } from "../../core/messages.js";
import { oneLine } from "../../core/text.js";
import {
  attemptsIn,
  CHECKSUM_LENGTH,
  checksum,
  MAX_NAME_LENGTH,
  PREFIX,
  readNumbers,
  SYMBOLS,
  VERSION,
} from "../../lesson/code.js";

/** @import { Attempt } from "../../lesson/code.js" */
/**
 * @typedef {{code: string, assignment: string, time: number, name: string, attempts: Attempt[]}}
 *   HandIn
 */
/** @typedef {{problem: string}} Problem */

export const MAX_LENGTH = 2000;
const HEAD = PREFIX.length + 1;
const LAST_SECOND = 32_503_680_000;
const LAST_LETTER = 0x10ffff;
const SIZE = new RegExp(`^[${SYMBOLS.slice(15)}]{0,2}[${SYMBOLS.slice(0, 15)}]`);

/** The hand-in that the text starts with. @param {string} text @returns {HandIn | Problem} */
export function readCode(text) {
  const version = Number(text[PREFIX.length]);
  if (version > VERSION) return { problem: say("code.newer", { version }) };
  const size = text.slice(HEAD).match(SIZE)?.[0];
  if (!size) return { problem: say("code.damaged") };
  const length = statedLength(text);
  const end = length - CHECKSUM_LENGTH;
  const numbers = readNumbers(text.slice(HEAD + size.length, end));
  const heading = readHeading(numbers);
  const isWhole =
    end < MAX_LENGTH && text.startsWith(checksum(text.slice(PREFIX.length, end)), end);
  if (heading && isWhole) {
    const attempts = attemptsIn(numbers.slice(3 + Number(numbers[2])));
    return { code: text.slice(0, length), ...heading, attempts };
  }
  const problem = say(text.length < length ? "code.cut_off" : "code.damaged");
  return { problem: heading ? say("code.signed", { problem, name: heading.name }) : problem };
}

/** How long the code says that it is, or 0 if it does not say. @param {string} text */
export function statedLength(text) {
  const size = text.slice(HEAD).match(SIZE)?.[0];
  return size ? HEAD + size.length + Number(readNumbers(size)[0]) + CHECKSUM_LENGTH : 0;
}

/** @param {bigint[]} numbers */
function readHeading(numbers) {
  const [assignment, time, length] = numbers.slice(0, 3).map(Number);
  if (!(assignment < 16 ** 8 && time <= LAST_SECOND && length <= MAX_NAME_LENGTH)) return;
  const letters = numbers.slice(3, 3 + length).map(Number);
  if (letters.length < length || letters.some((letter) => letter > LAST_LETTER)) return;
  // Control characters could reverse the text around a name.
  const name = oneLine(String.fromCodePoint(...letters)) || "?";
  return { assignment: assignment.toString(16).padStart(8, "0"), time, name };
}
