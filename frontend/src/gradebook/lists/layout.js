// Where a table has its header, and in which columns its names, as in ttt/grade/lists/layout.py.

import { count, grouped } from "../../core/arrays.js";
import {
  FAMILY,
  FULL,
  GIVEN,
  GROUP,
  hasTitleWord,
  headingKind,
  isA,
  isClass,
  isLikeAName,
  isNobody,
  MIDDLE,
  PREFERRED,
  SURNAMES,
  sectionIn,
  unnumbered,
} from "./headings.js";
import { parse, words } from "./names.js";

/** @typedef {string[]} Row */
/**
 * @typedef {object} Layout
 * @property {number} header its place among the rows, or -1
 * @property {number} start the first row below the title
 * @property {number[]} columns
 * @property {boolean} [isRecognised] whether the header itself says where the names are
 */

const HEADER_WITHIN = 30;
const SAMPLE = 200;

/**
 * Find the layout by known headings or, if there are none, by which columns look like names.
 * @param {Row[]} rows
 * @returns {Layout}
 */
export function findLayout(rows) {
  let [at, ...others] = [...rows.slice(0, HEADER_WITHIN).keys()].filter((n) => isHeader(rows, n));
  if (at === undefined) return byContent(rows);
  for (const later of others) {
    // A line of the title, such as "Name: | Class 7B", may pass for a header too.
    const between = rows.slice(at + 1, later).map((row) => nameIn(row, namedColumns(rows[at])));
    const own = count(rows[at], (one) => !one.endsWith(":") && headingKind(one));
    if (count(rows[later], headingKind) > own && !between.some(isLearner)) at = later;
  }
  // Where the learners start, since sorting a sheet can move its header in among them. In a list of
  // one column, a single line above the header is taken for a title.
  const [columns, { length }] = [columnsUnder(rows, at), rows[at]];
  let start = at;
  while (rows[start - 1]?.length === length && isLearner(nameIn(rows[start - 1], columns))) start--;
  return {
    header: at,
    start: length > 1 || at - start > 1 ? start : at,
    columns,
    isRecognised: true,
  };
}

/**
 * Whether the row heads a column of names. A learner's row may hold a heading's word too, as "Ben
 * Child" and "Anna Lee, Student" do.
 * @param {Row[]} rows
 * @param {number} at
 */
export function isHeader(rows, at) {
  const [row, [column]] = [rows[at], namedColumns(rows[at])];
  if (column === undefined) return false;
  const near = rows.slice(Math.max(at - HEADER_WITHIN, 0), at + HEADER_WITHIN);
  if (2 * count(near, (one) => isA(one[column] ?? "", FULL)) > near.length + 1) return false;
  if (count(row, headingKind) > 1 || !isA(row[column], SURNAMES)) return true;
  return !otherHalves(near, [column]).some((other) => holdsSingleWords([row], other));
}

/** The columns that a header says hold the learner's name or its parts. @param {Row} header */
export function namedColumns(header) {
  const [full, family, first, middle, preferred] = kindsIn(header);
  const given = first >= 0 || full >= 0 ? first : preferred;
  const columns = [family, given, middle, family < 0 || given < 0 ? full : -1];
  return columns.filter((column) => column >= 0).sort((a, b) => a - b);
}

/**
 * The columns of names below a header. One heading may stand over both halves of a name.
 * @param {Row[]} rows
 * @param {number} at
 */
export function columnsUnder(rows, at) {
  const [named, below] = [namedColumns(rows[at]), rows.slice(at + 1, at + SAMPLE)];
  const columns = named.length ? named : contentColumns(below);
  const halves = otherHalves(below, columns).filter((other) => !rows[at][other]);
  return [...columns, ...halves.slice(0, 1)].sort((a, b) => a - b);
}

/**
 * Whether the last row is the whole class, as in "Anna Lee, Tom Baker, Sam Ng".
 * @param {Row[]} rows
 */
export function isOneLine(rows) {
  const last = rows[rows.length - 1] ?? [];
  return (
    (last.length > 3 || (last.length > 1 && 2 * count(last, isLearner) > last.length)) &&
    last.every((one) => isLikeAName(one) && !headingKind(one)) &&
    rows.slice(0, -1).every((row) => row.length === 1 && !isLearner(row[0]))
  );
}

/**
 * Each list of columns that spells a learner's name. The family name's column comes last.
 * @param {Row} header
 * @param {number[]} columns
 * @param {Row[]} rows
 */
export function spellingColumns(header, columns, rows) {
  const [full, surname, given, , preferred] = kindsIn(header);
  const family = surname < 0 && given >= 0 ? full : surname;
  for (const other of otherHalves(rows.slice(0, SAMPLE), columns)) {
    if ((headingKind(header[other] ?? "") ?? PREFERRED) === PREFERRED)
      return [columns, [other, ...columns]];
  }
  if (columns.length < 2 || !columns.includes(family)) return [columns];
  const way = [...columns.filter((column) => column !== family), family];
  return preferred < 0 ? [way] : [way, [preferred, family]];
}

/**
 * The width of each list, if several stand side by side under the same headings; or else 0.
 * @param {Row} row
 */
export function blockWidth(row) {
  const header = row.map((one) => (sectionIn(one) ? "7A" : one));
  const first = header.findIndex(Boolean);
  const width = header.indexOf(header[first], first + 1) - first;
  return width > 0 && header.every((one, at) => one === header[at % width]) ? width : 0;
}

/**
 * The name in these columns. A cell is left out if another cell has all of its words.
 * @param {Row} row
 * @param {number[]} columns
 */
export function nameIn(row, columns) {
  const cells = columns.map((column) => (row[column] ?? "").replace(/\s+/g, " "));
  const parts = cells.map((cell) => new Set(words(cell)));
  const isRepeat = (/** @type {Set<string>} */ own) =>
    parts.some((other) => own.size < other.size && [...own].every((word) => other.has(word)));
  return unnumbered(cells.filter((cell, at) => cell && !isRepeat(parts[at])).join(" "));
}

/** The first columns that look like names. @param {Row[]} rows */
export function contentColumns(rows) {
  const sample = rows.slice(-SAMPLE).filter((row) => !isNobody(row.join(" "), row));
  const likely = columnsOf(sample).filter((at) => holdsNames(sample, at));
  if (!holdsSingleWords(sample, likely[0])) return likely.slice(0, 1);
  return likely.slice(0, 3).filter((at, step) => at === likely[0] + step);
}

/**
 * The column of each learner's class, found by its heading or, if it has none, by its cells.
 * @param {Row} header
 * @param {Row[]} rows
 */
export function groupColumn(header, rows) {
  const sample = rows.slice(0, SAMPLE);
  const holdsClasses = (/** @type {number} */ at) =>
    !header[at] && 2 * count(sample, (row) => isClass(row[at] ?? "")) > sample.length;
  const headed = header.map(headingKind).indexOf(GROUP);
  return headed < 0 ? columnsOf(sample).find(holdsClasses) : headed;
}

/** @param {Row[]} rows */
export const columnsOf = (rows) => [...Array(Math.max(0, ...rows.map((row) => row.length))).keys()];

/**
 * If the names are one column of single words, its neighbours that hold single words too.
 * @param {Row[]} rows
 * @param {number[]} columns
 */
const otherHalves = (rows, [column, ...more]) =>
  rows.length && !more.length && holdsSingleWords(rows, column)
    ? [column + 1, column - 1].filter((other) => holdsSingleWords(rows, other))
    : [];

/** @param {Row} header */
function kindsIn(header) {
  const kinds = header.map(headingKind);
  return [FULL, FAMILY, GIVEN, MIDDLE, PREFERRED].map((kind) => kinds.indexOf(kind));
}

/** @param {string} name */
const isLearner = (name) =>
  isLikeAName(name) && !hasTitleWord(name) && parse(name).words.length > 1;

/** @param {Row[]} rows @returns {Layout} */
function byContent(rows) {
  const [columns, sample] = [contentColumns(rows), rows.slice(-SAMPLE)];
  if (!columns.length) return { header: -1, start: 0, columns };
  const byLength = [...grouped([...sample].reverse(), (row) => [row.length])];
  const [[width]] = byLength.sort(([, a], [, b]) => b.length - a.length);
  const isUsual = 2 * count(sample, (row) => hasTitleWord(nameIn(row, columns))) > sample.length;
  const isTitle = (/** @type {Row} */ row) => {
    const name = nameIn(row, columns);
    if (isNobody(name, row) || !columns.slice(0, 2).every((column) => row[column])) return true;
    if (row.length >= width && width > 1) return hasTitleWord(name) && !isLikeAName(name);
    return !isLikeAName(name) || (hasTitleWord(name) && !isUsual);
  };
  const start = Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  );
  const isHeaded = isUnknownHeader(rows[start], rows.slice(start + 1, start + 50), columns);
  return { header: isHeaded ? start : -1, start, columns };
}

/** @param {Row[]} rows @param {number} column */
const holdsNames = (rows, column) =>
  2 * new Set(rows.map((row) => row[column] ?? "").filter(isLikeAName)).size >= rows.length;

/** @param {Row[]} rows @param {number} column */
const holdsSingleWords = (rows, column) =>
  holdsNames(rows, column) &&
  2 * count(rows, (row) => parse(nameIn(row, [column])).words.length > 1) <= rows.length;

/**
 * Whether the row has words above a column of numbers or addresses, and none itself.
 * @param {Row} row
 * @param {Row[]} below
 * @param {number[]} columns
 */
function isUnknownHeader(row, below, columns) {
  const isData = (/** @type {string} */ text) => /[\d@]/.test(text);
  if (!below.length || / \p{Lu}/u.test(row[columns[0]] ?? "") || row.some(isData)) return false;
  return row.some((heading, at) => {
    const cells = below.map((one) => one[at]).filter(Boolean);
    return (
      heading && !columns.includes(at) && 2 * cells.length > below.length && cells.every(isData)
    );
  });
}
