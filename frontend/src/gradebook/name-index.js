// Finding a class list's learners by name, as ttt/grade/gradebook/name_index.py does.

import { grouped } from "../core/arrays.js";
import { fits, isInitial, parse, same, words } from "./lists/names.js";

/** @import { Name } from "./lists/names.js" */
/** @import { ClassList } from "./class-file.js" */

const FEW = 5;
const MOST_WORDS = 8;

/** In this class a "row" is a position in the list's `learners`, not in its `rows`. */
export class NameIndex {
  /** @type {Map<string, number[]>} */
  #found = new Map();
  /** @type {Map<string, number[]> | undefined} */
  #byLikeness;
  #byCore;
  #byAddress;
  #learners;
  #cells;

  /** @param {ClassList} list */
  constructor({ learners, rows }) {
    this.#learners = learners;
    this.#cells = learners.map(({ row }) => rows[row]);
    this.#byCore = grouped(learners.keys(), (row) => this.#names(row).flatMap(coreEntries));
    this.#byAddress = grouped(learners.keys(), (row) =>
      this.#cells[row].filter((cell) => cell.includes("@")).map((cell) => cell.toLowerCase()),
    );
  }

  /**
   * Every row that the name or email address fits. More than one means namesakes.
   * @param {string} typed
   */
  rows(typed) {
    const name = parse(typed);
    const rows =
      this.#byAddress.get(typed.toLowerCase()) ??
      this.#found.get(typed) ??
      this.#narrowed(name, this.#fitting(name));
    this.#found.set(typed, rows);
    return rows;
  }

  /**
   * Whether the learner typed the row's whole name, or its address.
   * @param {string} typed
   * @param {number} row
   */
  isExact(typed, row) {
    const isWhole = this.#names(row).some((name) => same(parse(typed).words, name.words));
    return isWhole || Boolean(this.#byAddress.get(typed.toLowerCase())?.includes(row));
  }

  /**
   * The rows whose names contain all that was typed, as "Anna Lee" contains "Anna".
   * @param {string} typed
   */
  partly(typed) {
    const [first = [], ...others] = this.#alike(typed).sort((a, b) => a.length - b.length);
    const rows = first.filter((row) => others.every((some) => some.includes(row)));
    return this.#narrowed(parse(typed), rows);
  }

  /**
   * The few rows most like the name. A row that has a score must share more than one word.
   * @param {string} typed
   * @param {(row: number) => boolean} isScored
   */
  similar(typed, isScored) {
    const votes = this.#alike(typed).flatMap((rows) => (rows.length <= FEW ? rows : []));
    return [...grouped(votes, (row) => [row])]
      .filter(([row, own]) => own.length > 1 || !isScored(row))
      .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a - b)
      .map(([row]) => row)
      .slice(0, FEW);
  }

  /** For each likeness of the name, the rows that have it. @param {string} typed */
  #alike(typed) {
    this.#byLikeness ??= grouped(this.#learners.keys(), (row) =>
      this.#names(row).flatMap(likenesses),
    );
    return [...new Set(likenesses(parse(typed)))].map((one) => this.#byLikeness?.get(one) ?? []);
  }

  /** @param {number} row */
  #names(row) {
    const { spellings, name } = this.#learners[row];
    return (spellings.length ? spellings : [name]).map(parse);
  }

  /** @param {Name} name */
  #fitting(name) {
    const pairs = pairsOf(name).filter(([a, b]) => a <= b);
    const cores = [name.core.slice(0, 2), ...pairs].map((core) => core.join(" "));
    const ends = name.labels.length ? [`/${name.labels}`, "/"] : [""];
    const near = cores.flatMap((core) => ends.flatMap((end) => this.#byCore.get(core + end) ?? []));
    const rows = [...new Set(near)].sort((a, b) => a - b);
    return rows.filter((row) => this.#names(row).some((one) => fits(name, one)));
  }

  /**
   * Narrow the rows by a middle name, class or number that the learner typed.
   * @param {Name} name
   * @param {number[]} fitting
   */
  #narrowed(name, fitting) {
    const full = fitting.filter((row) =>
      this.#names(row).some((one) => name.words.every((word) => one.words.includes(word))),
    );
    const rows = full.length ? full : fitting;
    if (!name.labels.length) return rows;
    const said = (/** @type {number} */ row) => this.#cells[row].flatMap(labelsIn);
    const told = rows.filter((row) => name.labels.every((label) => said(row).includes(label)));
    if (told.length) return told;
    return rows.length === 1 && classesDiffer(name.labels, said(rows[0])) ? [] : rows;
  }
}

/**
 * A name's keys in the index: the two words that cannot be left out, alone and with its class or
 * number.
 * @param {Name} name
 */
function coreEntries({ core, labels }) {
  const two = core.slice(0, 2).join(" ");
  return [two, `${two}/${labels}`];
}

/** @param {string} cell */
const labelsIn = (cell) => (/\d/.test(cell) ? [...words(cell), ...parse(`x ${cell}`).labels] : []);

/**
 * Whether the learner names one class, and the row another.
 * @param {string[]} typed
 * @param {string[]} listed
 */
function classesDiffer(typed, listed) {
  const [own, others] = [typed, listed].map((labels) =>
    labels.map((label) => label.match(/^(\d\d?)(\p{L})$/u)).filter((found) => found !== null),
  );
  // "7B" may stand for "7Б" or for "7В", so letters of two alphabets are not compared.
  const agree = own.some(([, year, a]) =>
    others.some(([, other, b]) => year === other && (a === b || a <= "z" !== b <= "z")),
  );
  return own.length > 0 && others.length > 0 && !agree;
}

/**
 * What similar names may share: each whole word, alone and with another word's initial.
 * @param {Name} name
 */
function likenesses(name) {
  const pairs = pairsOf(name).filter(([word]) => !isInitial(word));
  const whole = name.words.filter((word) => !isInitial(word));
  return [...whole, ...pairs.map(([word, other]) => `${word} ${[...other][0]}`)];
}

/** @param {Name} name */
function pairsOf(name) {
  const some = name.words.slice(0, MOST_WORDS);
  return some.flatMap((a, at) => some.filter((_, other) => other !== at).map((b) => [a, b]));
}
