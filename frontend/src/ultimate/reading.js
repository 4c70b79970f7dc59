// Reading a pasted record in any notation. This mirrors ttt/ultimate/reading.py, and tests hold the
// two equal.

import { latin } from "../core/latin.js";
import { say } from "../core/messages.js";
import { BLOCKS } from "./geometry.js";
import { noticeOf, otherRules } from "./house.js";
import { checkLength, findMoves, RecordError, readRules, replay, SEPARATORS } from "./records.js";

/** @import { Game } from "./rules.js" */
/**
 * @typedef {object} Notation
 * @property {string} key the message that names the notation
 * @property {string} pattern matches one move, in two groups
 * @property {(a: string, b: string) => string} move the cell for those groups, or "" if none fits
 * @property {number} least how many moves must match before a text is taken to be in this notation
 */

const TAG = /\[[A-Za-z_]+ +"[^"\n]*"\]/g;
const RESULT = /[ \t\r\n](?:1[-–:]0|0[-–:]1|(?:1\/2|½|0\.5)[-–:](?:1\/2|½|0\.5))[ \t\r\n.]*$/;
const OWN_LINK = /[#&]moves=([^&\r\n]*)/;
const LINK_VERSION = /[#&]v=([0-9]{1,9})/;
const LINK_RULES = /[#&]rules=([\w%+,-]*)/i;
const ACTIONS = /([?&]actions=)([^&#]*)/;

const COMPASS = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];
const POINT = "([NSns][WEwe]?|[WECwec])";
const LETTER = "([A-Ia-iАВСЕНавсен])";
const DIGITS = String.raw`([0-9])(?:(?=[0-9])|[-:/,](?![0-9][-,][0-9])|,?[ \t](?=[0-9][ \t]*(?:[\r\n;)\]]|$)))([0-9])`;

/** @param {...number} numbers */
const inRange = (...numbers) => numbers.every((n) => n >= 0 && n < 9);
/** @param {number} n */
const third = (n) => Math.floor(n / 3);
/** @param {number} block @param {number} cell */
const inBlock = (block, cell) => (inRange(block, cell) ? BLOCKS[block] + (cell + 1) : "");
/** @param {number} row @param {number} column */
const inRow = (row, column) =>
  inRange(row, column) ? inBlock(third(row) * 3 + third(column), (row % 3) * 3 + (column % 3)) : "";

/** @param {string} key @param {typeof inBlock} name @param {number} first @returns {Notation} */
const digitPairs = (key, name, first) => ({
  key,
  pattern: DIGITS,
  move: (a, b) => name(Number(a) - first, Number(b) - first),
  least: 2,
});

/** @type {Notation[]} */
const NOTATIONS = [
  {
    key: "record.compass",
    pattern: `${POINT}[/.-]${POINT}(?![A-Za-z])`,
    move: (a, b) => inBlock(COMPASS.indexOf(a.toUpperCase()), COMPASS.indexOf(b.toUpperCase())),
    least: 1,
  },
  {
    key: "record.letters",
    pattern: `${LETTER}${LETTER}(?![A-Za-zА-яЁё])`,
    move: (a, b) => inBlock(BLOCKS.indexOf(latin(a)), BLOCKS.indexOf(latin(b))),
    least: 2,
  },
  digitPairs("record.pairs_from_1", inBlock, 1),
  digitPairs("record.rows_from_0", inRow, 0),
  digitPairs("record.rows_from_1", inRow, 1),
  digitPairs("record.pairs_from_0", inBlock, 0),
];
/** @type {Notation} */
const NUMBERED_CELLS = {
  key: "record.numbered_cells",
  pattern: "([XO])([0-9]{1,2})",
  move: (_, number) => inBlock(Math.floor(Number(number) / 9), Number(number) % 9),
  least: 1,
};

/** Spaces in place of text, so that errors keep their line and column. @param {string} text */
const blanked = (text) => text.replace(/[^\n]/gu, " ");

/** Refuse a link that a later release made. @param {string} [version] */
export function checkVersion(version) {
  if (Number(version) > 1) throw new RecordError(say("board.newer_link"));
}

/** @param {string} encoded the value of a parameter of a link */
const decoded = (encoded) => new URLSearchParams(`value=${encoded}`).get("value") ?? "";

/**
 * The game in a record, and a sentence that names its notation unless that is the book's. If only
 * other rules allow its moves, the error names those.
 * @param {string} record
 * @param {string} [rules] those to read it by, unless it is a link, which has its own
 */
export function readRecord(record, rules = "") {
  checkLength(record);
  const link = OWN_LINK.exec(record);
  if (link) checkVersion(LINK_VERSION.exec(record)?.[1]);
  const moves = link ? decoded(link[1]) : record;
  const inForce = link ? readRules(decoded(LINK_RULES.exec(record)?.[1] ?? "")) : rules;
  const read = readBy(inForce, moves);
  if (!(read instanceof RecordError)) return read;
  const fitting = otherRules(inForce).find((other) => !(readBy(other, moves) instanceof Error));
  if (fitting === undefined) throw read;
  const key = fitting ? "house.fits_these" : "house.fits_book";
  read.message += ` ${say(key, { notice: noticeOf(fitting) })}`;
  read.fittingRules = fitting;
  throw read;
}

/**
 * @param {string} rules @param {string} moves
 * @returns {{game: Game, notation: string} | RecordError}
 */
function readBy(rules, moves) {
  const text = moves.replace(TAG, blanked);
  const bare = text.replace(RESULT, "");
  const actions = ACTIONS.exec(bare);
  const tried = actions
    ? readings(
        rules,
        [NUMBERED_CELLS],
        [blanked(bare.slice(0, actions.index) + actions[1]) + actions[2]],
      )
    : readings(rules, NOTATIONS, [text, bare]);
  if (!tried.length) return readOwn(rules, bare);

  const whole = tried.find(({ problem }) => !problem);
  if (whole) return { game: whole.game, notation: whole.notation };
  const [furthest] = tried.sort((a, b) => b.game.moves.length - a.game.moves.length);
  return new RecordError(`${furthest.notation} ${furthest.problem}`, furthest.place);
}

/**
 * Read a record in the book's notation. If that fails, but the record works with its names taken as
 * the squares of a chessboard, the error says so.
 * @param {string} rules
 * @param {string} text
 */
function readOwn(rules, text) {
  const tokens = findMoves(text);
  const { game, problem, place } = replay(tokens, rules);
  if (!problem) return { game, notation: "" };
  const asInChess = replay(
    tokens.map(({ found, move }) => ({
      found,
      move: move && inRow(9 - Number(move[1]), BLOCKS.indexOf(move[0])),
    })),
    rules,
  );
  if (asInChess.problem) return new RecordError(problem, place);
  const advice = say("record.maybe_chess", { record: asInChess.game.record });
  return new RecordError(`${problem} ${advice}`, place);
}

/**
 * Read each text in every notation that fits its first moves.
 * @param {string} rules
 * @param {Notation[]} notations
 * @param {string[]} texts
 */
function readings(rules, notations, texts) {
  return notations.flatMap(({ key, pattern, move, least }) => {
    const token = new RegExp(
      `${pattern}(?![0-9])|(?<label>#?[0-9]{1,3}[.)]|[XO]:)|[^${SEPARATORS}]+`,
      "gu",
    );
    return texts.flatMap((text) => {
      const all = [...text.matchAll(token)].filter((found) => !found.groups?.label);
      if (all.length < least || !all.slice(0, least).every((found) => found[1])) return [];
      const tokens = all.map((found) => ({
        found,
        move: found[1] ? move(found[1], found[2]) : "",
      }));
      return { ...replay(tokens, rules, "record.not_in_notation"), notation: say(key) };
    });
  });
}
