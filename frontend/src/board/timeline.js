// The moves of a game, and how far along them the board is.

import { Game } from "../ultimate/rules.js";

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

  /** Undone moves are kept for as long as play follows them. @param {string} move */
  play(move) {
    if (this.line[this.at] !== move)
      this.#games.splice(this.at + 1, Infinity, this.game.play(move));
    this.at += 1;
  }

  /** @param {Game} game */
  load(game) {
    this.at = 0;
    for (const move of game.moves) this.play(move);
  }
}
