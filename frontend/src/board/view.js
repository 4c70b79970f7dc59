// A game on the screen: the board, the scoreboard, whose turn it is, and the preview of a move.

import { element, part, setText, withNames } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { dropSecondTap } from "../core/gestures.js";
import { say } from "../core/messages.js";
import { paint } from "../picture/paint.js";
import { Picker } from "../picture/picker.js";
import { describe, describePlace, overlaid } from "../picture/scene.js";
import { showSend } from "../picture/send.js";
import { pointsAt } from "../ultimate/geometry.js";
import { namesIn, noticeOf } from "../ultimate/house.js";
import {
  barePreview,
  describePreview,
  preview,
  refusal,
  sceneOf,
  scoreboardScene,
  statusOf,
} from "../ultimate/picture.js";
import { Game } from "../ultimate/rules.js";

/** @import { Scene } from "../picture/scene.js" */

/** How many of the first moves on a board show their send as a motion. */
const SENDS_SHOWN = 6;

export class GameView {
  feedback = new Feedback();
  /** The line that says which house rules are in force. */
  #notice = element("p", { class: "ttt-house-notice" });
  game = new Game();
  /**
   * Why the board takes no move just now, in words for the reader. It is empty when the board does
   * take one.
   */
  busy = "";
  /**
   * Whether a finger makes a move with two taps, of which the first shows a preview. That is for a
   * move that is scored, so the preview must not tell what the move would do. In a game one tap is
   * enough, because the move can be undone.
   */
  confirmsTaps = false;
  /**
   * The house rules that have a tick box by the board. The notice leaves those out.
   * @type {string[]}
   */
  switched = [];
  /** @type {Scene} */
  #extra = {};
  /** @type {(game: Game) => Scene} */
  #overlayFor = () => ({});
  /** @type {Scene} */
  #overlay = {};
  /** The game that is drawn, which is ahead of `game` while an annotation draws further moves. */
  #drawn = this.game;
  #scene = sceneOf(this.game);
  #status = "";
  #tapAgain = element("p", { class: "ttt-tap-again", role: "status" });
  #sendsLeft = SENDS_SHOWN;
  #onRefused;
  #root;
  #svg;
  #picker;

  /**
   * @param {HTMLElement} root the widget as Python's `game_html` drew it
   * @param {(move: string) => void} onMove gets legal moves only
   * @param {(move: string) => void} [onRefused] gets those that break a rule
   */
  constructor(root, onMove, onRefused) {
    this.#onRefused = onRefused;
    this.#root = root;
    this.#svg = part(root, ".ttt-figure > svg");
    this.#picker = new Picker(this.#svg, {
      kind: "cell",
      needsSecondTap: (move) => this.confirmsTaps && this.#allows(move),
      onPoint: (move, byTouch) => this.#draw(this.#allows(move) ? move : "", byTouch),
      onPick: (move) => {
        if (!this.#allows(move)) return this.#refuse(move);
        dropSecondTap();
        onMove(move);
        this.feedback.reveal();
      },
    });
    // Python draws a notice only if there are house rules. This view's own takes its place.
    root.querySelector(".ttt-house-notice")?.remove();
    part(root, ".ttt-game-state").after(this.#notice, this.#tapAgain, this.feedback.element);
  }

  /** @param {Game} game */
  show(game) {
    const isNextMove =
      "record" in this.#root.dataset &&
      `${this.game.record} ${game.lastMove}`.trim() === game.record;
    this.game = game;
    const scene = sceneOf(game);
    this.#scene = scene;
    this.#status = statusOf(game);
    const unsaid = namesIn(game.rules).filter((name) => !this.switched.includes(name));
    setText(this.#notice, noticeOf(unsaid.join(" ")));
    const legal = game.legalMoves;
    this.#picker.label((cell) =>
      legal.includes(cell) && !this.confirmsTaps
        ? describePreview(game, cell)
        : describePlace(scene, cell),
    );
    this.#picker.forgetTap();
    if (!this.#picker.hasFocus) this.#picker.moveTo(legal[legal.length >> 1]);
    this.annotate({});
    this.#root.dataset.record = game.record;
    if (!game.lastMove) this.#sendsLeft = SENDS_SHOWN;
    else if (isNextMove && !game.result && this.#sendsLeft-- > 0) {
      showSend(this.#svg, game.lastMove, pointsAt(game.lastMove));
    }
  }

  /**
   * Draw tones and strokes over the position, until it changes.
   * @param {Scene} extra
   * @param {{game?: Game, status?: string}} [beside] what to report beside the board, if `extra`
   *   draws further moves
   */
  annotate(extra, { game = this.game, status = this.#status } = {}) {
    const gameState = part(this.#root, ".ttt-game-state");
    gameState.dataset.turn = game === this.game ? this.#scene.turn : "";
    part(gameState, ".ttt-status").replaceChildren(...withNames(status));
    const scoreboard = part(gameState, "svg");
    const score = scoreboardScene(game);
    paint(scoreboard, score);
    scoreboard.setAttribute("aria-label", say("board.scoreboard", { summary: describe(score) }));
    [this.#extra, this.#drawn] = [extra, game];
    this.overlay(this.#overlayFor);
  }

  /**
   * Draw something under the annotations of this position and of every later one.
   * @param {(game: Game) => Scene} sceneFor
   */
  overlay(sceneFor) {
    this.#overlayFor = sceneFor;
    this.#overlay = sceneFor(this.#drawn);
    this.#draw();
  }

  /** Say whose turn it is in other words, until the position changes. @param {string} status */
  showStatus(status) {
    this.#status = status;
    part(this.#root, ".ttt-status").replaceChildren(...withNames(status));
  }

  get picture() {
    return this.#svg;
  }

  /** Say that something cannot be done, though the reader has done nothing wrong. @param {string} why */
  decline(why) {
    this.feedback.show(why);
    this.feedback.reveal();
  }

  /** Bring the keyboard to the board. */
  focus() {
    this.#picker.focus();
  }

  /** @param {string} move */
  #allows(move) {
    return Boolean(move) && !this.busy && !this.game.objection(move);
  }

  #draw(pointed = "", byTouch = false) {
    const scene = overlaid(this.#scene, this.#extra);
    const drawn = overlaid(overlaid(this.#scene, this.#overlay), this.#extra);
    const previewOf = this.confirmsTaps ? barePreview : preview;
    paint(this.#svg, pointed ? overlaid(drawn, previewOf(this.game, pointed)) : drawn, scene);
    setText(this.#tapAgain, byTouch ? say("board.tap_again") : "");
  }

  /** @param {string} move */
  #refuse(move) {
    if (this.busy) return this.feedback.show(this.busy);
    // A cell that the reader was asked to play stays outlined.
    const outlined = Object.entries(this.#extra.tones ?? {}).filter(([, tone]) => tone === "focus");
    this.annotate(overlaid({ tones: Object.fromEntries(outlined) }, refusal(this.game, move)));
    this.feedback.show(this.game.objection(move), "bad");
    this.#onRefused?.(move);
  }
}
