// Storing the reader's own game. A game from a link, a pasted record, a review or the list of
// earlier games is only shown. It becomes the reader's own once they move in it, and the game that
// it replaces goes to the list of earlier games.

import { button, controlRow, element, enable } from "../core/dom.js";
import { say } from "../core/messages.js";
import { readSettings } from "../search/settings.js";
import { followAddress } from "./address.js";
import { ONE_TURN, withSetAside } from "./earlier-games.js";
import { continues, isSameGame, lengthOf } from "./timeline.js";

/** @import { Host } from "../core/host.js" */
/** @import { Board, Cause } from "./board.js" */
/** @import { Snapshot } from "./timeline.js" */
/** @import { Slots } from "./slots.js" */

/** The causes that only show a game, and store nothing. @type {Cause[]} */
const SHOWING = ["open", "load", "review", "return", "sync"];

export class SavedGame {
  #board;
  #current;
  #earlier;
  /** What the board shows to a reader with no game. */
  #fresh;
  /** Whether the game on show is the stored one. */
  #isOwn = true;
  /**
   * Whether the game on show came from a link or a pasted record. Such a game stays on show when
   * the learner changes.
   */
  #isForeign = false;
  /** @type {Cause} */
  #lastCause = "open";
  /** What was on show before the latest change. */
  #lastShown;
  /** The earlier games, the latest first. @type {Snapshot[]} */
  #games = [];
  /** How many of the earlier games the reader has gone back through. */
  #depth = 0;
  #previous = button("previous-game", say("board.previous_game"), () => this.#showEarlier());
  #notice = element(
    "div",
    { class: "ttt-saved-notice" },
    element("p", {}, say("board.not_saved")),
    button("my-game", say("board.my_game"), () => {
      this.#board.show(this.#own, "return");
      this.#board.view.focus();
    }),
  );

  /**
   * Opens the board on the game that the address or the storage holds.
   * @param {Board} board
   * @param {Slots} slots
   * @param {Host} host
   */
  constructor(board, { current, earlier }, host) {
    this.#board = board;
    this.#fresh = this.#lastShown = board.snapshot;
    this.#current = current;
    this.#earlier = earlier;
    this.#readEarlier();
    board.tools.before(this.#notice);
    if (board.isMain) board.controls.append(this.#previous);
    else board.tools.append(controlRow(this.#previous));

    board.onChange((_, cause) => this.#onChange(cause));
    current.watch(() => this.sync(), host.signal);
    if (board.isMain && !host.notebook) followAddress(board, this.#own, host.signal);
    else board.show(this.#own, "open");
  }

  /** Show the reader's own game afresh, unless they are looking at someone else's. */
  sync() {
    this.#readEarlier();
    if (this.#isForeign) this.#showControls();
    else this.#board.show(this.#own, "sync");
  }

  /** @returns {Snapshot} */
  get #own() {
    const saved = this.#current.read();
    if (!saved && this.#fresh.settings.rules) return this.#fresh;
    if (!saved) return { ...this.#fresh, settings: this.#board.freshSettings() };
    return { line: saved.line, at: saved.at, settings: readSettings(saved.settings) };
  }

  /** @param {Cause} cause */
  #onChange(cause) {
    const [shown, own] = [this.#board.snapshot, this.#own];
    // Switching a house rule may cut a game short. The whole game is kept, even if it is a friend's.
    if (cause === "settings" && !continues(shown.line, this.#lastShown.line))
      this.#setAside(this.#lastShown, shown);
    // A game pasted into the main board survives a reload in the address. Other boards have no
    // address, so they store it, unless that would replace a game of the reader's.
    if (cause === "load" && !this.#board.isMain && own.line === this.#fresh.line) {
      this.#isOwn = true;
      this.#current.write(shown);
    } else if (SHOWING.includes(cause)) {
      this.#isOwn = isSameGame(shown, own);
      if (cause !== "review") this.#isForeign = !this.#games.some((old) => isSameGame(old, shown));
    } else if (this.#isOwn || cause === "move") {
      if (!continues(shown.line, own.line) && !this.#isTakingBack(own)) this.#setAside(own, shown);
      this.#isOwn = true;
      this.#current.write(shown);
    }
    if (this.#isOwn) [this.#isForeign, this.#depth] = [false, 0];
    [this.#lastCause, this.#lastShown] = [cause, shown];
    this.#showControls(own);
  }

  /** Taking back one turn does not leave an earlier game behind. @param {Snapshot} own */
  #isTakingBack({ line, at }) {
    return this.#isOwn && this.#lastCause === "undo" && lengthOf(line) - at <= ONE_TURN;
  }

  /**
   * Add a game to the earlier games, because `next` is about to replace it.
   * @param {Snapshot} own
   * @param {Snapshot} next
   */
  #setAside(own, next) {
    if (own.line === this.#fresh.line) return;
    this.#readEarlier();
    this.#games = withSetAside(this.#games, own, next);
    this.#earlier.write({ games: this.#games });
  }

  #readEarlier() {
    this.#games = this.#earlier.read()?.games ?? [];
  }

  #showEarlier() {
    this.#board.show(this.#games[this.#depth++], "load");
  }

  #showControls(own = this.#own) {
    this.#notice.hidden = this.#isOwn || own.line === this.#fresh.line;
    this.#previous.hidden = !this.#games.length;
    enable(this.#previous, this.#depth < this.#games.length);
  }
}
