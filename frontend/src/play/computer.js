// The computer's turns: when it moves, when it waits, and how undo steps over it.

import { button, setAttribute } from "../core/dom.js";
import { listed, say } from "../core/messages.js";
import { opponentAt } from "./opponents.js";

/** @import { Board } from "../board/board.js" */
/** @import { Engine } from "../search/engine.js" */
/** @import { Game } from "../ultimate/rules.js" */

/** The computer waits this long, so that the reader sees their own move before the reply. */
const LEAST_MILLISECONDS = 500;
/** The causes after which the computer moves even if the game has undone moves. */
const PLAYING = ["move", "redo", "restart", "settings"];

/**
 * @param {Board} board
 * @param {Engine} engine
 * @param {() => number} given how many moves cannot be undone
 * @param {AbortSignal} signal
 */
export function addComputer(board, engine, given, signal) {
  const { root, timeline, view } = board;
  const resume = button("resume", "", () => {
    board.changed("settings");
    view.focus();
  });
  resume.classList.add("ttt-primary");
  board.controls.append(resume);
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  const think = async () => {
    const { moves } = board.game;
    const due = performance.now() + LEAST_MILLISECONDS;
    const seed = Math.floor(Math.random() * 2 ** 31);
    const move = await engine.ask("reply", { moves, level: Number(board.settings.level), seed });
    if (move) timer = setTimeout(() => board.play(move, "reply"), due - performance.now());
  };

  // Undo and redo stop at the reader's turns.
  board.stride = () =>
    board.settings.computer && board.game.turn !== board.settings.computer ? 2 : 1;
  board.fixedMoves = () => given() + Number(board.settings.computer === "XO"[given() % 2]);

  board.onChange((game, cause) => {
    engine.cancel("reply");
    clearTimeout(timer);
    const { computer, level } = board.settings;
    const itsTurn = !game.result && game.turn === computer;
    // A reader who is looking back through the game must not lose the rest of it to a new move.
    const browsing = timeline.at < timeline.line.length && !PLAYING.includes(cause);
    // After a "sync" the game is being played in another tab, and the computer replies there.
    const thinking = itsTurn && !browsing && cause !== "sync";

    const names = level ? opponentAt(level).names : {};
    view.busy = itsTurn ? say(thinking ? "play.wait" : "play.paused", names) : "";
    resume.hidden = !itsTurn || thinking;
    if (itsTurn) resume.textContent = say("play.resume", names);
    setAttribute(root, "data-thinking", thinking);
    if (itsTurn) view.showStatus(say(thinking ? "play.thinking" : "play.its_turn", names));
    else if (computer && !game.result) view.showStatus(yourTurn(game));
    else if (game.winningLine && game.result === computer) {
      view.showStatus(say("play.it_won", { ...names, line: listed(game.winningLine) }));
    }
    if (thinking) think();
  });
}

/** Whom the reader plays as, and where they may move. @param {Game} game */
function yourTurn({ turn: player, forcedBlock: block, lastMove }) {
  if (block) return say("play.your_block", { player, block });
  return say(lastMove ? "play.your_choice" : "play.your_opening", { player });
}
