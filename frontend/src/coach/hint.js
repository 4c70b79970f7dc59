// A hint: the search's move, drawn on the board, with its reason.

import { button, enable, part } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { pointsAt } from "../ultimate/geometry.js";
import { broken, dislikes, explain, TIPS } from "../ultimate/tips.js";
import { whyGood } from "./explain.js";
import { sentencesOf } from "./facts.js";
import { nameOfIdea } from "./ideas.js";
import { describeChances } from "./worth.js";

/** @import { Board } from "../board/board.js" */
/** @import { Finding } from "../search/moves.js" */
/** @import { Game } from "../ultimate/rules.js" */
/** @import { Engine } from "../search/engine.js" */

// The search normally ends at the count, so asking twice gives the same hint. The time limit is for
// slow devices.
const BUDGET = { simulations: 150_000, milliseconds: 3000 };

/**
 * Why the search's move is good, and the idea behind that.
 * @param {Game} game
 * @param {Finding} found
 * @param {number | null} tip the tip that the chapter is teaching, which is preferred as a reason
 * @returns {{idea?: string, why: string}}
 */
function reasonFor(game, { move, line, proved, score }, tip) {
  const isLast = game.play(move).result;
  if (!isLast && game.legalMoves.length === 1) return { why: say("coach.only_move") };
  if (proved && score === 0) return { why: say("coach.all_lose") };
  if (tip && !isLast) {
    const why = explain(tip, game, move);
    if (broken(game, move).includes(tip))
      return { why: `${why} ${say("coach.exception", { tip })}` };
    if (TIPS[tip](game, move) < Math.max(...dislikes(tip, game)))
      return { idea: `tip-${tip}`, why };
  }
  const remark = whyGood(game, line);
  return { idea: remark.idea, why: sentencesOf(remark) };
}

/**
 * @param {Board} board
 * @param {Engine} engine
 * @param {number | null} tip the number of the tip to prefer as a reason
 */
export function hintButton(board, engine, tip) {
  const { view } = board;
  const control = button("hint", say("coach.hint"), async () => {
    const { game } = board;
    if (game.rules) return view.decline(say("house.no_coach"));
    view.feedback.show(say("coach.looking"));
    const looking = view.feedback.element.firstChild;
    const found = await engine.ask("search", { moves: game.moves, budget: BUDGET, seed: 1 });
    if (!found || board.isLent) {
      // The search was cancelled. Clear the line, unless a newer message has replaced it.
      if (view.feedback.element.contains(looking)) view.feedback.show("");
      return;
    }
    const { move } = found;
    const isLast = game.play(move).result;
    view.annotate({
      tones: { [move]: "focus" },
      strokes: isLast ? [] : [["arrow", move, pointsAt(move)]],
    });
    const { idea = "", why } = reasonFor(game, found, tip);
    const advice = `${say("coach.try", { move })} ${why}`;
    const notes = isLast ? "" : sentences(nameOfIdea(idea), describeChances(found));
    view.feedback.show(`${advice}\n${notes}`.trim(), "good");
    // On a phone the button is a screen away from the top of the board.
    bringIntoView(part(board.root, `.ttt-figure [data-cell=${move}]`));
  });
  board.onChange((game) => {
    engine.cancel("search");
    enable(control, !game.result && !view.busy);
  });
  return control;
}
