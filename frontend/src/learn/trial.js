// The trial round: after each move the reader names the block, and only then does it light up.

import { button, controlRow, element, enable, part } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { keep, kept, onProgress } from "../core/progress.js";
import { overlaid } from "../picture/scene.js";
import { Figure } from "../quiz/figure.js";
import { BLOCKS, placeOf, pointsAt } from "../ultimate/geometry.js";
import { sceneOf, statusOf } from "../ultimate/picture.js";
import { fromRecord } from "../ultimate/records.js";
import { Game } from "../ultimate/rules.js";
import { aimAtLegalMove, moveFigure, sentScene } from "./moves.js";
import { Tally } from "./tally.js";

/** @import { Host } from "../core/host.js" */

const SAVED_AS = "trial-round";

/** Every move has had its block named, except perhaps the last. @param {any} saved */
const isRound = ({ record, named }) =>
  [0, 1].includes(fromRecord(record).moves.length - named.length) &&
  named.every((/** @type {string} */ block) => BLOCKS.includes(block));

class TrialRound {
  #game = new Game();
  /** The block that the reader named for each move. @type {string[]} */
  #named = [];
  #feedback = new Feedback();
  #tally = new Tally();
  #restart = button("restart", say("board.restart"), () => this.#change(new Game(), []));
  #prompt = element("p", { class: "ttt-caption", role: "status" });
  #cells = moveFigure(this.#feedback, {
    game: () => this.#game,
    onMove: (game) => this.#change(game, this.#named),
    tell: (text) => this.#prompt.replaceChildren(text),
  });
  #blocks = new Figure(
    { layout: "ultimate", control: "block" },
    { onPick: (block) => this.#answer(block), onFirstTap() {}, takesMove: () => false },
  );
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    part(root, ".ttt-caption").replaceWith(this.#prompt);
    const parts = [this.#feedback.element, this.#tally.element, controlRow(this.#restart)];
    part(root, ".ttt-side").replaceChildren(...parts);
  }

  /** Carry on from where this learner stopped. */
  resume() {
    const { record, named } = kept(SAVED_AS, isRound) ?? { record: "", named: [] };
    [this.#game, this.#named] = [fromRecord(record), named];
    this.#draw();
  }

  /** @param {Game} game @param {string[]} named */
  #change(game, named) {
    [this.#game, this.#named] = [game, named];
    keep(SAVED_AS, { record: game.record, named }, isRound);
    this.#draw();
  }

  /** @param {string} block */
  #answer(block) {
    const game = this.#game;
    const isRight = block === pointsAt(game.lastMove);
    this.#change(game, [...this.#named, block]);
    this.#cells.play([overlaid(sentScene(game), { tones: { [block]: isRight ? "good" : "bad" } })]);
    this.#feedback.show(verdict(game, block), isRight ? "good" : "bad");
  }

  #draw() {
    const game = this.#game;
    const isAsking = !game.result && this.#named.length < game.moves.length;
    const shown = part(this.#root, ".ttt-figure");
    const hadFocus = shown.contains(document.activeElement);
    const figure = isAsking ? this.#blocks : this.#cells;
    if (shown !== figure.element) shown.replaceWith(figure.element);
    figure.play([isAsking ? { ...sceneOf(game), open: [] } : sceneOf(game)]);
    // The keyboard starts from the middle whatever the answer is, so that it gives nothing away.
    if (isAsking) figure.picker?.moveTo("E");
    else aimAtLegalMove(figure, game);
    if (hadFocus) figure.picker?.focus();

    const question = say("learn.name_it", { move: game.lastMove, next: game.turn });
    this.#prompt.textContent = isAsking ? question : statusOf(game);
    this.#root.toggleAttribute("data-asking", isAsking);
    this.#feedback.show("");
    this.#tally.show(this.#named.map((block, at) => block === pointsAt(game.moves[at])));
    enable(this.#restart, game.moves.length > 0);
  }
}

/** Why the block named for the last move is right or wrong. @param {Game} game @param {string} block */
function verdict({ lastMove: move, turn: next, forcedBlock }, block) {
  const [cell, target] = [move[1], pointsAt(move)];
  const names = { move, cell, next, target, place: say(`learn.place_${cell}`) };
  if (block === target) {
    return `${say("exercise.right")} ${say(forcedBlock ? "board.sends" : "board.frees", names)}`;
  }
  const slip =
    block === move[0]
      ? say("exercise.mix_up", { name: say("confusion.same-block") })
      : say("learn.you_chose", { block, cell: placeOf(block) });
  const reason = say(forcedBlock ? "learn.sends" : "board.frees", names);
  return `${say("exercise.wrong")} ${reason} ${slip}`;
}

/** @param {HTMLElement} root @param {object} _props @param {Host} host */
export function mountTrial(root, _props, { signal }) {
  const round = new TrialRound(root);
  round.resume();
  onProgress((afresh) => afresh && round.resume(), signal);
}
