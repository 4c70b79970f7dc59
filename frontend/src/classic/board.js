// Free play for two, with a way back and forth along the moves.

import { offer } from "../board/offer.js";
import { button, controlRow } from "../core/dom.js";
import { say } from "../core/messages.js";
import { ClassicView, lastMoveOf } from "./view.js";

/** @import { Host } from "../core/host.js" */
/** @import { Props } from "./view.js" */
/** @import { Spot } from "./walk.js" */

/** @param {HTMLElement} root @param {Props} props @param {Host} host */
export function mountClassicBoard(root, props, host) {
  const view = new ClassicView(root, props, host, {
    onPick(cell) {
      go(view.spot.play(cell));
      root.toggleAttribute("data-moved", true);
    },
    onLoad: (spot) => load(spot),
  });
  /** The position after the last move that can be redone. */
  let farthest = view.spot;

  const undo = button("undo", say("board.undo"), () => go(view.spot.before ?? view.spot));
  const redo = button("redo", say("board.redo"), () =>
    go(view.spot.play(farthest.moves[view.spot.moves.length])),
  );
  const restart = button("restart", say("board.restart"), () =>
    load(view.origin.follow(props.start)),
  );
  view.feedback.element.after(controlRow(undo, redo, restart));
  go(view.spot);

  /** @param {Spot} spot */
  function load(spot) {
    farthest = spot;
    go(spot);
  }

  /** @param {Spot} spot */
  function go(spot) {
    if (!farthest.record.startsWith(spot.record)) farthest = spot;
    view.show(spot);
    view.tell(lastMoveOf(spot));
    offer(undo, Boolean(spot.before));
    offer(redo, spot.record !== farthest.record);
    offer(restart, spot.record !== props.start);
  }
}
