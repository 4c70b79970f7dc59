// A board that takes a move without previewing where it sends. The walkthrough and the trial round
// use it, because there the reader is to work that out.

import { dropSecondTap } from "../core/gestures.js";
import { Figure } from "../picture/figure.js";
import { overlaid } from "../picture/scene.js";
import { pointsAt } from "../ultimate/geometry.js";
import { refusal, sceneOf } from "../ultimate/picture.js";

/** @import { Feedback } from "../core/feedback.js" */
/** @import { Game } from "../ultimate/rules.js" */

/**
 * @param {Feedback} feedback
 * @param {object} handlers
 * @param {() => Game | null} handlers.game the position to move in, or null if no move is wanted
 * @param {(game: Game) => void} handlers.onMove gets the game after a legal move
 * @param {() => void} [handlers.onUnwanted] is called if a cell is picked when no move is wanted
 */
export function moveFigure(feedback, { game, onMove, onUnwanted }) {
  /** @param {string} move */
  const onPick = (move) => {
    const before = game();
    if (!before) return onUnwanted?.();
    const objection = before.objection(move);
    if (!objection) {
      dropSecondTap();
      return onMove(before.play(move));
    }
    figure.play([overlaid(sceneOf(before), refusal(before, move))]);
    feedback.show(objection, "bad");
  };
  const figure = new Figure(
    { layout: "ultimate", control: "cell" },
    {
      onPick,
      takesMove: () => Boolean(game()?.legalMoves.length),
    },
  );
  return figure;
}

/** The position, with an arrow from the last move to the block it points at. @param {Game} game */
export function sentScene(game) {
  const move = game.lastMove;
  return overlaid(sceneOf(game), { strokes: [["arrow", move, pointsAt(move)]] });
}

/** Put the tab stop among the legal moves. @param {Figure} figure @param {Game} game */
export function aimAtLegalMove({ picker }, { legalMoves }) {
  picker?.moveTo(legalMoves[legalMoves.length >> 1]);
}
