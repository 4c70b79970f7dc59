// Finding hand-in codes among other text, as ttt/grade/inbox/scan.py does.
// No code reaches past the start of the next, so each function gets the text cut off there.

import { say } from "../../core/messages.js";
import { PREFIX, SYMBOLS, VERSION } from "../../lesson/code.js";
import { MAX_LENGTH, readCode, statedLength } from "./read-code.js";

/** @import { HandIn, Problem } from "./read-code.js" */
/** @typedef {{start: number, end: number, letters: string}} Piece */
/** @typedef {{result?: HandIn | Problem, pieces: Piece[]}} Reading */

// Between two pieces of a wrapped code stand line breaks, quote marks and the like.
const TAG = "</?[a-z]{1,6}(?: [^<>]{0,300})?/?>";
const BETWEEN = String.raw`(?:${TAG}|&#?\w{2,6};|\\u[0-9a-f]{4}|\\[nrt]|[^\p{L}\p{N}]){0,200}`;
/**
 * A gap that never backtracks. JavaScript has no possessive quantifier, so a look-ahead stands in.
 * @param {number} group
 */
const gap = (group) => `(?=(${BETWEEN}))\\${group}`;
const START = new RegExp(`[TТ]${gap(1)}[TТ]${gap(2)}[TТ]${gap(3)}([1-9])`, "giu");
const GAP = new RegExp(BETWEEN, "iuy");
const LETTERS = new RegExp(`[${SYMBOLS}]{1,${MAX_LENGTH}}`, "iy");
const WORD = new RegExp(String.raw`([${SYMBOLS}]+)([ \t]*)`, "g");
const RUN = new RegExp(`[${SYMBOLS}]{10,}|[${SYMBOLS.toLowerCase()}]{20,}`, "g");
const PLAINLY_A_CODE = new RegExp(`${PREFIX}[1-9][A-Z0-9]`, "y");
const HEAD = PREFIX + VERSION;
const SHORTEST_PIECE = 6;
const SHORTEST_WORD = 20;
const SHORTEST_IN_A_WORD = 40;
const MOST_LINES = 100;

/**
 * Every code in the text, whole or not.
 * @param {string} chat
 * @returns {Generator<(HandIn | Problem) & {line: number}>}
 */
export function* findCodes(chat) {
  const text = chat.replace(/\r\n?/g, "\n");
  let [line, counted] = [1, 0];
  for (const [position, result] of scan(text)) {
    for (; counted < position; counted++) if (text[counted] === "\n") line++;
    yield { ...result, line };
  }
}

/** @param {string} whole @returns {Generator<[number, HandIn | Problem]>} */
function* scan(whole) {
  let start = matchAt(START, whole, 0);
  yield* withoutPrefix(whole, 0, start?.index ?? whole.length);
  while (start) {
    let position = start.index + start[0].length;
    const following = matchAt(START, whole, position);
    const stop = following?.index ?? whole.length;
    const { result, pieces } = codeAt(whole.slice(0, stop), start);
    if (result) yield [start.index, result];
    for (const piece of [...pieces, { start: stop, end: stop }]) {
      yield* withoutPrefix(whole, position, piece.start);
      position = piece.end;
    }
    start = following;
  }
}

/** @param {string} text @param {RegExpExecArray} start @returns {Reading} */
function codeAt(text, start) {
  const head = PREFIX + start[4];
  const pieces = adjoining(text, start.index + start[0].length);
  const reading = joined(head, pieces);
  if (isWhole(reading)) return reading;
  if (pieces.every(({ letters }) => letters.length < SHORTEST_PIECE)) {
    return matchAt(PLAINLY_A_CODE, text, start.index) ? { ...reading, pieces: [] } : { pieces: [] };
  }
  // A log or a split message puts a name and a time before each piece.
  const logged = joined(head, [pieces[0], ...lineEnds(text, pieces[0].end)]);
  if (isWhole(logged)) return logged;
  // A code states its own length. Pieces beyond that length belong to another code.
  let room = statedLength(head + lettersOf(pieces)) - head.length + SHORTEST_PIECE;
  const own = [];
  for (const piece of pieces) {
    room -= piece.letters.length;
    if (own.length && (room < 0 || restored(text.slice(0, piece.end), piece.start))) break;
    own.push(piece);
  }
  return { ...reading, pieces: own };
}

/**
 * Find codes that have lost their prefix. One whose checksum still holds can be marked.
 * @param {string} whole
 * @param {number} from
 * @param {number} stop
 * @returns {Generator<[number, HandIn | Problem]>}
 */
function* withoutPrefix(whole, from, stop) {
  const text = whole.slice(0, stop);
  let position = from;
  for (let run = matchAt(RUN, text, position); run; run = matchAt(RUN, text, position)) {
    position = run.index + run[0].length;
    if (!isJumble(run[0])) continue;
    const reading = restored(text, run.index);
    if (reading?.result) {
      yield [run.index, reading.result];
      position = Math.max(position, ...reading.pieces.map((piece) => piece.end));
      continue;
    }
    let { length } = run[0];
    const mayBeWrapped = length < SHORTEST_WORD;
    while (mayBeWrapped) {
      const more = pieceAt(text, position);
      if (more?.letters.length !== run[0].length) break;
      [position, length] = [more.end, length + more.letters.length];
    }
    const edges = whole.charAt(run.index - 1).replace(/t/i, "") + whole.charAt(position);
    if (length >= (/[\p{L}\p{N}]/u.test(edges) ? SHORTEST_IN_A_WORD : SHORTEST_WORD)) {
      yield [run.index, { problem: say("code.no_beginning") }];
    }
  }
}

/**
 * Whether the run looks like part of a code, and not like a number, a hash or a held key.
 * @param {string} run
 */
const isJumble = (run) =>
  new Set(run.toUpperCase()).size > 5 && /[G-Z]/i.test(run) && !SYMBOLS.includes(run);

/**
 * The code that starts here without its prefix, and perhaps without its version too.
 * @param {string} text
 * @param {number} position
 */
function restored(text, position) {
  const starts = text[position] === String(VERSION) ? [position, position + 1] : [position];
  return starts.map((start) => joined(HEAD, adjoining(text, start))).find(isWhole);
}

/**
 * The pieces that follow one another, as far as a code could use them.
 * @param {string} text
 * @param {number} position
 */
function adjoining(text, position) {
  const pieces = [];
  let [length, wanted] = [0, MAX_LENGTH];
  for (let at = pieceAt(text, position); at && length < wanted; at = pieceAt(text, at.end)) {
    pieces.push(at);
    length += at.letters.length;
    if (pieces.length <= 3 && length >= 3) wanted = statedLength(HEAD + lettersOf(pieces));
  }
  return pieces;
}

/** @param {string} text @param {number} position @returns {Piece | undefined} */
function pieceAt(text, position) {
  const start = position + (matchAt(GAP, text, position)?.[0].length ?? 0);
  const letters = matchAt(LETTERS, text, start)?.[0];
  return letters ? { start, end: start + letters.length, letters } : undefined;
}

/** @param {string} text @param {number} position */
function lineEnds(text, position) {
  const pieces = [];
  let word = matchAt(WORD, text, position);
  while (word && pieces.length < MOST_LINES) {
    const { index: start, 1: letters } = word;
    const after = start + word[0].length;
    if ((text[after] ?? "\n") === "\n" && !/[\p{L}\p{N}_]/u.test(text[start - 1])) {
      pieces.push({ start, end: start + letters.length, letters });
    }
    word = matchAt(WORD, text, after);
  }
  return pieces;
}

/** @param {string} head @param {Piece[]} pieces @returns {Reading} */
function joined(head, pieces) {
  const result = readCode(head + lettersOf(pieces));
  let left = "code" in result ? result.code.length - head.length : 0;
  const used = [];
  for (const piece of pieces) {
    if (left > 0) used.push({ ...piece, end: Math.min(piece.end, piece.start + left) });
    left -= piece.letters.length;
  }
  return { result, pieces: used };
}

/** @param {Reading} reading */
const isWhole = ({ result }) => Boolean(result && "code" in result);

/** @param {Piece[]} pieces */
const lettersOf = (pieces) => pieces.map(({ letters }) => letters.toUpperCase()).join("");

/** @param {RegExp} pattern @param {string} text @param {number} position */
function matchAt(pattern, text, position) {
  pattern.lastIndex = position;
  return pattern.exec(text);
}
