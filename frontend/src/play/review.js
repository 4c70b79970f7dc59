// The review, on a card under the board: a graph of the game, and its turning points.

import { button, element, enable, prefersReducedMotion } from "../core/dom.js";
import { say } from "../core/messages.js";
import { newPicture } from "../picture/paint.js";
import { overlaid } from "../picture/scene.js";
import { opponentOf } from "../ultimate/geometry.js";
import { sceneOf } from "../ultimate/picture.js";
import { fromRecord } from "../ultimate/records.js";
import { graph } from "./graph.js";
import { describeWorth, whyWorse } from "./reasons.js";

/** @import { Board } from "../board/board.js" */
/** @import { TurningPoint } from "../search/review.js" */
/** @import { Engine } from "../search/engine.js" */
/** @import { Game } from "../ultimate/rules.js" */

const LEAST_MOVES = 2;

export class ReviewCard {
  button = button("review", say("play.review"), () => this.#open());
  #card = element("div", { class: "ttt ttt-review", "data-widget": "review", hidden: "" });
  #title = element("p", { class: "ttt-caption", tabindex: "-1" }, say("play.review_title"));
  #status = element("p", { role: "status" });
  #body = element("div");
  /** The game under review. The reader may leave it to try another move. @type {readonly string[]} */
  #moves = [];
  /** @type {((at: number) => void) | undefined} */
  #pointAt;
  /** A pasted game was not played against the computer, whatever the settings say. */
  #pasted = false;
  #board;
  #engine;
  #given;

  /** @param {Board} board @param {Engine} engine @param {() => number} given how many moves to blame on nobody */
  constructor(board, engine, given) {
    this.#given = given;
    this.#board = board;
    this.#engine = engine;
    this.#card.lang = board.root.lang;
    this.#card.dataset.live = "";
    this.#card.append(this.#title, this.#status, this.#body);
    board.root.after(this.#card);
    board.onChange((game, cause) => {
      if (["restart", "load", "open"].includes(cause)) {
        this.#pasted = cause === "load";
        engine.cancel("review");
        this.#close();
      }
      if (game.moves.every((move, n) => move === this.#moves[n]))
        this.#pointAt?.(game.moves.length);
      const thinking = "thinking" in board.root.dataset;
      enable(
        this.button,
        board.timeline.line.length >= Math.max(LEAST_MOVES, given() + 1) && !thinking,
      );
      this.button.classList.toggle("ttt-primary", Boolean(game.result));
    });
  }

  #close() {
    this.#card.hidden = true;
    this.#pointAt = undefined;
    this.#body.replaceChildren();
  }

  async #open() {
    const { settings, timeline } = this.#board;
    const moves = timeline.line;
    const reader = settings.computer && !this.#pasted ? opponentOf(settings.computer) : "";
    const sides = reader ? ["XO".indexOf(reader)] : [0, 1];
    const progress = element("progress", { value: "0", "aria-label": say("play.reviewing") });
    this.#moves = moves;
    this.#pointAt = undefined;
    this.#card.hidden = false;
    this.#body.replaceChildren(progress);
    this.#status.textContent = say("play.reviewing");
    this.#title.focus({ preventScroll: true });
    this.#scrollTo(this.#card, "nearest");

    const question = { moves, sides, given: this.#given() };
    const review = await this.#engine.ask("review", question, (share) => {
      progress.value = share;
    });
    if (!progress.isConnected) return; // a later review has taken the card
    if (!review) return this.#close();

    const { parts, pointAt } = graph(moves, review, (at) => this.#showOnBoard(at));
    const points = review.turningPoints.map((point, order) => this.#turningPoint(point, order));
    this.#body.replaceChildren(
      ...parts,
      element("div", { class: "ttt-turning-points" }, ...points),
    );
    this.#pointAt = pointAt;
    pointAt(Math.min(timeline.at, moves.length));
    const key = `play.${points.length ? "points" : "no_points"}${reader ? "_yours" : ""}`;
    this.#status.textContent = say(key, { n: points.length });
    if (document.activeElement === this.#title) this.#scrollTo(this.#card, "start");
  }

  /** @param {Element} target @param {ScrollLogicalPosition} block */
  #scrollTo(target, block) {
    target.scrollIntoView({ block, behavior: prefersReducedMotion() ? "auto" : "smooth" });
  }

  /** @param {number} at */
  #showOnBoard(at) {
    this.#board.timeline.load(fromRecord(this.#moves.join(" ")));
    this.#board.goTo(at);
  }

  /** @param {TurningPoint} point @param {number} order */
  #turningPoint({ index, played, better, withBetter, withPlayed }, order) {
    const game = fromRecord(this.#moves.slice(0, index).join(" "));
    const player = game.turn;
    const heading = say("play.point", { number: index + 1, player, played, better });
    const tones = { [played]: "bad", [better]: "good" };
    const picture = newPicture("ultimate", overlaid(sceneOf(game), { tones }));
    /** @param {string} move @param {import("../search/tree.js").Worth} worth */
    const outcome = (move, worth) =>
      element(
        "p",
        { class: "ttt-review-outcome", "data-tone": tones[move] },
        element("b", {}, say("play.after", { move })),
        " ",
        describeWorth(worth, player),
      );
    return element(
      "div",
      { role: "group", "aria-label": heading },
      element(
        "p",
        {},
        element("span", { class: "ttt-review-flag" }, `${order + 1}`),
        " ",
        element("b", {}, heading),
      ),
      picture,
      element("p", {}, whyWorse(game, played, better)),
      outcome(played, withPlayed),
      outcome(better, withBetter),
      button("try-again", say("play.try_again"), () => this.#tryAgain(game, played)),
    );
  }

  /** @param {Game} game @param {string} played */
  #tryAgain(game, played) {
    const board = this.#board;
    if (board.settings.computer)
      board.settings = { ...board.settings, computer: opponentOf(game.turn) };
    this.#showOnBoard(game.moves.length);
    board.view.feedback.show(say("play.instead", { player: game.turn, move: played }));
    board.view.focus();
    this.#scrollTo(board.root, "start");
  }
}
