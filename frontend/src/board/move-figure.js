// A board that takes a move without hinting at where it sends.

import { say } from "../core/messages.js";
import { overlaid } from "../picture/scene.js";
import { Figure } from "../quiz/figure.js";
import { pointsAt } from "../ultimate/geometry.js";
import { refusal, sceneOf } from "../ultimate/picture.js";

/** @import { Feedback } from "../core/feedback.js" */
/** @import { Game } from "../ultimate/rules.js" */

/**
 * @param {Feedback} feedback
 * @param {object} handlers
 * @param {() => Game | null} handlers.game the position to move in, when a move is wanted
 * @param {(game: Game) => void} handlers.onMove gets the game after a legal move
 * @param {(text: string) => void} handlers.tell shows a short line where it needs no scrolling
 * @param {() => void} [handlers.onUnwanted] a pick when no move is wanted
 */
export function moveFigure(feedback, { game, onMove, tell, onUnwanted }) {
  /** @param {string} move */
  const onPick = (move) => {
    const before = game();
    if (!before) return onUnwanted?.();
    const objection = before.objection(move);
    if (!objection) return onMove(before.play(move));
    figure.play([overlaid(sceneOf(before), refusal(before, move))]);
    feedback.show(objection, "bad");
  };
  const figure = new Figure(
    { layout: "ultimate", control: "cell" },
    {
      onPick,
      onFirstTap: (place) =>
        game()?.objection(place) ? onPick(place) : tell(say("exercise.tap_again", { place })),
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
