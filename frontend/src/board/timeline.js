// The moves of a game, and how far along them the board is.

import { Game } from "../ultimate/rules.js";

/** @import { Settings } from "../search/settings.js" */
/**
 * A game as a link or the storage holds it.
 * @typedef {object} Snapshot
 * @property {string} line the record of every move, including those that are undone
 * @property {number} at how many of them are on the board
 * @property {Settings} settings
 */

/** @param {string} line */
export const movesOf = (line) => (line ? line.split(" ") : []);

/** @param {string} line */
export const lengthOf = (line) => movesOf(line).length;

/**
 * Whether a line has all the moves of another, and perhaps more.
 * @param {string} line
 * @param {string} start
 */
export const continues = (line, start) => line.startsWith(start);

/**
 * A game with its last move on the board.
 * @param {Game} game
 * @param {Settings} settings
 * @returns {Snapshot}
 */
export const snapshotOf = (game, settings) => ({
  line: game.record,
  at: game.moves.length,
  settings,
});

/**
 * Whether two snapshots have the same moves and settings, however many of the moves are undone.
 * @param {Snapshot} a
 * @param {Snapshot} b
 */
export const isSameGame = (a, b) =>
  a.line === b.line &&
  a.settings.computer === b.settings.computer &&
  a.settings.level === b.settings.level &&
  a.settings.rules === b.settings.rules;

export class Timeline {
  /** The game after no move, one move, and so on. */
  #games = [new Game()];
  at = 0;

  get game() {
    return this.#games[this.at];
  }

  /** Every move, including those that are undone and can be redone. */
  get line() {
    return this.#games[this.#games.length - 1].moves;
  }

  /** @param {number} at */
  goTo(at) {
    this.at = Math.max(0, Math.min(at, this.line.length));
  }

  /**
   * Make a move. If it is the next undone move, the rest can still be redone. Any other move drops
   * them.
   * @param {string} move
   */
  play(move) {
    if (this.line[this.at] !== move)
      this.#games.splice(this.at + 1, Infinity, this.game.play(move));
    this.at += 1;
  }

  /** Play these moves from the empty board. @param {readonly string[]} moves */
  follow(moves) {
    this.at = 0;
    for (const move of moves) this.play(move);
  }

  /** Hold these moves and no others, under these house rules. @param {readonly string[]} moves */
  load(moves, rules = "") {
    if (rules !== this.game.rules) this.#games = [new Game(rules)];
    this.follow(moves);
    this.#games.length = this.at + 1;
  }
}
