// What follows from a term: whose each score is, and the table of ttt/classroom/grade/term.py.

import { say } from "../core/messages.js";
import { csvText } from "./csv.js";
import { InputError } from "./errors.js";
import { isFromCanvas, isPointsRow } from "./headings.js";
import { compare, count, grouped, sum } from "./lists.js";
import { byName, match } from "./matching.js";
import { NameIndex } from "./name-index.js";
import { key, words } from "./names.js";
import { readRoster, rosterOf } from "./roster.js";

/** @import { Score, Stray, Work } from "./matching.js" */
/** @import { Column, Term } from "./term.js" */
/**
 * @typedef {object} Results
 * @property {Column} column
 * @property {Map<number, Work>} byRow
 * @property {Stray[]} strays
 * @property {Map<string, number>} typed
 */

const CANVAS_TOTALS = /(?:Current|Final|Override) (?:Score|Points|Grade|Status)/g;

export class Gradebook {
  /** Why the class list could not be read, if so. */
  rosterProblem = "";

  /** @param {Term} term */
  constructor({ roster, columns, decisions }) {
    const nobodys = new Set(decisions.flatMap(({ learner, codes }) => (learner ? [] : codes)));
    const scores = columns.map((column) => column.scores.filter(({ code }) => !nobodys.has(code)));
    const listed = this.#listed(roster);
    this.hasClassList = Boolean(listed);
    this.roster = listed ?? rosterOf(typedNames(scores));
    this.index = new NameIndex(this.roster);
    /** @type {Results[]} */
    this.results = columns.map((column, at) => ({
      column,
      typed: new Map(column.typed),
      ...(listed ? match(scores[at], this.index, decisions) : this.#unlisted(scores[at])),
    }));
    this.outOf = sum(columns.map(({ exercises }) => exercises.length));
  }

  /** @param {number} row */
  nameOf(row) {
    return this.roster.names.get(row) ?? "";
  }

  /** @param {number} row */
  learnerOf(row) {
    return this.index.learners.get(row) ?? "";
  }

  /** The name, with the row's other cells where it has a namesake. @param {number} row */
  labelOf(row) {
    if (this.learnerOf(row) === key(this.nameOf(row))) return this.nameOf(row);
    return say("desk.row", {
      cells: this.roster.rows[row].filter(Boolean).join(", "),
      row: row + 1,
    });
  }

  /** @param {Results} results @param {number} row */
  points({ typed, byRow }, row) {
    return typed.get(this.learnerOf(row)) ?? byRow.get(row)?.score.final;
  }

  /** @param {number} row */
  total(row) {
    return sum(this.results.map((results) => this.points(results, row) ?? 0));
  }

  /** The rows with no mark. @param {Results} results */
  missing(results) {
    return [...this.roster.names.keys()].filter((row) => this.points(results, row) === undefined);
  }

  /** The class list as it was, with the term added to its right. */
  csv() {
    const { header, rows, separator } = this.roster;
    const added = isFromCanvas(header) ? this.#forCanvas() : this.#withTotals();
    const table = [header, ...rows].map((row, at) => [...row, ...added[at].map(String)]);
    // Excel splits a .csv only at its own country's separator, which is never a tab.
    const sign = [",", ";"].includes(separator) ? separator : say("roster.separator");
    return csvText(table, sign, this.hasClassList ? header.length : 0);
  }

  /** Each assignment's title, with its id where another heading is the same. */
  get titles() {
    const columns = this.results.map(({ column }) => column);
    const { header } = this.roster;
    const all = [
      ...header,
      ...unused(lastHeadings(), header),
      ...columns.map(({ title }) => title),
    ];
    return columns.flatMap(({ title, id }) =>
      unused([count(all, (one) => one === title) > 1 ? `${title} [${id}]` : title], header),
    );
  }

  #withTotals() {
    const { header, rows, names } = this.roster;
    const lines = rows.map((row, at) => {
      const ends = names.has(at) ? [this.total(at), this.outOf] : ["", ""];
      return [...this.#cells(row, at), ...(isPointsRow(row) ? [this.outOf, ""] : ends), ""];
    });
    return [[...this.titles, ...unused(lastHeadings(), header)], ...lines];
  }

  /** Canvas takes every column for an assignment, and drops those with words such as "Final Score". */
  #forCanvas() {
    const taken = this.roster.header.map((heading) => heading.replace(/ \(\d+\)$/, ""));
    const headings = this.results.flatMap(({ column: { title, id } }) =>
      unused([`${title.replace(CANVAS_TOTALS, (found) => found.toLowerCase())} [${id}]`], taken),
    );
    return [headings, ...this.roster.rows.map((row, at) => this.#cells(row, at))];
  }

  /** @param {string[]} row @param {number} at */
  #cells(row, at) {
    return this.results.map((results) =>
      isPointsRow(row) ? results.column.exercises.length : (this.points(results, at) ?? ""),
    );
  }

  /** @param {string} text */
  #listed(text) {
    try {
      return text.trim() ? readRoster(text) : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.rosterProblem = error.message;
    }
  }

  /** @param {Score[]} scores */
  #unlisted(scores) {
    const rowOf = (/** @type {Work} */ work) => Number(this.index.rowOf(key(work.score.name)));
    return { byRow: new Map(byName(scores).map((work) => [rowOf(work), work])), strays: [] };
  }
}

const lastHeadings = () =>
  ["grade.column_total", "grade.column_out_of", "grade.column_note"].map((one) => say(one));

/** Last term's table may be this term's class list, so a heading may need a number. @param {string[]} headings @param {string[]} taken */
function unused(headings, taken) {
  let numbered = headings;
  for (let number = 2; numbered.some((one) => taken.includes(one)); number++) {
    numbered = headings.map((heading) => `${heading} ${number}`);
  }
  return numbered;
}

/** @param {Score[][]} columns */
function typedNames(columns) {
  const names = columns.flatMap((scores) => byName(scores).map(({ score }) => score.name));
  const firsts = [...grouped(names, (name) => [key(name)]).values()].map(([first]) => first);
  return firsts.sort((a, b) => compare(words(a).join(" "), words(b).join(" ")));
}
