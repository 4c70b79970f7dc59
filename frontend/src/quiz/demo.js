// A quiz in a cell tagged `same-board` shares one place with the board above it. That board is the
// demonstration, and comes first in the row of exercises as "Try it". In a lesson the two stay apart,
// so that no exercise that a teacher has set is hidden behind a board.

import { button, controlRow, element, setAttribute } from "../core/dom.js";
import { lessonScope } from "../core/host.js";
import { say } from "../core/messages.js";

/** @param {Element} cell the quiz's */
function boardAbove(cell) {
  // In a page that was saved while open, the two have changed places already.
  if (cell.nextElementSibling?.matches(".ttt-demonstration")) return cell.nextElementSibling;
  let at = cell.previousElementSibling;
  while (at && !at.matches(".shown, h1, h2, h3, h4")) at = at.previousElementSibling;
  return at?.querySelector(":scope > .ttt") ? at : null;
}

export class Demonstration {
  isOnShow = false;
  #root;
  #board;
  #chip;
  #onward;
  /** Whether this learner has been to the exercises. */
  #hasLeft = false;

  /**
   * @param {HTMLElement} root the quiz @param {{onDemo: () => void, onLevels: () => void}} handlers
   * @returns {Demonstration | undefined} if the quiz shares a board
   */
  static find(root, handlers) {
    const cell = lessonScope() ? null : root.closest(".same-board");
    const board = cell && boardAbove(cell);
    return board ? new Demonstration(root, cell, board, handlers) : undefined;
  }

  /**
   * The quiz moves above the board, so that its row of exercises stands over both. Where the quiz was,
   * a button leads from the board to the first exercise.
   * @param {HTMLElement} root @param {Element} cell @param {Element} board
   * @param {{onDemo: () => void, onLevels: () => void}} handlers
   */
  constructor(root, cell, board, { onDemo, onLevels }) {
    this.#root = root;
    this.#board = board;
    this.#chip = button("demo", say("progress.demo"), onDemo);
    const onward = button("to-levels", say("progress.to_levels"), onLevels);
    onward.className = "ttt-primary";
    this.#onward = element("div", { class: "ttt ttt-to-levels" }, controlRow(onward));
    let place = board.matches(".ttt-demonstration") ? board : null;
    while (place && !place.matches(".ttt-to-levels")) place = place.nextElementSibling;
    if (place) place.replaceWith(this.#onward);
    else cell.after(this.#onward);
    board.classList.add("ttt-demonstration");
    board.before(cell);
  }

  /** The button that shows the board again, for the row of exercises. */
  get chip() {
    return this.#chip;
  }

  /** Start again, because another learner has come. */
  reset() {
    this.#hasLeft = false;
  }

  /**
   * Once the learner has left the board for an exercise, the text that waits for its move opens too.
   * @param {boolean} isOnShow whether the board shows, and not an exercise
   */
  show(isOnShow) {
    this.isOnShow = isOnShow;
    this.#root.classList.toggle("ttt-demonstrating", isOnShow);
    this.#board.classList.toggle("ttt-off", !isOnShow);
    this.#onward.classList.toggle("ttt-off", !isOnShow);
    setAttribute(this.#chip, "aria-current", isOnShow && "step");
    this.#hasLeft ||= !isOnShow;
    this.#board.toggleAttribute("data-moved", this.#hasLeft);
  }
}
