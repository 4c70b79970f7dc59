// The table as a CSV, as in ttt/grade/output/export.py: the teacher's own, or one for a learning
// system to import.

import { count, sum } from "../../core/arrays.js";
import { say } from "../../core/messages.js";
import { csvText } from "../lists/csv.js";
import { importColumns, isFromCanvas, isFromMoodle, isPointsRow } from "../lists/headings.js";
import { finalScore } from "../table.js";

/** @import { Column, Learner } from "../class-file.js" */
/** @import { Work, Gradebook } from "../table.js" */

const SCORES_SHOWN = 10;
const CANVAS_TOTALS = /(?:Current|Final|Override) (?:Score|Points|Grade|Status)/g;

/**
 * The class list with the marks to its right. A learning system gets only `imported`.
 * @param {Gradebook} book
 * @param {Column[]} imported
 */
export function gradebookCsv(book, imported) {
  const kept = importColumns(book.list.header);
  if (kept) return forImport(book, kept, imported);
  const { shown } = book;
  const [headings, outOf] = [titles(book, shown), shown.map((one) => one.outOf)];
  const cells = (/** @type {Learner} */ learner) => {
    const notes = shown.flatMap((column, at) => {
      const note = repeatNote(book.cell(column, learner));
      return note ? `${headings[at]}: ${note}` : [];
    });
    const points = shown.map((column) => book.cell(column, learner).points(column));
    return [...points, book.total(learner), book.outOf(learner), notes.join(" ")];
  };
  return csv(book, [...headings, ...sums(book)], [...outOf, sum(outOf), "", ""], cells);
}

/**
 * The heading of each column. A title that is not unique has the column's id added.
 * @param {Gradebook} book
 * @param {Column[]} columns
 */
export function titles(book, columns) {
  const { header } = book.list;
  const all = [...header, ...sums(book), ...columns.map(({ title }) => title)];
  return columns.flatMap((column) =>
    unused([count(all, (one) => one === column.title) > 1 ? withId(column) : column.title], header),
  );
}

/**
 * The note that a learner handed in more than once, or "" if they did not.
 * @param {Work} cell
 */
export function repeatNote({ handIns }) {
  if (handIns.length < 2) return "";
  const scores = handIns.map(finalScore).sort((a, b) => b - a);
  return say("grade.repeated", {
    n: scores.length,
    scores: scores.slice(0, SCORES_SHOWN).join(", "),
  });
}

/**
 * A CSV for Canvas or Moodle. Of the list's own columns it has only those in `kept`. Importing the
 * others would overwrite marks that have changed there since the list was exported.
 * @param {Gradebook} book
 * @param {number[]} kept
 * @param {Column[]} columns
 */
function forImport(book, kept, columns) {
  const { header, rows } = book.list;
  // Canvas finds an assignment by the number that ends its heading, so its own heading is used.
  const places = columns.map(({ ids }) =>
    header.findIndex((text) => ids.some((id) => text.includes(`[${id}]`))),
  );
  // Canvas drops a column with words such as "Final Score", unless they are in small letters.
  const forCanvas = (/** @type {Column} */ column, /** @type {number} */ at) =>
    header[places[at]] ?? withId(column).replace(CANVAS_TOTALS, (found) => found.toLowerCase());
  const headings = isFromCanvas(header)
    ? columns.map(forCanvas)
    : titles(book, book.shown).filter((_, at) => columns.includes(book.shown[at]));
  const cells = (/** @type {Learner} */ learner) =>
    columns.map((one, at) => book.cell(one, learner).points(one) ?? rows[learner.row][places[at]]);
  const outOf = columns.map((one) => one.outOf);
  return csv(book, headings, outOf, cells, kept);
}

/**
 * @param {Gradebook} book @param {string[]} headings @param {unknown[]} points
 * @param {(learner: Learner) => unknown[]} cells
 */
function csv(book, headings, points, cells, kept = [...book.list.header.keys()]) {
  const { header, rows, separator } = book.list;
  const byRow = new Map(book.learners.map((one) => [one.row, one]));
  const added = rows.map((row, at) => {
    const learner = byRow.get(at);
    return learner ? cells(learner) : points.map((one) => (isPointsRow(row) ? one : ""));
  });
  const lines = [headings, ...added].map((more, at) => [
    ...kept.map((place) => (at ? rows[at - 1] : header)[place]),
    ...more.map((one) => String(one ?? "")),
  ]);
  // In Moodle an empty cell would erase a mark that was given there.
  const isWanted = (/** @type {string[]} */ line) => line.slice(kept.length).some(Boolean);
  // Excel splits a .csv only at its own country's separator, which is never a tab.
  const sign = [",", ";"].includes(separator) ? separator : say("roster.separator");
  return csvText(
    isFromMoodle(header) ? lines.filter(isWanted) : lines,
    sign,
    book.said.list ? kept.length : 0,
  );
}

/** @param {Column} column */
const withId = ({ title, id }) => `${title} [${id}]`;

/** @param {Gradebook} book */
const sums = ({ list }) =>
  unused(
    [say("grade.column_total"), say("grade.column_out_of"), say("grade.column_note")],
    list.header,
  );

/**
 * Last term's table may be this term's class list, so a heading may need a number.
 * @param {string[]} headings
 * @param {string[]} taken
 */
function unused(headings, taken) {
  let numbered = headings;
  for (let number = 2; numbered.some((one) => taken.includes(one)); number++) {
    numbered = headings.map((heading) => `${heading} ${number}`);
  }
  return numbered;
}
