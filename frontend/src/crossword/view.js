// Shows a solver's work in the grid and the lists of clues that Python drew, and says the same to a
// screen reader.

import { element, setAttribute, setText } from "../core/dom.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";

/** @import { Sheet, Word } from "./sheet.js" */

export class View {
  /** The current clue, above the grid, where a phone's keyboard leaves it in sight. */
  clue = element("p", { "aria-hidden": "true" });
  voice = element("p", { class: "ttt-unseen", "aria-live": "polite" });
  /** @type {Map<string, {group: SVGGElement, x: number, y: number}>} */
  #squares = new Map();
  /** @type {Map<Word, HTMLElement>} */
  #clues = new Map();
  /** @type {Word | undefined} */
  #spoken;
  #sheet;
  #svg;

  /** @param {HTMLElement} root @param {Sheet} sheet @param {(word: Word) => void} onClue */
  constructor(root, sheet, onClue) {
    this.#sheet = sheet;
    this.#svg = /** @type {SVGSVGElement} */ (root.querySelector(".ttt-grid"));
    for (const group of this.#svg.querySelectorAll("g")) {
      const [x, y] = group.getAttribute("transform")?.match(/\d+/g)?.map(Number) ?? [];
      if (group.dataset.square) this.#squares.set(group.dataset.square, { group, x, y });
    }
    for (const [at, item] of root.querySelectorAll("[data-word]").entries()) {
      const word = sheet.puzzle.words[at];
      const note = element("span", { class: "ttt-unseen" });
      const control = element("button", { type: "button" }, ...item.childNodes, note);
      control.addEventListener("click", () => onClue(word));
      item.append(control);
      this.#clues.set(word, control);
    }
  }

  /** The nearest cell in a straight line, over any gap. @param {number} dx @param {number} dy */
  neighbour(dx, dy) {
    const here = this.#square(this.#sheet.cell);
    const ahead = this.#sheet.cells
      .map((cell) => ({ cell, x: this.#square(cell).x - here.x, y: this.#square(cell).y - here.y }))
      .filter(({ x, y }) => Math.sign(x) === dx && Math.sign(y) === dy)
      .sort((a, b) => Math.abs(a.x + a.y) - Math.abs(b.x + b.y));
    return ahead[0]?.cell ?? this.#sheet.cell;
  }

  /** @param {HTMLInputElement} field */
  paint(field) {
    const sheet = this.#sheet;
    const current = new Set(sheet.word.cells);
    for (const cell of sheet.cells) {
      const { group } = this.#square(cell);
      const text = /** @type {Element} */ (group.lastElementChild);
      setText(text, sheet.letters(cell));
      setAttribute(group, "data-current", current.has(cell));
      setAttribute(group, "data-wrong", sheet.wrong.has(cell));
      setAttribute(group, "data-fixed", sheet.isFixed(cell));
    }
    for (const [word, control] of this.#clues) {
      setAttribute(control, "aria-current", word === sheet.word && "true");
      setAttribute(control, "data-done", sheet.isDone(word));
      setText(/** @type {Element} */ (control.lastElementChild), ` ${this.#aboutLetters(word)}`);
    }
    const clue = this.#clues.get(sheet.word)?.children[1].cloneNode(true) ?? "";
    this.clue.replaceChildren(element("b", {}, sheet.word.name), " ", clue);
    this.#place(field);
    field.setAttribute("aria-label", `${this.#aboutWord()} ${this.#aboutCell()}`);
  }

  /** Tell a screen reader about the current cell, and about the word too if that has changed. */
  speak() {
    const { word } = this.#sheet;
    this.voice.textContent = `${word === this.#spoken ? "" : this.#aboutWord()} ${this.#aboutCell()}`;
    this.#spoken = word;
  }

  /** @param {string} cell */
  #square(cell) {
    return /** @type {{group: SVGGElement, x: number, y: number}} */ (this.#squares.get(cell));
  }

  /** Lay the field over the current cell. @param {HTMLInputElement} field */
  #place({ style }) {
    const { group, x, y } = this.#square(this.#sheet.cell);
    const box = this.#svg.viewBox.baseVal;
    const side = Number(group.firstElementChild?.getAttribute("width"));
    style.left = `${(100 * (x - box.x)) / box.width}%`;
    style.top = `${(100 * (y - box.y)) / box.height}%`;
    style.width = `${(100 * side) / box.width}%`;
    style.height = `${(100 * side) / box.height}%`;
  }

  /** @param {Word} word */
  #aboutLetters(word) {
    const sheet = this.#sheet;
    const letters = word.cells.map((cell) => sheet.letters(cell) || say("crossword_entry.blank"));
    return sentences(
      say("crossword_entry.length", { n: word.cells.length }),
      word.cells.some(sheet.letters) &&
        say("crossword_entry.written", { letters: letters.join(", ") }),
      sheet.stateOf(word) === "solved" && say("crossword_entry.solved"),
      sheet.stateOf(word) === "revealed" && say("crossword_entry.revealed"),
    );
  }

  #aboutWord() {
    const { word } = this.#sheet;
    return `${word.name}: ${word.clue}. ${this.#aboutLetters(word)}`;
  }

  #aboutCell() {
    const { word, cell, crossing, letters, room } = this.#sheet;
    const [at, length] = [word.cells.indexOf(cell) + 1, word.cells.length];
    return sentences(
      say("crossword_entry.cell", {
        at,
        length,
        letters: letters(cell) || say("crossword_entry.blank"),
      }),
      room(cell) > 1 && say("crossword_entry.holds", { n: room(cell) }),
      crossing && say("crossword_entry.crosses", { name: crossing.name }),
    );
  }
}
