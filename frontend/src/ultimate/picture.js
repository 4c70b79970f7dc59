// A game as a scene and in words: a mirror of ttt/ultimate/picture.py.

import { listed, say } from "../core/messages.js";
import { overlaid } from "../picture/scene.js";
import { BLOCKS, blockAt, lineOf, opponentOf, PLACES, pointsAt } from "./geometry.js";
import { DRAWN_BLOCKS_COUNT, MOST_BLOCKS_WINS } from "./house.js";

/** @import { Scene } from "../picture/scene.js" */
/** @import { Game } from "./rules.js" */

/**
 * @param {string} grid
 * @param {(place: number) => string} name
 * @param {string[]} players those whose line is struck through, if they have one
 * @returns {Required<Pick<Scene, "marks" | "strokes">>}
 */
function gridScene(grid, name, players, drawnCount = false) {
  const taken = PLACES.filter((place) => grid[place - 1] !== ".");
  return {
    marks: Object.fromEntries(taken.map((place) => [name(place), grid[place - 1]])),
    strokes: players.flatMap((player) => {
      const line = lineOf(grid, player, drawnCount);
      return line ? [[player, name(line[0]), name(line[2])]] : [];
    }),
  };
}

/** @param {Game} game */
export const scoreboardScene = (game) =>
  gridScene(game.scoreboard, blockAt, [..."XO"], game.has(DRAWN_BLOCKS_COUNT));

/** @param {Game} game @returns {Scene} */
export function sceneOf(game) {
  const parts = BLOCKS.map((block) =>
    gridScene(game.grids[block], (cell) => block + cell, [game.owner(block) ?? ""]),
  );
  parts.push(scoreboardScene(game));
  const unclosed = BLOCKS.filter((block) => game.owner(block) && !game.isClosed(block));
  return {
    marks: Object.assign({}, ...parts.map((part) => part.marks)),
    open: game.allowedBlocks,
    turn: game.result ? "" : game.turn,
    last: game.lastMove,
    strokes: parts.flatMap((part) => part.strokes),
    ...(unclosed.length > 0 && !game.result && { unclosed }),
  };
}

/** Whose turn it is and where they may play, or how the game ended. @param {Game} game */
export function statusOf(game) {
  const { result, turn: player, forcedBlock: block, winningLine: line } = game;
  if (result === "draw") return say(game.lineOf("X") ? "house.both_lines" : "board.drawn");
  if (result && line) return say("board.won", { winner: result, line: listed(line) });
  if (result) {
    const [more, fewer] = [game.blockCount(result), game.blockCount(opponentOf(result))];
    return say("house.won_by_count", { winner: result, more, fewer });
  }
  if (block) return say("board.forced", { player, block });
  return say(game.lastMove ? "board.free" : "board.opening", { player });
}

/** What the last move did, and where it sends the opponent. @param {Game} game */
export function narrate(game) {
  const move = game.lastMove;
  if (!move) return "";
  const [[block, cell], target] = [move, pointsAt(move)];
  const names = { move, block, cell, target, player: opponentOf(game.turn), next: game.turn };
  const did = say(whatItDid(game), { ...names, owner: game.owner(block) ?? "" });
  // The status line gives the result, so this explains it. A screen reader announces only this.
  if (game.result) return `${did} ${whyItEnded(game)}`;
  if (!game.forcedBlock) return `${did} ${say("board.frees", names)}`;
  return `${did} ${say(game.owner(target) ? "house.sends" : "board.sends", names)}`;
}

/** The key of the message about the last move and its own block. @param {Game} game */
function whatItDid(game) {
  const owner = game.owner(game.lastMove[0]);
  if (!owner) return "board.played";
  if (!game.hasDecidedBlock) return "house.played";
  if (owner !== "draw") return "board.took";
  return game.has(DRAWN_BLOCKS_COUNT) ? "house.filled" : "board.filled";
}

/** @param {Game} game */
function whyItEnded(game) {
  if (game.winningLine) return say("board.ends");
  if (game.lineOf("X")) return say("house.ends_with_both");
  if (!game.has(MOST_BLOCKS_WINS)) return say("board.runs_out");
  return say("house.counted", { x: game.blockCount("X"), o: game.blockCount("O") });
}

/**
 * A faint mark, and an arrow to the block that it points at. It tells nothing of what the move does.
 * @param {Game} game
 * @param {string} move
 * @returns {Scene}
 */
export const barePreview = (game, move) => ({
  marks: { [move]: game.turn },
  tones: { [move]: "ghost" },
  strokes: [["arrow", move, pointsAt(move)]],
});

/**
 * The preview of a legal move: a faint mark, and where it would send the opponent.
 * @param {Game} game
 * @param {string} move
 * @returns {Scene}
 */
export function preview(game, move) {
  const after = game.play(move);
  const tones = Object.fromEntries(after.allowedBlocks.map((block) => [block, "focus"]));
  return { ...overlaid(barePreview(game, move), { tones }), ...(after.result && { strokes: [] }) };
}

/**
 * What `preview` draws, in words.
 * @param {Game} game
 * @param {string} move
 */
export function describePreview(game, move) {
  const { result, forcedBlock, turn } = game.play(move);
  const key = result ? "board.would_end" : forcedBlock ? "board.would_send" : "board.would_free";
  return say(key, { move, next: turn, target: pointsAt(move) });
}

/**
 * The marks that show why a move is refused.
 * @param {Game} game
 * @param {string} move
 * @returns {Scene}
 */
export function refusal(game, move) {
  const target = game.forcedBlock;
  const astray = target && target !== move[0];
  return { tones: { [move]: "bad" }, strokes: astray ? [["arrow", game.lastMove, target]] : [] };
}
