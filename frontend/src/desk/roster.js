// A pasted class list. This is the plain part of ttt/classroom/grade/layout.py and roster.py:
// one table, with or without a title and a header.

import { say } from "../core/messages.js";
import { splitRows } from "./csv.js";
import { InputError } from "./errors.js";
import {
  FAMILY,
  FULL,
  GIVEN,
  hasTitleWord,
  headingKind,
  isA,
  isLikeAName,
  isNobody,
  MIDDLE,
  PREFERRED,
  SURNAMES,
  unnumbered,
} from "./headings.js";
import { count } from "./lists.js";
import { parse, words } from "./names.js";

/**
 * @typedef {object} Roster
 * @property {string[]} header
 * @property {string[][]} rows each as wide as the header
 * @property {Map<number, string>} names the learners by row
 * @property {Map<number, string[]>} spellings where the columns tell more than the name does
 * @property {string} separator
 * @property {string[]} skipped the lines that are nobody's
 */

const MAX_LENGTH = 500_000;
const MAX_ROWS = 5000;
const MAX_COLUMNS = 100;
const NO_SEPARATOR = "\x1f";
const HEADER_WITHIN = 30;
const SAMPLE = 200;

/** @param {string} text @returns {Roster} */
export function readRoster(text) {
  const { separator, all } = tableIn(text);
  const at = all.slice(0, HEADER_WITHIN).findIndex((_, row) => isHeader(all, row));
  const header = all[at] ?? [];
  const columns = at < 0 ? contentColumns(all) : namedColumns(header);
  const start = at < 0 ? all.findIndex((row) => !isTitle(row, columns)) : at + 1;
  const rows = start < 0 ? [] : all.slice(start);
  const ways = spellingColumns(header, columns);
  const [names, spellings] = [new Map(), new Map()];
  rows.forEach((row, number) => {
    const name = nameIn(row, columns);
    if (String(row) === String(header) || isNobody(name, row)) return;
    names.set(number, name);
    if (ways.length > 1 || (columns.length > 1 && words(name).length > 2)) {
      const own = ways.filter(([first]) => row[first]).map((way) => nameIn(row, way));
      if (own.length) spellings.set(number, own.map(withoutCommas));
    }
  });
  if (!names.size) throw new InputError(say("desk.roster_no_names"));

  const titles = all.slice(0, at < 0 ? start : at);
  const skipped = [...titles, ...rows.filter((_, row) => !names.has(row))];
  const length = Math.max(header.length, ...rows.map((row) => row.length));
  const padded = (/** @type {string[]} */ row) => Array.from({ length }, (_, n) => row[n] ?? "");
  return {
    header: padded(at < 0 ? Object.assign([], { [columns[0]]: say("roster.name") }) : header),
    rows: rows.map(padded),
    names,
    spellings,
    separator,
    skipped: skipped.map((row) => row.filter(Boolean).join(", ")),
  };
}

/** The list that typed names make by themselves. @param {string[]} names @returns {Roster} */
export const rosterOf = (names) => ({
  header: [say("roster.name")],
  rows: names.map((name) => [name]),
  names: new Map(names.entries()),
  spellings: new Map(),
  separator: "",
  skipped: [],
});

/** A spreadsheet pastes tabs. Another separator must split most of the lines. @param {string} text */
function tableIn(text) {
  const tooLarge = new InputError(say("desk.roster_large", { rows: MAX_ROWS, n: MAX_COLUMNS }));
  if (text.length > MAX_LENGTH) throw tooLarge;
  const lines = text.split("\n").filter((line) => line.trim());
  const splits = (/** @type {string} */ sign) =>
    2 * count(lines, (line) => line.includes(sign)) > lines.length;
  const separator = text.includes("\t") ? "\t" : ([";", ","].find(splits) ?? NO_SEPARATOR);
  const all = splitRows(text, separator);
  if (all.length > MAX_ROWS || all.some((row) => row.length > MAX_COLUMNS)) throw tooLarge;
  return { separator, all };
}

/** Whether the row heads a column of names, and is not "Ben Child" or "Anna Lee, Student". @param {string[][]} rows @param {number} at */
function isHeader(rows, at) {
  const [row, [column]] = [rows[at], namedColumns(rows[at])];
  if (column === undefined) return false;
  const near = rows.slice(0, at + HEADER_WITHIN);
  if (2 * count(near, (one) => isA(one[column] ?? "", FULL)) > near.length + 1) return false;
  if (count(row, headingKind) > 1 || !isA(row[column], SURNAMES)) return true;
  return ![column - 1, column + 1].some((other) =>
    [[row], near].every((some) => holdsSingleWords(some, other) && holdsSingleWords(near, column)),
  );
}

/** The columns that a header says hold the learner's name or its parts. @param {string[]} header */
function namedColumns(header) {
  const [full, family, first, middle, preferred] = kindsIn(header);
  const given = first >= 0 || full >= 0 ? first : preferred;
  const columns = [family, given, middle, family < 0 || given < 0 ? full : -1];
  return columns.filter((column) => column >= 0).sort((a, b) => a - b);
}

/** The ways to put a name together. The family name comes last. @param {string[]} header @param {number[]} columns */
function spellingColumns(header, columns) {
  const [full, surname, given, , preferred] = kindsIn(header);
  const family = surname < 0 && given >= 0 ? full : surname;
  if (columns.length < 2 || !columns.includes(family)) return [columns];
  const way = [...columns.filter((column) => column !== family), family];
  return preferred < 0 ? [way] : [way, [preferred, family]];
}

/** @param {string[]} header */
function kindsIn(header) {
  const kinds = header.map(headingKind);
  return [FULL, FAMILY, GIVEN, MIDDLE, PREFERRED].map((kind) => kinds.indexOf(kind));
}

/** The first columns that look like names. @param {string[][]} rows */
function contentColumns(rows) {
  const sample = rows.slice(-SAMPLE).filter((row) => !isNobody(row.join(" "), row));
  const width = Math.max(0, ...sample.map((row) => row.length));
  const likely = [...Array(width).keys()].filter((at) => holdsNames(sample, at));
  if (!holdsSingleWords(sample, likely[0])) return likely.slice(0, 1);
  return likely.slice(0, 3).filter((at, step) => at === likely[0] + step);
}

/** @param {string[][]} rows @param {number} column */
const holdsNames = (rows, column) =>
  2 * new Set(rows.map((row) => row[column] ?? "").filter(isLikeAName)).size >= rows.length;

/** @param {string[][]} rows @param {number} column */
const holdsSingleWords = (rows, column) =>
  holdsNames(rows, column) &&
  2 * count(rows, (row) => parse(nameIn(row, [column])).words.length > 1) <= rows.length;

/** @param {string[]} row @param {number[]} columns */
function isTitle(row, columns) {
  const name = nameIn(row, columns);
  if (isNobody(name, row) || !columns.slice(0, 2).every((column) => row[column])) return true;
  return row.length > 1
    ? hasTitleWord(name) && !isLikeAName(name)
    : hasTitleWord(name) || !isLikeAName(name);
}

/** The name in these columns, without a part that another of them has already. @param {string[]} row @param {number[]} columns */
function nameIn(row, columns) {
  const cells = columns.map((column) => (row[column] ?? "").replace(/\s+/g, " "));
  const parts = cells.map((cell) => new Set(words(cell)));
  const isRepeat = (/** @type {Set<string>} */ own) =>
    parts.some((other) => own.size < other.size && [...own].every((word) => other.has(word)));
  return unnumbered(cells.filter((cell, at) => cell && !isRepeat(parts[at])).join(" "));
}

/** @param {string} name */
const withoutCommas = (name) => name.replaceAll(",", " ");
