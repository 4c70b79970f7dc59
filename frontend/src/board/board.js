// Free play: a timeline of moves, its view, and the controls that move along it.

import { button, controlRow, element, part } from "../core/dom.js";
import { attempt } from "../core/errors.js";
import { say } from "../core/messages.js";
import { forTwo } from "../search/settings.js";
import { narrate } from "../ultimate/picture.js";
import { fromRecord } from "../ultimate/records.js";
import { rulesButton } from "./five-rules.js";
import { addHouseSwitches } from "./house-switches.js";
import { moveList } from "./move-list.js";
import { offer } from "./offer.js";
import { RecordBox } from "./record-box.js";
import { SavedGame } from "./saving.js";
import { slotsOf } from "./slots.js";
import { overlaySwitches } from "./switches.js";
import { continues, movesOf, snapshotOf, Timeline } from "./timeline.js";
import { GameView } from "./view.js";

/** @import { Host } from "../core/host.js" */
/** @import { Game } from "../ultimate/rules.js" */
/** @import { Settings } from "../search/settings.js" */
/** @import { Snapshot } from "./timeline.js" */
/**
 * @typedef {object} Props
 * @property {string} start
 * @property {Record<string, string>} tones
 * @property {string} [rules] the house rules that are in force at the start
 * @property {string[]} [houseSwitches] the house rules that the reader can switch
 * @property {Record<string, boolean>} [switches] the overlays
 * @property {boolean} [main]
 */
/**
 * Why the board changed.
 * - "move": the reader moved. "reply": the computer moved.
 * - "step": the reader jumped to another move of the same game.
 * - "settings": the reader chose another opponent, or other rules.
 * - "open": the page has started, or a link or Python has set the game.
 * - "load": the reader pasted a record or chose an earlier game.
 * - "review": the coach has shown a game, or given the board back.
 * - "return": the reader went back to their own game.
 * - "sync": the stored game was changed by another tab, a change of learner or an erasure.
 * @typedef {"move" | "reply" | "undo" | "redo" | "restart" | "step" | "settings"
 *   | "open" | "load" | "review" | "return" | "sync"} Cause
 */
/**
 * What something that borrows the board's picture brings with it.
 * @typedef {object} Loan
 * @property {HTMLElement} panel stands beside the picture, in place of the game's own controls
 * @property {(move: string) => void} [onMove] gets the reader's moves on the picture
 * @property {() => void} onEnd
 */

/** The causes that put another game on the board. @type {Cause[]} */
export const NEW_GAME = ["restart", "load", "open", "return", "sync"];

export class Board {
  timeline = new Timeline();
  /**
   * The opponent or the house rules, which a link and the stored game carry along with the moves.
   * @type {Settings}
   */
  settings = {};
  /** The opponent for a reader who has no stored game. @type {() => Settings} */
  freshSettings = () => ({});
  /** How many moves undo and redo go by. */
  stride = () => 1;
  /** How many of the first moves cannot be undone. */
  fixedMoves = () => 0;
  /**
   * Once the reader has made the move that was asked for, this says whether the task is done. A
   * board that asks for more, such as a finished game, replaces it.
   * @type {(game: Game, cause: Cause) => boolean}
   */
  isDone = (_, cause) => cause !== "reply";
  /** @type {((game: Game, cause: Cause) => void)[]} */
  #listeners = [];
  #host;
  #slots;
  /** @type {Loan | undefined} */
  #loan;

  /**
   * The board shows no game until `open` is called, so that listeners and controls can be added
   * first.
   * @param {HTMLElement} root
   * @param {Props} props
   * @param {Host} host
   */
  constructor(root, { start, tones, rules = "", main = false }, host) {
    this.root = root;
    this.#host = host;
    /** A page's main board is the one that its address describes. */
    this.isMain = main;
    this.start = fromRecord(start, rules);
    const inKernel = () => fromRecord(host.get("record") ?? start, host.get("rules") ?? rules);
    const first = host.notebook ? inKernel() : this.start;
    this.timeline.load(first.moves, first.rules);
    this.settings = forTwo(first.rules);
    this.view = new GameView(
      root,
      (move) => (this.#loan ? this.#loan.onMove?.(move) : this.play(move)),
      (move) =>
        this.game.record === start && move in tones && root.toggleAttribute("data-moved", true),
    );
    this.controls = this.#makeControls();

    this.#slots = slotsOf(this, host);
    const summary = element("summary", {}, say("board.tools"));
    const box = new RecordBox(this, this.#slots.typed, host);
    this.tools = element("details", {}, summary, moveList(this), box.element);
    this.tools.open = box.hasDraft;
    part(root, ".ttt-side").append(this.controls, this.tools);

    // The author may highlight moves for the reader to try. `data-moved` says that one was tried.
    const asked = this.start.legalMoves.filter((move) => move in tones);
    this.onChange((game, cause) => {
      if (game.record === start) this.view.annotate({ tones });
      const hasMoved = hasDoneAsAsked(game, this.start, asked);
      if (hasMoved && this.isDone(game, cause)) root.dataset.moved = "";
      else if (cause === "sync") delete root.dataset.moved;
      const isAstray =
        asked.length && game.record !== start && !hasMoved && !("moved" in root.dataset);
      if (isAstray && !host.notebook) {
        this.view.feedback.show(`${narrate(game)} ${say("board.astray")}`.trim());
      }
      host.set("record", game.record);
      host.set("rules", game.rules);
    });
    // The record and the rules arrive one at a time, and in between the record may be illegal.
    for (const trait of ["record", "rules"])
      host.watch(trait, () => this.#follow(attempt(inKernel)));
  }

  /** Show the game that Python has set. @param {Game} [game] */
  #follow(game) {
    const shown = this.game;
    if (!game) return;
    // A record with one move more or fewer continues the same game, as when Python plays a side.
    const shortened = (/** @type {Game} */ { moves }) => moves.slice(0, -1).join(" ");
    if (game.rules !== shown.rules) this.show(snapshotOf(game, forTwo(game.rules)), "open");
    else if (game.record === shown.record) return;
    else if (shortened(game) === shown.record) this.play(game.lastMove);
    else if (shortened(shown) === game.record) this.goTo(game.moves.length, "undo");
    else this.show(snapshotOf(game, this.settings), "open");
  }

  get game() {
    return this.timeline.game;
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const { line, at } = this.timeline;
    return { line: line.join(" "), at, settings: this.settings };
  }

  /** Whether the moves on show are those of the reader's stored game. */
  get showsOwnMoves() {
    return this.#slots.current.read()?.line === this.snapshot.line;
  }

  /** Show the game that the kernel, the address or the storage holds. */
  open() {
    return new SavedGame(this, this.#slots, this.#host);
  }

  /** @param {string} move a legal one @param {Cause} [cause] */
  play(move, cause = "move") {
    this.timeline.play(move);
    this.changed(cause);
  }

  /** @param {number} at how many moves to show @param {Cause} [cause] */
  goTo(at, cause = "step") {
    this.timeline.goTo(at);
    this.changed(cause);
  }

  /** Put another game on the board. @param {Snapshot} snapshot @param {Cause} cause */
  show({ line, at, settings }, cause) {
    this.settings = settings;
    this.timeline.load(movesOf(line), settings.rules);
    this.goTo(at, cause);
  }

  /** @param {(game: Game, cause: Cause) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Redraw, and tell the listeners. @param {Cause} cause */
  changed(cause) {
    const { game } = this;
    this.#endLoan();
    this.view.show(game);
    this.view.feedback.show(narrate(game));
    for (const listener of this.#listeners) listener(game, cause);
  }

  /**
   * Let something else show its own positions in `view`. The game stays as it is, and comes back
   * with its next change.
   * @param {Loan} loan
   */
  lend(loan) {
    this.#endLoan();
    this.#loan = loan;
    this.root.dataset.lent = "";
    this.view.feedback.show("");
    this.view.feedback.element.before(loan.panel);
  }

  get isLent() {
    return Boolean(this.#loan);
  }

  #endLoan() {
    const loan = this.#loan;
    if (!loan) return;
    this.#loan = undefined;
    delete this.root.dataset.lent;
    loan.panel.remove();
    loan.onEnd();
  }

  #makeControls() {
    const { timeline } = this;
    const undo = button("undo", say("board.undo"), () =>
      this.goTo(timeline.at - this.stride(), "undo"),
    );
    const redo = button("redo", say("board.redo"), () =>
      this.goTo(timeline.at + this.stride(), "redo"),
    );
    const restart = button("restart", say("board.restart"), () => {
      // The house rules stay as the reader has set them, unless they forbid the starting position.
      if (!attempt(() => fromRecord(this.start.record, this.game.rules)))
        return this.show(snapshotOf(this.start, forTwo(this.start.rules)), "restart");
      timeline.follow(this.start.moves);
      this.changed("restart");
    });
    this.onChange((game) => {
      offer(undo, timeline.at > this.fixedMoves());
      offer(redo, timeline.at < timeline.line.length);
      offer(restart, game.record !== this.start.record);
    });
    return controlRow(
      rulesButton(() => this.game.rules),
      undo,
      restart,
      redo,
    );
  }
}

/**
 * Whether the reader has done what the board asks for. On a finished game, that is stepping back.
 * Otherwise it is making a move, which must be one of the `asked` moves if there are any. The
 * chapter's text about the board stays folded until then.
 * @param {Game} game
 * @param {Game} start
 * @param {string[]} asked
 */
function hasDoneAsAsked(game, start, asked) {
  if (start.result) return game.record !== start.record;
  const move = game.record.startsWith(start.record) && game.moves[start.moves.length];
  return move && (!asked.length || asked.includes(move));
}

/** @param {HTMLElement} root @param {Props} props @param {Host} host */
export function mountBoard(root, props, host) {
  const board = new Board(root, props, host);
  // A caption sets a task in the author's position, so Undo stops there. A finished game is there to
  // be wound back.
  const { start, timeline } = board;
  if (root.querySelector(".ttt-caption") && !start.result) {
    board.fixedMoves = () =>
      continues(timeline.line.join(" "), start.record) ? start.moves.length : 0;
  }
  // In a chapter an empty board is for a first move, so its record waits until there is one.
  board.tools.hidden = !host.notebook && !board.tools.open;
  board.onChange(() => {
    if (timeline.line.length) board.tools.hidden = false;
  });
  if (props.switches) board.controls.after(overlaySwitches(board.view, props.switches));
  if (props.houseSwitches) {
    addHouseSwitches(board, props.houseSwitches);
    board.isDone = ({ rules }) => rules !== start.rules;
    // After the move that was asked for, the reader has yet to try it the other way.
    board.onChange(({ rules, lastMove }, cause) => {
      const isAsked = lastMove in props.tones || !Object.keys(props.tones).length;
      if (cause !== "move" || !isAsked || rules !== start.rules || "moved" in root.dataset) return;
      board.view.feedback.element.append(` ${say("house.now_switch")}`);
    });
  }
  board.open();
}
