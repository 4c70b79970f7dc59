// A crossword to solve: its controls, its checks, and keeping the work.

import { button, controlRow, element, part } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { ARROWS, isUsingKeyboard, onSecondTap, repeating } from "../core/gestures.js";
import { listed, say } from "../core/messages.js";
import { onProgress, Saved } from "../learner/progress.js";
import { strayLetter } from "./alphabets.js";
import { keepInSight } from "./in-sight.js";
import { Pen } from "./pen.js";
import { isWork, Sheet } from "./sheet.js";
import { View } from "./view.js";

/** @import { Host, Mount } from "../core/host.js" */
/** @import { Puzzle, Work } from "./sheet.js" */

/** @type {Mount} */
export const mountCrossword = (root, puzzle, host) =>
  puzzle.words.length && new Crossword(root, puzzle, host);

class Crossword {
  #feedback = new Feedback();
  #reveal = button("reveal", say("crossword_entry.reveal"), () => this.#revealWord());
  #clear = button("clear", say("crossword_entry.clear"), () => this.#clearAll());
  #undo = button("undo", say("crossword_entry.bring_back"), () => this.#bringBack());
  /** Whether the next press of "Clear all" is the one that clears. */
  #isConfirming = false;
  /** What was last cleared, until something new is written. @type {Work | undefined} */
  #cleared;
  /**
   * Pressing the current cell usually switches to the crossing word. Just after a check it does
   * not, because the solver means to correct that cell.
   */
  #wasChecked = false;
  #saved;
  /** The learner's credit for the whole grid, which outlasts clearing it. */
  #credit;
  #root;
  #host;
  #sheet;
  #view;
  #pen;

  /** @param {HTMLElement} root @param {Puzzle} puzzle @param {Host} host */
  constructor(root, puzzle, host) {
    const sheet = new Sheet(puzzle);
    this.#host = host;
    this.#saved = new Saved(`crossword:${puzzle.id}`, isWork);
    this.#credit = new Saved(`finished:${puzzle.id}`, ({ done }) => done === true);
    this.#root = root;
    this.#sheet = sheet;
    this.#view = new View(root, sheet, (word) => this.#move(() => sheet.goTo(word)));
    this.#pen = new Pen(sheet, () => this.#written());
    this.#addControls(root);
    this.#listen(part(root, ".ttt-sheet"));
    const fromPython = host.get("letters") ?? {};
    this.#load();
    if (Object.keys(fromPython).length) this.#takeLetters(fromPython);
    this.#saved.watch(() => this.#load(), host.signal);
    // `watch` is silent if the next learner's grid is the same. Load anyway, so that they cannot
    // undo or confirm the last learner's "Clear all".
    onProgress((afresh) => afresh && this.#load(), host.signal);
    host.watch("letters", (letters) => this.#takeLetters(letters));
  }

  /** @param {HTMLElement} root */
  #addControls(root) {
    /** @param {1 | -1} step @param {{action: string, sign: string, label: string}} look */
    const wordButton = (step, { action, sign, label }) => {
      const control = button(action, sign, () => this.#move(() => this.#sheet.goOn(step)));
      control.setAttribute("aria-label", label);
      return repeating(control);
    };
    const bar = [
      wordButton(-1, { action: "previous", sign: "‹", label: say("crossword_entry.previous") }),
      this.#view.clue,
      wordButton(1, { action: "next", sign: "›", label: say("crossword_entry.next") }),
    ];
    const clueBar = element("div", { class: "ttt-clue-bar" }, ...bar);
    part(root, ".ttt-stage").before(clueBar);
    keepInSight(clueBar, this.#pen.field, this.#host.signal);
    part(root, ".ttt-sheet").append(this.#pen.field);
    const check = button("check", say("crossword_entry.check"), () => {
      this.#checkWord();
      this.#resumeTyping();
    });
    // The button does not take the focus, so a phone's keyboard neither opens nor shuts.
    check.addEventListener("mousedown", (event) => event.preventDefault());
    check.className = "ttt-primary";
    this.#clear.addEventListener("blur", () => this.#setConfirming(false));
    const help = element("p", { class: "ttt-quiet" }, say("crossword_entry.help_text"));
    part(root, ".ttt-side").append(
      controlRow(check, this.#reveal, this.#clear, this.#undo),
      this.#feedback.element,
      element("details", {}, element("summary", {}, say("crossword_entry.help")), help),
      this.#view.voice,
    );
  }

  /** @param {HTMLElement} paper */
  #listen(paper) {
    const [sheet, { field }] = [this.#sheet, this.#pen];
    const toCrossingWord = () => sheet.goTo(sheet.crossing ?? sheet.word, sheet.cell);
    paper.dataset.picking = "square";
    // The field keeps the focus, so a phone's keyboard stays open from one cell to the next.
    paper.addEventListener("mousedown", (event) => event.preventDefault());
    paper.addEventListener("click", ({ target }) => {
      const square = /** @type {Element} */ (target).closest("[data-square]");
      const cell = target === field ? sheet.cell : square?.getAttribute("data-square");
      if (!cell) return;
      const isAgain = cell === sheet.cell && field.matches(":focus") && !this.#wasChecked;
      if (isAgain) return this.#move(toCrossingWord);
      const starting = sheet.wordsAt(cell).filter((word) => word.cells[0] === cell);
      const { direction } = starting.length === 1 && cell !== sheet.cell ? starting[0] : sheet.word;
      this.#move(() => sheet.goToCell(cell, direction));
      onSecondTap(() => this.#move(toCrossingWord));
    });
    /** @type {Record<string, () => void>} */
    const keys = {
      " ": () => this.#move(toCrossingWord),
      Home: () => this.#move(() => sheet.goTo(sheet.word)),
      End: () => this.#move(() => sheet.goTo(sheet.word, sheet.word.cells.at(-1))),
      PageDown: () => this.#move(() => sheet.goOn(1)),
      PageUp: () => this.#move(() => sheet.goOn(-1)),
      Enter: () => this.#checkWord(),
      Delete: () => {
        sheet.write(sheet.cell, "");
        this.#written();
      },
    };
    for (const [key, [dx, dy]] of Object.entries(ARROWS)) {
      const go = () => sheet.goToCell(this.#view.neighbour(dx, dy), dx ? "across" : "down");
      keys[key] = () => this.#move(go);
    }
    field.addEventListener("keydown", (event) => {
      if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
      // While a word is being composed, Space and the arrows choose among its spellings.
      if (event.isComposing && event.key !== "Enter") return;
      event.preventDefault();
      event.stopPropagation(); // the surrounding page may have its own use for these keys
      keys[event.key]();
    });
  }

  /** @param {() => void} change */
  #move(change) {
    change();
    this.#wasChecked = false;
    this.#pen.commit();
    this.#feedback.show("");
    this.#paint();
    const { field } = this.#pen;
    if (field.matches(":focus")) this.#view.speak();
    field.focus({ preventScroll: true });
    field.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #written() {
    this.#wasChecked = false;
    const sheet = this.#sheet;
    const full = sheet.cells.every(sheet.isFull) && !this.#lacksAnswers(sheet.cells);
    if (full && sheet.cells.every(sheet.isRight)) {
      for (const word of sheet.puzzle.words) sheet.mark(word, "solved");
      this.#feedback.show(say("crossword_entry.finished"), "good");
    } else this.#feedback.show(this.#aboutKeyboard() || (full ? say("crossword_entry.full") : ""));
    this.#save();
    this.#view.speak();
  }

  /** Advice to switch the keyboard, if the current word has a letter of the wrong alphabet. */
  #aboutKeyboard() {
    const { word, letters, puzzle } = this.#sheet;
    for (const cell of word.cells) {
      const letter = strayLetter(letters(cell), puzzle.answers[cell]);
      if (letter) return say("crossword_entry.other_alphabet", { letter });
    }
    return "";
  }

  #checkWord() {
    this.#wasChecked = true;
    const sheet = this.#sheet;
    const { word } = sheet;
    const { name, cells } = word;
    const own = cells.filter((cell) => !sheet.isFixed(cell) && sheet.letters(cell));
    if (this.#lacksAnswers(cells))
      return this.#feedback.show(say("crossword_entry.no_answer", { name }));
    if (cells.every(sheet.isRight)) return this.#finishWord("solved", "crossword_entry.right");
    if (!own.length) return this.#feedback.show(say("crossword_entry.empty", { name }), "bad");
    const wrong = own.filter((cell) => !sheet.isRight(cell));
    for (const cell of wrong) sheet.wrong.add(cell);
    sheet.mark(word, "tried");
    // The next try starts at the beginning of the word, as people write it.
    sheet.goTo(word);
    this.#pen.commit();
    this.#save();
    const places = listed(wrong.map((cell) => `${cells.indexOf(cell) + 1}`));
    if (!wrong.length) this.#feedback.show(say("crossword_entry.so_far", { name }), "good");
    else {
      const advice = say("crossword_entry.wrong", { name, places, n: wrong.length });
      this.#feedback.show(this.#aboutKeyboard() || advice, "bad");
    }
  }

  #revealWord() {
    this.#pen.field.focus({ preventScroll: true }); // the focused button is about to be hidden
    this.#finishWord("revealed", "crossword_entry.shown");
  }

  /** @param {"solved" | "revealed"} state @param {string} key */
  #finishWord(state, key) {
    const sheet = this.#sheet;
    const { name, cells } = sheet.word;
    sheet.mark(sheet.word, state);
    const news = [say(key, { name, answer: cells.map(sheet.letters).join("") })];
    if (sheet.cells.every(sheet.isRight)) {
      for (const word of sheet.puzzle.words) sheet.mark(word, "solved");
      news.push(say("crossword_entry.finished"));
    } else sheet.goOn(1);
    this.#pen.commit();
    this.#save();
    this.#feedback.show(news.join(" "), "good");
    this.#view.speak();
  }

  #clearAll() {
    if (!this.#isConfirming) {
      this.#setConfirming(true);
      return this.#feedback.show(say("crossword_entry.really_clear"));
    }
    const { work } = this.#sheet;
    this.#replace({ letters: {}, words: {} });
    this.#cleared = work;
    this.#resumeTyping();
    this.#paint();
    this.#feedback.show(say("crossword_entry.cleared"));
  }

  /** @param {boolean} on */
  #setConfirming(on) {
    this.#isConfirming = on;
    this.#clear.textContent = say(on ? "crossword_entry.really_clear" : "crossword_entry.clear");
  }

  #bringBack() {
    if (this.#cleared) this.#replace(this.#cleared);
    this.#resumeTyping();
    this.#feedback.show(say("crossword_entry.brought_back"));
  }

  /**
   * Give the focus back to the grid after a button is pressed. A phone is left alone, because its
   * keyboard would cover the message.
   */
  #resumeTyping() {
    const isPhone = matchMedia("(pointer: coarse)").matches && !isUsingKeyboard();
    if (!isPhone) this.#pen.field.focus({ preventScroll: true });
  }

  /** @param {string[]} cells */
  #lacksAnswers(cells) {
    return cells.some((cell) => this.#sheet.puzzle.answers[cell] === "?");
  }

  /**
   * Replace the work with letters that Python has set, unless the grid already has just those.
   * @param {Record<string, string>} letters
   */
  #takeLetters(letters) {
    const { cells, work } = this.#sheet;
    if (cells.every((cell) => letters[cell] === work.letters[cell])) return;
    this.#replace({ letters: { ...letters }, words: {} });
  }

  /** @param {Work} work */
  #replace(work) {
    const sheet = this.#sheet;
    sheet.work = work;
    sheet.wrong.clear();
    sheet.goTo(sheet.puzzle.words[0]);
    this.#save();
  }

  #save() {
    this.#saved.write(this.#sheet.work);
    this.#changed();
  }

  /** Show the current learner's work, as any tab or copy of the puzzle last left it. */
  #load() {
    const sheet = this.#sheet;
    const { letters = {}, words = {} } = this.#saved.read() ?? {};
    for (const cell of sheet.wrong)
      if (letters[cell] !== sheet.letters(cell)) sheet.wrong.delete(cell);
    sheet.work = { letters, words };
    this.#feedback.show(sheet.isFinished ? say("crossword_entry.finished") : "");
    this.#changed();
  }

  #changed() {
    const { isFinished } = this.#sheet;
    this.#root.toggleAttribute("data-moved", isFinished);
    if (isFinished && !this.#credit.read()) this.#credit.write({ done: true });
    this.#cleared = undefined;
    this.#host.set("letters", { ...this.#sheet.work.letters });
    this.#paint();
  }

  #paint() {
    const sheet = this.#sheet;
    this.#view.paint(this.#pen.field);
    this.#setConfirming(false);
    this.#undo.hidden = !this.#cleared;
    this.#reveal.hidden = sheet.stateOf(sheet.word) !== "tried";
    this.#clear.hidden = !Object.keys(sheet.work.letters).length && !this.#clear.matches(":focus");
  }
}
