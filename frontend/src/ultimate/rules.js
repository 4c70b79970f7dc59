// The five rules: a mirror of ttt/ultimate/rules.py, which tests hold equal to it.

import { listed, say } from "../core/messages.js";
import {
  BLOCKS,
  blockAt,
  EMPTY_GRID,
  freePlaces,
  marked,
  opponentOf,
  outcome,
  placeOf,
  pointsAt,
  winningLine,
} from "./geometry.js";

/** A game so far. It never changes: `play` gives a new one. */
export class Game {
  /** @type {readonly string[]} */
  moves = [];
  /** Each block's nine cells, by letter. */
  grids = Object.fromEntries(BLOCKS.map((block) => [block, EMPTY_GRID]));
  scoreboard = EMPTY_GRID;
  turn = "X";
  /** @type {string | null} */
  result = null;

  /** The game after a legal move; ask `objection` first. @param {string} move */
  play(move) {
    const game = new Game();
    const block = move[0];
    game.moves = [...this.moves, move];
    game.turn = opponentOf(this.turn);
    game.grids = { ...this.grids, [block]: marked(this.grids[block], Number(move[1]), this.turn) };
    const owner = game.owner(block) ?? ".";
    game.scoreboard = marked(this.scoreboard, placeOf(block), owner === "draw" ? "=" : owner);
    game.result = outcome(game.scoreboard);
    return game;
  }

  /** Why a move is refused, or "" if it is legal. @param {string} move */
  objection(move) {
    if (this.result === "draw") return say("rules.game_drawn");
    if (this.result) return say("rules.game_won", { winner: this.result });
    const [block, player, target] = [move[0], this.turn, this.forcedBlock];
    if (target && block !== target) {
      const sent = { opponent: opponentOf(player), cell: placeOf(target), target };
      return say("rules.wrong_block", { player, move, block, ...sent });
    }
    const owner = this.owner(block);
    if (!owner && this.grids[block][Number(move[1]) - 1] === ".") return "";
    const allowed = listed(this.allowedBlocks, "or");
    if (owner === "draw") return say("rules.full_block", { player, block, allowed });
    if (owner) return say("rules.won_block", { player, owner, block, allowed });
    return say("rules.taken", { player, move, allowed });
  }

  /** @param {string} block */
  owner(block) {
    return outcome(this.grids[block]);
  }

  get record() {
    return this.moves.join(" ");
  }

  get lastMove() {
    return this.moves[this.moves.length - 1] ?? "";
  }

  get forcedBlock() {
    if (!this.lastMove || this.result) return null;
    return this.owner(pointsAt(this.lastMove)) ? null : pointsAt(this.lastMove);
  }

  get allowedBlocks() {
    if (this.result) return [];
    return this.forcedBlock ? [this.forcedBlock] : freePlaces(this.scoreboard).map(blockAt);
  }

  get legalMoves() {
    return this.allowedBlocks.flatMap((block) =>
      freePlaces(this.grids[block]).map((cell) => block + cell),
    );
  }

  get winningLine() {
    return winningLine(this.scoreboard)?.map(blockAt) ?? null;
  }
}
