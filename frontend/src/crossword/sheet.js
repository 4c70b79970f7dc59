// What a solver has written, and where the pen is. Nothing here touches the page.

import { inAlphabetOf } from "./alphabets.js";

/** @typedef {{name: string, direction: "across" | "down", clue: string, cells: string[]}} Word */
/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {Record<string, string>} answers by cell; "?" where the file has none
 * @property {string[]} given
 * @property {Record<string, string>} spellings
 * @property {Word[]} words
 */
/**
 * @typedef {object} Work
 * @property {Record<string, string>} letters by cell
 * @property {Record<string, string>} words "tried", "solved" or "revealed", by first cell and
 *   direction
 */

/** @param {unknown} table */
const isTable = (table) =>
  table?.constructor === Object && Object.values(table).every((text) => typeof text === "string");

/** @param {any} work */
export const isWork = (work) => isTable(work.letters) && isTable(work.words);

/**
 * Text as it goes into cells: in capitals, and without accents unless `spellings` has a rule for
 * the letter. This mirrors `ttt.crossword.fold`.
 * @param {string} text
 * @param {Record<string, string>} spellings
 */
export function fold(text, spellings) {
  const unmarked = (/** @type {string} */ letter) =>
    letter
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .normalize();
  return [...text.toUpperCase().normalize()].map((c) => spellings[c] ?? unmarked(c)).join("");
}

export class Sheet {
  /** @type {Work} */
  work = { letters: {}, words: {} };
  /** The cells that a check has found wrong. @type {Set<string>} */
  wrong = new Set();
  /**
   * The letters typed so far into the current cell. Some cells take more than one.
   * @type {string[]}
   */
  begun = [];
  /** @type {Map<string, Word[]>} */
  #wordsAt = new Map();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.word = puzzle.words[0];
    this.cell = this.word.cells[0];
    for (const word of puzzle.words) {
      for (const cell of word.cells) this.#wordsAt.set(cell, [...this.wordsAt(cell), word]);
    }
  }

  /** @param {string} cell */
  wordsAt = (cell) => this.#wordsAt.get(cell) ?? [];
  /** @param {Word} word */
  stateOf = (word) => this.work.words[this.#key(word)] ?? "";
  /** @param {Word} word */
  isDone = (word) => ["solved", "revealed"].includes(this.stateOf(word));
  /** @param {string} cell */
  isFixed = (cell) => this.puzzle.given.includes(cell) || this.wordsAt(cell).some(this.isDone);
  /** @param {string} cell */
  letters = (cell) => (this.isFixed(cell) ? this.puzzle.answers : this.work.letters)[cell] ?? "";
  /** How many letters a cell takes. @param {string} cell */
  room = (cell) => [...this.puzzle.answers[cell]].length;
  /** @param {string} cell */
  isFull = (cell) => [...this.letters(cell)].length >= this.room(cell);
  /** @param {string} cell */
  isRight = (cell) => this.letters(cell) === this.puzzle.answers[cell];

  /** The other word through the current cell. */
  get crossing() {
    return this.wordsAt(this.cell).find((word) => word !== this.word);
  }

  get isFinished() {
    return this.puzzle.words.every(this.isDone);
  }

  get cells() {
    return [...this.#wordsAt.keys()];
  }

  /** @param {Word} word @param {string} [cell] */
  goTo(word, cell = word.cells[0]) {
    this.word = word;
    this.cell = cell;
    this.begun = [];
  }

  /**
   * Go to a cell. The word in this direction becomes the current one, if the cell has such a word.
   * @param {string} cell
   * @param {string} direction
   */
  goToCell(cell, direction) {
    const words = this.wordsAt(cell);
    if (words.length) this.goTo(words.find((w) => w.direction === direction) ?? words[0], cell);
  }

  /** Go to the next or previous word that is not done, if any is left. @param {1 | -1} step */
  goOn(step) {
    const { words } = this.puzzle;
    const at = words.indexOf(this.word);
    const ahead = words.map((_, n) => words[(at + step * (n + 1) + words.length) % words.length]);
    this.goTo(ahead.find((word) => !this.isDone(word)) ?? ahead[0]);
  }

  /**
   * Write letters along the current word. A fixed cell uses up its letter without changing, so a
   * solver can type the whole word.
   * @param {string} text
   */
  type(text) {
    for (const letter of fold(text, this.puzzle.spellings).match(/[\p{L}\p{N}]/gu) ?? []) {
      this.begun.push(inAlphabetOf(this.puzzle.answers[this.cell], letter));
      this.write(this.cell, this.begun.join(""));
      if (this.begun.length >= this.room(this.cell)) this.#step(1);
    }
  }

  /** Rub out the current cell or, if there is nothing to rub out, the one before. */
  erase() {
    if (!this.letters(this.cell) || this.isFixed(this.cell)) this.#step(-1);
    this.write(this.cell, "");
    this.begun = [];
  }

  /** @param {string} cell @param {string} letters */
  write(cell, letters) {
    if (this.isFixed(cell)) return;
    if (letters) this.work.letters[cell] = letters;
    else delete this.work.letters[cell];
    this.wrong.delete(cell);
  }

  /** @param {Word} word @param {"tried" | "solved" | "revealed"} state */
  mark(word, state) {
    if (this.isDone(word)) return;
    if (state !== "tried")
      for (const cell of word.cells) this.write(cell, this.puzzle.answers[cell]);
    this.work.words[this.#key(word)] = state;
  }

  /** @param {Word} word */
  #key = (word) => `${word.cells[0]}-${word.direction}`;

  /** A function that puts the current word and the pen back as they are now. */
  checkpoint() {
    const { word, cell } = this;
    const [begun, before] = [[...this.begun], word.cells.map(this.letters)];
    return () => {
      for (const [at, place] of word.cells.entries()) {
        if (this.letters(place) !== before[at]) this.write(place, before[at]);
      }
      this.goTo(word, cell);
      this.begun = [...begun];
    };
  }

  /** @param {1 | -1} step */
  #step(step) {
    const { cells } = this.word;
    this.goTo(this.word, cells[cells.indexOf(this.cell) + step] ?? this.cell);
  }
}
