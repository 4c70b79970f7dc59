// The learner's own mistakes as puzzles, one after another on the game's board. The search judges
// each answer, so any move that is as good as the coach's is right.

import { borrow } from "../coach/borrowing.js";
import { whyGood, whyWorse } from "../coach/explain.js";
import { sentencesOf } from "../coach/facts.js";
import { nameOfIdea } from "../coach/ideas.js";
import { movesShown } from "../coach/playback.js";
import { describeChances } from "../coach/worth.js";
import { button, controlRow, element, focusedElement, withNames } from "../core/dom.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { recordTry } from "./due.js";

/** @import { Board } from "../board/board.js" */
/** @import { Remark } from "../coach/facts.js" */
/** @import { Engine } from "../search/engine.js" */
/** @import { Variation } from "../search/review.js" */
/** @import { OwnPuzzle } from "./due.js" */
/** @typedef {"open" | "checking" | "wrong" | "solved" | "revealed"} State */

export class OwnPuzzles {
  #at = 0;
  #hasHint = false;
  #hasTried = false;
  #place = element("p", { class: "ttt-quiet" });
  #task = element("b");
  #hint = button("hint", say("coach.hint"), () => this.#giveHint());
  #retry = button("try-again", say("mistakes.retry"), () => this.#ask());
  #reveal = button("reveal", say("mistakes.reveal"), () => this.#judge(this.#puzzle.better, true));
  #next = button("next", "", () => this.#goOn());
  #board;
  #engine;
  #puzzles;
  #coach;

  /**
   * @param {Board} board
   * @param {Engine} engine
   * @param {HTMLElement} opener
   * @param {OwnPuzzle[]} puzzles
   */
  constructor(board, engine, opener, puzzles) {
    this.#board = board;
    this.#engine = engine;
    this.#puzzles = puzzles;
    const { view } = board;
    this.#coach = borrow(board, {
      title: opener.textContent ?? "",
      opener,
      onMove: (move) => this.#judge(move),
      onEnd() {
        engine.cancel("compare");
        view.confirmsTaps = false;
      },
    });
    view.confirmsTaps = true;
    this.#retry.className = "ttt-primary";
    this.#coach.heading.append(this.#place, this.#task);
    this.#coach.body.append(controlRow(this.#retry, this.#hint, this.#reveal, this.#next));
    this.#ask();
  }

  get #puzzle() {
    return this.#puzzles[this.#at];
  }

  /** @param {State} state */
  #enter(state) {
    const { view } = this.#board;
    const isOver = state === "solved" || state === "revealed";
    const isLast = this.#at + 1 === this.#puzzles.length;
    const hadFocus = this.#coach.panel.contains(focusedElement());
    this.#coach.panel.dataset.puzzleState = state;
    view.busy =
      state === "open" ? "" : say(state === "wrong" ? "mistakes.watching" : "mistakes.wait");
    // The verdict takes the question's room.
    this.#task.hidden = state !== "open" && state !== "checking";
    this.#hint.hidden = state !== "open";
    this.#next.hidden = state === "wrong";
    this.#retry.hidden = state !== "wrong";
    this.#reveal.hidden = !this.#hasTried || isOver || state === "checking";
    this.#next.textContent = say(
      isLast ? "review.close" : isOver ? "mistakes.next" : "mistakes.skip",
    );
    this.#next.classList.toggle("ttt-primary", isOver);
    if (hadFocus && state === "open") view.focus();
    else if (hadFocus)
      (state === "wrong" ? this.#retry : this.#next).focus({ preventScroll: true });
  }

  #ask() {
    const { game, played } = this.#puzzle;
    const place = { number: this.#at + 1, count: this.#puzzles.length };
    this.#place.textContent = say("mistakes.title", place);
    this.#task.replaceChildren(
      ...withNames(say("mistakes.task", { player: game.turn, move: played })),
    );
    this.#coach.playback.play(game, [], { [played]: "bad" });
    this.#board.view.feedback.show("");
    this.#enter("open");
  }

  #giveHint() {
    this.#hasHint = true;
    const hint = sentences(nameOfIdea(this.#puzzle.idea), say("mistakes.look_ahead"));
    this.#board.view.feedback.show(hint);
    this.#board.view.feedback.reveal();
  }

  /** @param {string} move @param {boolean} [isRevealed] */
  async #judge(move, isRevealed = false) {
    const puzzle = this.#puzzle;
    const { game } = puzzle;
    this.#enter("checking");
    this.#coach.playback.play(game, [], { [move]: "focus" });
    this.#board.view.feedback.show(say("mistakes.checking", { move }));
    const question = { moves: game.moves, played: move, better: puzzle.better };
    const found = await this.#engine.ask("compare", question);
    if (!found) return;
    const { played, better, isAsGood: isRight } = found;
    const isClean = isRight && !this.#hasHint && !this.#hasTried;
    if (!this.#hasTried) recordTry(puzzle, isClean);
    this.#hasTried = true;
    if (isRight) {
      const verdict = say(isRevealed ? "mistakes.answer" : "mistakes.right", { move });
      this.#explain(verdict, played, whyGood(game, played.moves), "good");
    } else {
      this.#explain(
        say("mistakes.wrong"),
        played,
        whyWorse(game, played.moves, better.moves, { tellsBetter: false }),
        "bad",
      );
    }
    if (isRight && !isClean)
      this.#board.view.feedback.element.append(` ${say("mistakes.will_return")}`);
    this.#enter(isRevealed ? "revealed" : isRight ? "solved" : "wrong");
  }

  /**
   * @param {string} verdict
   * @param {Variation} variation
   * @param {Remark} remark
   * @param {"good" | "bad"} tone
   */
  #explain(verdict, variation, remark, tone) {
    const moves = movesShown(variation.moves, remark);
    this.#coach.playback.play(this.#puzzle.game, moves, { [moves[0]]: tone }, remark);
    const words = [verdict, sentencesOf(remark), describeChances(variation)];
    this.#board.view.feedback.show(words.join(" "), tone);
  }

  #goOn() {
    this.#engine.cancel("compare");
    if (++this.#at === this.#puzzles.length) return this.#coach.close();
    this.#hasHint = this.#hasTried = false;
    this.#ask();
  }
}
