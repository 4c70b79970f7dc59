// The trial round: after each move the reader names the block, and only then does it light up.

import { rulesButton } from "../board/five-rules.js";
import { aimAtLegalMove, moveFigure, sentScene } from "../board/move-figure.js";
import { offer } from "../board/offer.js";
import { button, controlRow, element, focusedElement, part, withNames } from "../core/dom.js";
import { bringIntoView, Feedback } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { onwardRow } from "../core/next-step.js";
import { Saved } from "../learner/progress.js";
import { Figure } from "../picture/figure.js";
import { overlaid } from "../picture/scene.js";
import { sceneOf, statusOf } from "../ultimate/picture.js";
import { Game } from "../ultimate/rules.js";
import { FREE, fromStored, isRound, judge, rightAnswers, toStored } from "./round.js";
import { Tally } from "./tally.js";

/** @import { Host } from "../core/host.js" */

class TrialRound {
  #game = new Game();
  /** The reader's answer for each move. @type {string[]} */
  #named = [];
  #saved = new Saved("trial-round", isRound);
  #feedback = new Feedback();
  #tally = new Tally();
  #free = button("free-choice", say("learn.free_choice"), () => this.#answer(FREE));
  #restart = button("restart", say("board.restart"), () => this.#change(new Game(), []));
  #prompt = element("p", { class: "ttt-caption", role: "status" });
  #cells = moveFigure(this.#feedback, {
    game: () => this.#game,
    onMove: (game) => this.#change(game, this.#named),
  });
  #blocks = new Figure(
    { layout: "ultimate", control: "block" },
    { onPick: (block) => this.#answer(block), takesMove: () => false },
  );
  #onward;
  #root;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.#root = root;
    this.#onward = onwardRow(root);
    part(root, ".ttt-caption").replaceWith(this.#prompt);
    part(root, ".ttt-side").replaceChildren(
      controlRow(this.#free),
      this.#feedback.element,
      this.#tally.element,
      this.#onward.element,
      controlRow(rulesButton(), this.#restart),
    );
    this.#resume();
    this.#saved.watch(() => this.#resume(), signal);
  }

  /** Carry on from where this learner stopped, here or in another tab. */
  #resume() {
    ({ game: this.#game, named: this.#named } = fromStored(this.#saved.read()));
    this.#draw();
  }

  /** @param {string} text */
  #ask(text) {
    this.#prompt.replaceChildren(element("span", {}, ...withNames(text)));
  }

  /** @param {Game} game @param {string[]} named */
  #change(game, named) {
    [this.#game, this.#named] = [game, named];
    this.#saved.write(toStored(game, named));
    this.#draw();
  }

  /** @param {string} answer */
  #answer(answer) {
    const game = this.#game;
    const { isRight, text } = judge(game, answer);
    const tone = isRight ? "good" : "bad";
    const wasDone = this.#tally.isDone;
    this.#change(game, [...this.#named, answer]);
    this.#cells.play([
      overlaid(sentScene(game), answer === FREE ? {} : { tones: { [answer]: tone } }),
    ]);
    this.#root.dataset.moved = "";
    this.#feedback.show(text, tone);
    if (this.#tally.isDone && !wasDone) bringIntoView(this.#onward.element);
  }

  #draw() {
    const game = this.#game;
    const isAsking = !game.result && this.#named.length < game.moves.length;
    const shown = part(this.#root, ".ttt-figure");
    const hadFocus = [shown, this.#free].some((held) => held.contains(focusedElement()));
    const figure = isAsking ? this.#blocks : this.#cells;
    if (shown !== figure.element) shown.replaceWith(figure.element);
    figure.play([isAsking ? { ...sceneOf(game), open: [] } : sceneOf(game)]);
    // The keyboard starts from the middle whatever the answer is, so that it gives nothing away.
    if (isAsking) figure.picker?.moveTo("E");
    else aimAtLegalMove(figure, game);
    if (hadFocus) figure.picker?.focus();

    const question = say("learn.name_it", { move: game.lastMove, next: game.turn });
    this.#ask(isAsking ? question : statusOf(game));
    this.#root.toggleAttribute("data-asking", isAsking);
    this.#feedback.show("");
    const right = rightAnswers(game);
    this.#tally.show(this.#named.map((answer, at) => answer === right[at]));
    this.#onward.show(this.#tally.isDone);
    this.#free.hidden = !isAsking;
    offer(this.#restart, game.moves.length > 0);
  }
}

/** @param {HTMLElement} root @param {object} _props @param {Host} host */
export function mountTrial(root, _props, { signal }) {
  new TrialRound(root, signal);
}
