// Between games: how the learner has done against the computer, and which level to play next.

import { button, element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { Saved } from "../learner/progress.js";
import { levelName } from "./choices.js";
import { afterMove, isResults, NO_RESULTS, suggestion } from "./results.js";

/** @import { Board } from "../board/board.js" */
/** @import { Results } from "./results.js" */

const ADVICE_KEYS = {
  up: "play.advice_up",
  top: "play.advice_top",
  down: "play.advice_down",
  bottom: "play.advice_bottom",
  stay: "play.advice_stay",
};

/**
 * A card with the learner's results and the level to try next. It also stores the result of each
 * game.
 * @param {Board} board
 * @param {AbortSignal} signal
 */
export function nextGameCard(board, signal) {
  const saved = new Saved("results", isResults);
  /** @returns {Results} */
  const read = () => saved.read() ?? NO_RESULTS;
  let suggested = "";

  const tally = element("p", { class: "ttt-quiet" });
  const words = element("p");
  const start = button("next-game", "", () => {
    const settings = { computer: board.settings.computer ?? "O", level: suggested };
    board.show({ line: "", at: 0, settings }, "restart");
    board.view.focus();
    board.root.scrollIntoView({ block: "start" });
  });
  start.classList.add("ttt-primary");
  const card = element("div", { class: "ttt-next-game" }, tally, words, start);

  const show = () => {
    const { levels, latest } = read();
    const { game, settings } = board;
    const isEmpty = game.moves.length === 0;
    card.hidden = !latest || !(isEmpty || (game.result && settings.level === latest));
    if (!latest || card.hidden) return;
    const games = levels[latest];
    const [wins, draws, losses] = [..."WDL"].map((outcome) => games.split(outcome).length - 1);
    const { advice, next } = suggestion(latest, games);
    suggested = next;
    // The card has nothing to add if the new game is already at the suggested level.
    if (isEmpty && settings.level === next) card.hidden = true;
    tally.textContent = say("play.tally", { level: levelName(latest), wins, draws, losses });
    words.textContent = say(ADVICE_KEYS[advice]);
    start.textContent = say("play.next_game", { level: levelName(next) });
  };

  board.onChange((game, cause) => {
    if (cause === "move" || cause === "reply") {
      const before = read();
      const after = afterMove(before, game, board.settings);
      if (after !== before) saved.write(after);
    }
    show();
  });
  saved.watch(show, signal);
  return card;
}
