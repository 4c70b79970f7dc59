// The computer's turns: when it moves, when it waits, and how undo steps over it.

import { button, enable, part, setAttribute } from "../core/dom.js";
import { say } from "../core/messages.js";
import { opponentOf } from "../ultimate/geometry.js";
import { narrate } from "../ultimate/picture.js";

/** @import { Board } from "../board/board.js" */
/** @import { Engine } from "../search/engine.js" */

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
  const resume = button("resume", say("play.resume"), () => {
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

  board.onChange((game, cause) => {
    engine.cancel("reply");
    clearTimeout(timer);
    const { computer } = board.settings;
    const itsTurn = !game.result && game.turn === computer;
    // A reader who is looking back through the game must not lose the rest of it to a new move.
    const browsing = timeline.at < timeline.line.length && !PLAYING.includes(cause);
    // After a "sync" the game is being played in another tab, and the computer replies there.
    const thinking = itsTurn && !browsing && cause !== "sync";

    view.busy = itsTurn ? say(thinking ? "play.wait" : "play.paused") : "";
    resume.hidden = !itsTurn || thinking;
    setAttribute(root, "data-thinking", thinking);
    const readersFirstTurn = given() + Number(computer === "XO"[given() % 2]);
    enable(part(root, "[data-action=undo]"), timeline.at > readersFirstTurn);
    if (cause === "move" && computer && game.result === opponentOf(computer)) {
      view.feedback.show(`${say("play.you_won")}\n${narrate(game)}`, "good");
    }
    if (!thinking) return;
    part(root, ".ttt-status").textContent = say("play.thinking", { player: game.turn });
    think();
  });
}
