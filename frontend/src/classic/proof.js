// A part of a proof: the reader makes both sides' moves, and closes its cases one by one.

import { offer } from "../board/offer.js";
import { button, controlRow, enable } from "../core/dom.js";
import { onSecondTap } from "../core/gestures.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { CaseList } from "./cases.js";
import { adviceOn, ClassicView, lastMoveOf, remarksOn } from "./view.js";

/** @import { Host } from "../core/host.js" */
/** @import { Case } from "./cases.js" */
/** @import { StrategyProps } from "./view.js" */
/** @import { Spot } from "./walk.js" */

/** @param {HTMLElement} root @param {StrategyProps & {cases: Case[]}} props @param {Host} host */
export function mountProofBoard(root, props, host) {
  const { player, clauses } = props;
  const view = new ClassicView(root, props, host, {
    onPick(cell) {
      if (view.spot.choices.includes(cell)) go(view.spot.play(cell), true);
      else view.refuseDeparture(cell, clauses);
    },
    onLoad: (spot) => go(spot),
  });
  const cases = new CaseList(root, props, host.signal, (record) => {
    go(view.origin.follow(record), true);
    view.focus();
  });

  const next = button("next", "", stepOn);
  next.classList.add("ttt-primary");
  const undo = button("undo", say("board.undo"), () => go(view.spot.before ?? view.spot));
  const restart = button("restart", say("board.restart"), () => go(view.origin));
  // The buttons come before the words, so that they stay under the finger as the words change.
  view.feedback.element.before(controlRow(next, undo, restart));
  go(view.spot);

  function stepOn() {
    go(nextCase() ?? nextMove(), true);
    // Quick taps step on through a case, but stop at its end so that the reader sees the
    // conclusion.
    if (!view.spot.node.closes && !view.spot.node.result) onSecondTap(stepOn);
  }

  /** The start of the first open case, if the position on the board ends a case or the game. */
  function nextCase() {
    const { closes, result } = view.spot.node;
    const [open] = cases.open();
    return (closes || result) && open ? view.origin.follow(open.start) : undefined;
  }

  /**
   * The position after one more move. The move leads towards an open case if one lies ahead, and
   * otherwise towards any case.
   */
  function nextMove() {
    const { spot } = view;
    const ends = [...cases.open(), ...props.cases].map(({ end }) => end);
    const ahead = ends.find((end) => end.startsWith(spot.foldedRecord));
    const cell = ahead?.split(" ")[spot.moves.length];
    return spot.play((cell ? spot.onScreen([cell]) : spot.realChoices)[0]);
  }

  /** @param {Spot} spot @param {boolean} [played] whether the reader has just moved here */
  function go(spot, played = false) {
    const { turn, closes, result } = spot.node;
    if (closes && played) cases.close(closes);
    view.show(spot, { open: turn === player ? spot.choices : [] });
    view.tell(narrate(spot), closes && played ? "good" : "");
    cases.point(spot);
    next.textContent = say(nextCase() ? "proof.next_case" : "proof.next_move");
    enable(next, !result || Boolean(nextCase()));
    offer(undo, Boolean(spot.before));
    offer(restart, Boolean(spot.before));
  }

  /** @param {Spot} spot */
  function narrate(spot) {
    const { turn, closes } = spot.node;
    const remarks = remarksOn(spot);
    return sentences(
      lastMoveOf(spot),
      ...remarks,
      turn === player && say("proof.next_by", { player, ...adviceOn(spot, clauses) }),
      turn && turn !== player && !remarks.length && say("proof.choose", { player: turn }),
      closes && say("proof.closed"),
      closes && turn && say("proof.play_on"),
    );
  }
}
