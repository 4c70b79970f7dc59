// The five rules: a mirror of ttt/ultimate/rules.py, which tests hold equal to it.

import { listed, say } from "../core/messages.js";
import {
  BLOCKS,
  blockAt,
  EMPTY_GRID,
  freePlaces,
  lineOf,
  marked,
  opponentOf,
  outcome,
  placeOf,
  pointsAt,
} from "./geometry.js";
import { DRAWN_BLOCKS_COUNT, MOST_BLOCKS_WINS, PLAY_IN_WON_BLOCKS } from "./house.js";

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

  /** Whether the last move won its block, or drew it. */
  hasDecidedBlock = false;

  /** @param {string} rules the house rules that are in force */
  constructor(rules = "") {
    this.rules = rules;
  }

  /** Whether a house rule is in force. @param {string} name */
  has(name) {
    return this.rules.includes(name);
  }

  /** The game after a legal move; ask `objection` first. @param {string} move */
  play(move) {
    const game = new Game(this.rules);
    const block = move[0];
    game.moves = [...this.moves, move];
    game.turn = opponentOf(this.turn);
    game.grids = { ...this.grids, [block]: marked(this.grids[block], Number(move[1]), this.turn) };
    const owner = this.owner(block) ?? outcome(game.grids[block]) ?? ".";
    game.scoreboard = marked(this.scoreboard, placeOf(block), owner === "draw" ? "=" : owner);
    game.hasDecidedBlock = game.scoreboard !== this.scoreboard;
    if (owner !== ".") game.result = game.#judge();
    return game;
  }

  /** Rule 5, with the two house rules that change it. */
  #judge() {
    const winners = [..."XO"].filter((player) => this.lineOf(player));
    if (winners.length) return winners.length > 1 ? "draw" : winners[0];
    if (!BLOCKS.every((block) => this.isClosed(block))) return null;
    const lead = this.has(MOST_BLOCKS_WINS) ? this.blockCount("X") - this.blockCount("O") : 0;
    return lead > 0 ? "X" : lead < 0 ? "O" : "draw";
  }

  /** Why a move is refused, or "" if it is legal. @param {string} move */
  objection(move) {
    if (this.result === "draw") return say("rules.game_drawn");
    if (this.result) return say("rules.game_won", { winner: this.result });
    const [block, player, target] = [move[0], this.turn, this.forcedBlock];
    if (target && block !== target) {
      const sent = { opponent: opponentOf(player), cell: placeOf(target), target };
      const why = say("rules.wrong_block", { player, move, block, ...sent });
      return this.owner(target) ? `${why} ${say("house.still_open", { block: target })}` : why;
    }
    const owner = this.isClosed(block) && this.owner(block);
    if (!owner && this.grids[block][Number(move[1]) - 1] === ".") return "";
    const allowed = listed(this.allowedBlocks, "or");
    if (!owner) return say("rules.taken", { player, move, allowed });
    const isFull = owner === "draw" || this.has(PLAY_IN_WON_BLOCKS);
    return say(isFull ? "rules.full_block" : "rules.won_block", { player, owner, block, allowed });
  }

  /** "X", "O", "draw", or null while the block is undecided. @param {string} block */
  owner(block) {
    const sign = this.scoreboard[placeOf(block) - 1];
    return sign === "." ? null : sign === "=" ? "draw" : sign;
  }

  /** @param {string} block */
  isClosed(block) {
    if (this.has(PLAY_IN_WON_BLOCKS)) return !this.grids[block].includes(".");
    return Boolean(this.owner(block));
  }

  /** How many blocks a player has won. @param {string} player */
  blockCount(player) {
    return this.scoreboard.split(player).length - 1;
  }

  /** A player's line of blocks, if they have one. @param {string} player */
  lineOf(player) {
    return lineOf(this.scoreboard, player, this.has(DRAWN_BLOCKS_COUNT))?.map(blockAt);
  }

  get record() {
    return this.moves.join(" ");
  }

  get lastMove() {
    return this.moves[this.moves.length - 1] ?? "";
  }

  get forcedBlock() {
    if (!this.lastMove || this.result) return null;
    return this.isClosed(pointsAt(this.lastMove)) ? null : pointsAt(this.lastMove);
  }

  get allowedBlocks() {
    if (this.result) return [];
    return this.forcedBlock ? [this.forcedBlock] : BLOCKS.filter((block) => !this.isClosed(block));
  }

  get legalMoves() {
    return this.allowedBlocks.flatMap((block) =>
      freePlaces(this.grids[block]).map((cell) => block + cell),
    );
  }

  get winningLine() {
    return (this.result && this.result !== "draw" && this.lineOf(this.result)) || null;
  }
}
