// A pasted class list: which rows are learners, as in ttt/grade/lists/roster.py.

import { count } from "../../core/arrays.js";
import { InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";
import { splitRows } from "./csv.js";
import { classIn, headingKind, isA, isClass, isNobody, SURNAMES, sectionIn } from "./headings.js";
import * as layout from "./layout.js";
import { words } from "./names.js";

/** @import { Layout, Row } from "./layout.js" */
/**
 * @typedef {object} Roster
 * @property {Row} header
 * @property {Row[]} rows each as wide as the header
 * @property {Map<number, string>} names the learners by row
 * @property {Map<number, string[]>} spellings where the columns tell more than the name does
 * @property {number[]} columns where the names are
 * @property {Map<number, string>} groups by row, the learner's class, where the list says
 * @property {string} separator
 * @property {string[]} skipped the lines that are nobody's
 */

const MAX_LENGTH = 500_000;
const MAX_ROWS = 5000;
const MAX_COLUMNS = 100;
const SEPARATORS = ["\t", ";", ",", "|"];
const NO_SEPARATOR = "\x1f";

/**
 * Read a pasted class list. Whatever the teacher has not chosen is worked out. `columns` are
 * positions in the rows that `pastedTable` gives.
 * @param {string} text
 * @param {{columns?: number[], hasHeader?: boolean}} [choices]
 * @returns {Roster}
 */
export function readRoster(text, { columns, hasHeader } = {}) {
  const { rows: all, separator, ...found } = pastedTable(text);
  if (hasHeader && found.header < 0 && all.length) {
    Object.assign(found, { header: found.start, columns: layout.columnsUnder(all, found.start) });
  } else if (hasHeader === false) {
    Object.assign(found, { header: -1, start: 0, columns: layout.contentColumns(all) });
  }
  if (columns) found.columns = columns;
  const { header, rows, titles } = stacked(all, found);
  const read = learners(header, rows, found.columns, titles);
  if (!read.names.size) throw new InputError(say("desk.roster_no_names"));

  const skipped = [...all.slice(0, found.start), ...rows.filter((_, at) => !read.names.has(at))];
  const places = layout.columnsOf([header, ...rows]);
  const padded = (/** @type {Row} */ row) => places.map((at) => row[at] ?? "");
  return {
    ...read,
    header: padded(
      header.length ? header : Object.assign([], { [found.columns[0]]: say("roster.name") }),
    ),
    rows: rows.map(padded),
    separator,
    skipped: skipped.map((row) => row.filter(Boolean).join(", ")),
  };
}

/**
 * The cells, split at the separator that suits them best, and their layout. It may have no names.
 * @param {string} pasted @returns {Layout & {rows: Row[], separator: string}}
 */
export function pastedTable(pasted) {
  const tooLarge = new InputError(say("desk.roster_large", { rows: MAX_ROWS, n: MAX_COLUMNS }));
  if (pasted.length > MAX_LENGTH) throw tooLarge;
  const [line = "", declared] = /^\s*"?sep=(.)"?[;,\t ]*\r?\n/i.exec(pasted) ?? [];
  const text = pasted.slice(line.length);
  const present = SEPARATORS.filter((one) => text.includes(one));
  // A spreadsheet ends a row with a tab if its last cell is empty.
  if (!/\t$/m.test(text)) present.push(NO_SEPARATOR);
  const tables = (SEPARATORS.includes(declared) ? [declared] : present).map((sign) => {
    const split = splitRows(text, sign);
    if (split.length > MAX_ROWS || split.some((row) => row.length > MAX_COLUMNS)) throw tooLarge;
    const isFolded = layout.isOneLine(split);
    const rows = isFolded ? split.flat().map((cell) => [cell]) : split;
    const table = { rows, separator: isFolded ? "" : sign, ...layout.findLayout(rows) };
    return { table, fit: fit(table).reduce((total, one) => total * 200 + Number(one), 0) };
  });
  return tables.sort((a, b) => b.fit - a.fit)[0].table;
}

/**
 * A sort key for how well a separator suits the text. It is best if it splits a one-line list or
 * reveals names, and if the rows then fit the header.
 * @param {ReturnType<typeof pastedTable>} table
 * @returns {any[]}
 */
function fit({ rows: all, separator, header, start, columns, isRecognised = false }) {
  const [rows, known] = [all.slice(start), [!separator, columns.length > 0, isRecognised]];
  if (header < 0) {
    const several = 2 * count(rows, (row) => row.length > 1) > rows.length;
    return [...known, several || separator === NO_SEPARATOR, several, 0];
  }
  const later = rows.slice(0, 200).filter((row) => `${layout.namedColumns(row)}` === `${columns}`);
  const width = layout.columnsOf([all[header], ...later]).length;
  const fits = 2 * count(rows, (row) => row.length > width) < rows.length;
  return [...known, width > 1, fits && !SEPARATORS.includes(`${all[header]}`.slice(-1)), width];
}

/**
 * The rows below the title, with lists that stand side by side one below another.
 * @param {Row[]} all
 * @param {Layout} found
 */
function stacked(all, found) {
  const [header, width] = [all[found.header] ?? [], layout.columnsOf(all).length];
  const apart = Math.max(...[header, ...all.slice(0, found.start)].map(layout.blockWidth));
  const block = apart > Math.max(0, ...found.columns) ? apart : width;
  const [rows, titles] = /** @type {[Row[], string[]]} */ ([[], []]);
  for (let left = 0; left < width; left += block) {
    all.forEach((whole, at) => {
      const row = whole.slice(left, left + block);
      if (at < found.start) titles[rows.length] = sectionIn(row.join(" ")) || titles[rows.length];
      else if (at !== found.header && row.some(Boolean)) rows.push(row);
    });
  }
  return { header: header.slice(0, block), rows, titles };
}

/**
 * Pick out the rows that are learners. A section may have a header of its own.
 * @param {Row} header
 * @param {Row[]} rows
 * @param {number[]} first
 * @param {string[]} titles the classes named above some rows
 */
function learners(header, rows, first, titles) {
  const read = { names: new Map(), spellings: new Map(), groups: new Map(), columns: first };
  let [columns, section] = [first, ""];
  let [ways, group] = [
    layout.spellingColumns(header, columns, rows),
    layout.groupColumn(header, rows),
  ];
  rows.forEach((row, at) => {
    const [name, cells] = [layout.nameIn(row, columns), columns.map((one) => row[one] ?? "")];
    const mayBeHeader = cells.every(headingKind) && !cells.every((one) => isA(one, SURNAMES));
    section = titles[at] || section;
    if (`${row}` === `${header}`) return;
    if (header.length && mayBeHeader && layout.isHeader(rows, at)) {
      const below = rows.slice(at + 1, at + 50);
      columns = layout.columnsUnder(rows, at);
      [ways, group] = [layout.spellingColumns(row, columns, below), layout.groupColumn(row, below)];
    } else if (isNobody(name, row)) {
      section = sectionIn(row.join(" ")) || section;
    } else {
      read.names.set(at, name);
      const own = ways.filter(([start]) => row[start]).map((way) => layout.nameIn(row, way));
      if (own.length && (ways.length > 1 || (columns.length > 1 && words(name).length > 2))) {
        read.spellings.set(
          at,
          own.map((one) => one.replaceAll(",", " ")),
        );
      }
      const said = group === undefined ? section : (row[group] ?? "");
      const label = classIn(isClass(said) ? said : name) || said;
      if (label) read.groups.set(at, label);
    }
  });
  return read;
}
