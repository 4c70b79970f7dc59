// A game as a scene and in words: a mirror of ttt/ultimate/picture.py.

import { listed, say } from "../core/messages.js";
import { BLOCKS, blockAt, opponentOf, PLACES, pointsAt, winningLine } from "./geometry.js";

/** @import { Scene } from "../picture/scene.js" */
/** @import { Game } from "./rules.js" */

/**
 * @param {string} grid
 * @param {(place: number) => string} name
 * @returns {Required<Pick<Scene, "marks" | "strokes">>}
 */
function gridScene(grid, name) {
  const line = winningLine(grid);
  const taken = PLACES.filter((place) => grid[place - 1] !== ".");
  return {
    marks: Object.fromEntries(taken.map((place) => [name(place), grid[place - 1]])),
    strokes: line ? [[grid[line[0] - 1], name(line[0]), name(line[2])]] : [],
  };
}

/** @param {Game} game */
export const scoreboardScene = (game) => gridScene(game.scoreboard, blockAt);

/** @param {Game} game @returns {Scene} */
export function sceneOf(game) {
  const parts = BLOCKS.map((block) => gridScene(game.grids[block], (cell) => block + cell));
  parts.push(scoreboardScene(game));
  return {
    marks: Object.assign({}, ...parts.map((part) => part.marks)),
    open: game.allowedBlocks,
    turn: game.result ? "" : game.turn,
    last: game.lastMove,
    strokes: parts.flatMap((part) => part.strokes),
  };
}

/** Whose turn it is and where they may play, or how the game ended. @param {Game} game */
export function statusOf(game) {
  const { result, turn: player, forcedBlock: block } = game;
  if (result === "draw") return say("board.drawn");
  if (result) return say("board.won", { winner: result, line: listed(game.winningLine ?? []) });
  if (block) return say("board.forced", { player, block });
  return say(game.lastMove ? "board.free" : "board.opening", { player });
}

/** What the last move did, and where it sends the opponent. @param {Game} game */
export function narrate(game) {
  const move = game.lastMove;
  if (!move) return "";
  const [block, cell] = move;
  const names = { move, block, cell, player: opponentOf(game.turn), next: game.turn };
  const owner = game.owner(block);
  const closes = owner === "draw" ? "board.filled" : "board.took";
  const did = say(owner ? closes : "board.played", names);
  // The status line gives the result, so this explains it. A screen reader announces only this.
  if (game.result) return `${did} ${say(game.winningLine ? "board.ends" : "board.runs_out")}`;
  const sends = game.forcedBlock ? "board.sends" : "board.frees";
  return `${did} ${say(sends, { ...names, target: pointsAt(move) })}`;
}

/**
 * The preview of a legal move: a faint mark, and where it would send the opponent.
 * @param {Game} game
 * @param {string} move
 * @returns {Scene}
 */
export function preview(game, move) {
  const after = game.play(move);
  return {
    marks: { [move]: game.turn },
    tones: { [move]: "ghost", ...Object.fromEntries(after.allowedBlocks.map((b) => [b, "focus"])) },
    strokes: after.result ? [] : [["arrow", move, pointsAt(move)]],
  };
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
