// A hint: the search's move, drawn on the board, with its reason.

import { button, enable, part } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { pointsAt } from "../ultimate/geometry.js";
import { describeWorth, whyGood } from "./reasons.js";

/** @import { Board } from "../board/board.js" */
/** @import { Engine } from "../search/engine.js" */

// The search normally ends at the count, so asking twice gives the same hint. The time limit is for
// slow devices.
const BUDGET = { simulations: 150_000, milliseconds: 3000 };

/**
 * @param {Board} board
 * @param {Engine} engine
 * @param {number | null} tip the number of the tip to prefer as a reason
 */
export function hintButton(board, engine, tip) {
  const { view } = board;
  const control = button("hint", say("play.hint"), async () => {
    const { game } = board;
    view.feedback.show(say("play.looking"));
    const looking = view.feedback.element.firstChild;
    const found = await engine.ask("search", { moves: game.moves, budget: BUDGET, seed: 1 });
    if (!found) {
      // The search was cancelled. Clear the line, unless a newer message has replaced it.
      if (view.feedback.element.contains(looking)) view.feedback.show("");
      return;
    }
    const { move } = found;
    const isLast = game.play(move).result;
    view.annotate({
      tones: { [move]: "good" },
      strokes: isLast ? [] : [["arrow", move, pointsAt(move)]],
    });
    const outlook = isLast ? "" : describeWorth(found, game.turn);
    const isLost = found.proved && found.score === 0 && game.legalMoves.length > 1;
    const why = isLost ? say("play.all_lose") : whyGood(game, move, tip);
    view.feedback.show(`${say("play.try", { move })}\n${why}\n${outlook}`.trim(), "good");
    // On a phone the button is a screen away from the top of the board.
    bringIntoView(part(board.root, `.ttt-figure [data-cell=${move}]`));
  });
  board.onChange((game) => {
    engine.cancel("search");
    enable(control, !game.result && !view.busy);
  });
  return control;
}
