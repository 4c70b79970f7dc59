// The review, on a card under the board: a graph of the game, and its turning points.

import { offer } from "../board/offer.js";
import { continues } from "../board/timeline.js";
import { button, element, withNames } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { newPicture } from "../picture/create.js";
import { overlaid } from "../picture/scene.js";
import { Engine } from "../search/engine.js";
import { opponentOf } from "../ultimate/geometry.js";
import { sceneOf } from "../ultimate/picture.js";
import { fromRecord } from "../ultimate/records.js";
import { graph } from "./graph.js";
import { describeWorth, whyWorse } from "./reasons.js";

/** @import { Board, Cause } from "../board/board.js" */
/** @import { Review, TurningPoint } from "../search/review.js" */
/** @import { Game } from "../ultimate/rules.js" */

const LEAST_MOVES = 2;

/** @param {Review} review @param {boolean} isReaders whether only the reader's moves were judged */
function headline({ turningPoints }, isReaders) {
  const n = turningPoints.length;
  if (!n) return say(isReaders ? "play.no_points_yours" : "play.no_points");
  if (!turningPoints.some((point) => point.isMistake)) return say("play.lost_slowly");
  return say(isReaders ? "play.points_yours" : "play.points", { n });
}

export class ReviewCard {
  button = button("review", say("play.review"), () => this.#open());
  #card = element("div", { class: "ttt ttt-review", "data-widget": "review", hidden: "" });
  #title = element("p", { class: "ttt-caption", tabindex: "-1" }, say("play.review_title"));
  #status = element("p", { role: "status" });
  #body = element("div");
  /**
   * The game under review. The reader may leave it to try another move.
   * @type {readonly string[]}
   */
  #moves = [];
  /** @type {((at: number) => void) | undefined} */
  #pointAt;
  /**
   * Whether the reader was trying another move, and the card has since put the reviewed game back
   * on the board.
   */
  #hasLeftRetry = false;
  /**
   * The review has an engine of its own, so that a hint or the computer's move does not cancel it.
   */
  #engine = new Engine();
  #board;
  #given;

  /**
   * @param {Board} board
   * @param {() => number} given how many opening moves are not to be judged
   * @param {AbortSignal} signal
   */
  constructor(board, given, signal) {
    this.#given = given;
    this.#board = board;
    signal.addEventListener("abort", () => this.#engine.close());
    this.#card.lang = board.root.lang;
    this.#card.dataset.live = "";
    this.#card.append(this.#title, this.#status, this.#body);
    board.root.after(this.#card);
    board.onChange((game, cause) => {
      if (this.#isOutdatedBy(cause)) this.#close();
      this.#follow();
      const thinking = "thinking" in board.root.dataset;
      offer(
        this.button,
        board.timeline.line.length >= Math.max(LEAST_MOVES, given() + 1) && !thinking,
      );
      // After a game against the computer, the next game is the first thing to offer.
      const hasOtherOffer = board.root.querySelector("[data-action=next-game]");
      this.button.classList.toggle("ttt-primary", Boolean(game.result) && !hasOtherOffer);
    });
  }

  /** @param {Cause} cause */
  #isOutdatedBy(cause) {
    if (cause === "return") return !this.#hasLeftRetry;
    if (cause === "sync") return !this.#isOnBoard;
    return ["restart", "load", "open"].includes(cause);
  }

  /** Whether the board's line has every move of the game under review. */
  get #isOnBoard() {
    return continues(this.#board.snapshot.line, this.#moves.join(" "));
  }

  /**
   * Mark the board's position on the graph. If the reader is trying other moves, mark the position
   * where those left the reviewed game.
   */
  #follow() {
    const { moves } = this.#board.game;
    const parted = moves.findIndex((move, n) => move !== this.#moves[n]);
    this.#pointAt?.(Math.max(this.#given(), parted < 0 ? moves.length : parted));
  }

  #close() {
    this.#engine.close();
    this.#card.hidden = true;
    this.#pointAt = undefined;
    this.#body.replaceChildren();
  }

  async #open() {
    const { settings, timeline } = this.#board;
    const moves = timeline.line;
    const reader = settings.computer ? opponentOf(settings.computer) : "";
    const sides = reader ? ["XO".indexOf(reader)] : [0, 1];
    const progress = element("progress", { value: "0", "aria-label": say("play.reviewing") });
    this.#moves = moves;
    this.#hasLeftRetry = false;
    this.#pointAt = undefined;
    this.#card.hidden = false;
    this.#body.replaceChildren(progress);
    this.#status.textContent = say("play.reviewing");
    this.#title.focus({ preventScroll: true });
    bringIntoView(this.#card, "nearest");

    const question = { moves, sides, given: this.#given() };
    const review = await this.#engine.ask("review", question, (share) => {
      progress.value = share;
    });
    if (!review) return; // the card was closed, or a later review has taken it
    this.#engine.close();

    const { figure, pointAt } = graph(moves, review, (at) => this.#slideTo(at));
    const points = review.turningPoints.map((point, order) => this.#turningPoint(point, order));
    this.#body.replaceChildren(figure, element("div", { class: "ttt-turning-points" }, ...points));
    this.#pointAt = pointAt;
    this.#follow();
    this.#status.textContent = headline(review, Boolean(reader));
    if (document.activeElement === this.#title) bringIntoView(this.#card, "start");
  }

  /**
   * The panel beside the board changes its height with the position. Scroll by as much, so that the
   * slider stays under the reader's finger.
   * @param {number} at
   */
  #slideTo(at) {
    const before = this.#card.getBoundingClientRect().top;
    this.#showOnBoard(at);
    scrollBy({ top: this.#card.getBoundingClientRect().top - before, behavior: "instant" });
  }

  /** @param {number} at */
  #showOnBoard(at) {
    const board = this.#board;
    if (this.#isOnBoard) return board.goTo(at);
    this.#hasLeftRetry = true;
    board.show({ line: this.#moves.join(" "), at, settings: board.settings }, "review");
  }

  /** @param {TurningPoint} point @param {number} order */
  #turningPoint({ index, played, better, withBetter, withPlayed }, order) {
    const game = fromRecord(this.#moves.slice(0, index).join(" "));
    const player = game.turn;
    const hasBetter = better !== played;
    const names = { number: index + 1, player, played, better };
    const heading = say(hasBetter ? "play.point" : "play.point_no_better", names);
    const tones = hasBetter ? { [played]: "bad", [better]: "good" } : { [played]: "focus" };
    const picture = newPicture("ultimate", overlaid(sceneOf(game), { tones }));
    /** @param {string} move @param {import("../search/tree.js").Worth} worth */
    const outcome = (move, worth) =>
      element(
        "p",
        { class: "ttt-review-outcome", "data-tone": tones[move] },
        element("b", {}, ...withNames(say("play.after", { move }))),
        " ",
        ...withNames(describeWorth(worth, player)),
      );
    return element(
      "div",
      { role: "group", "aria-label": heading },
      element(
        "p",
        {},
        element("span", { class: "ttt-review-flag" }, `${order + 1}`),
        " ",
        element("b", {}, ...withNames(heading)),
      ),
      picture,
      element(
        "p",
        {},
        ...withNames(hasBetter ? whyWorse(game, played, better) : say("play.no_better")),
      ),
      outcome(played, withPlayed),
      hasBetter ? outcome(better, withBetter) : "",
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
    bringIntoView(board.root, "start");
  }
}
