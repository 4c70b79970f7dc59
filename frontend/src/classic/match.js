// A game against the computer, in which one of the two sides keeps to a strategy.

import { offer } from "../board/offer.js";
import { button, controlRow } from "../core/dom.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { opponentOf } from "../ultimate/geometry.js";
import { ClassicView, lastMoveOf, remarksOn } from "./view.js";

/** @import { Host } from "../core/host.js" */
/** @import { StrategyProps } from "./view.js" */
/** @import { Spot } from "./walk.js" */

/** @param {HTMLElement} root @param {StrategyProps} props @param {Host} host */
export const mountBeatStrategy = (root, props, host) =>
  mountMatch(root, props, host, opponentOf(props.player));

/** @param {HTMLElement} root @param {StrategyProps} props @param {Host} host */
export const mountFollowStrategy = (root, props, host) =>
  mountMatch(root, props, host, props.player);

/**
 * @param {HTMLElement} root
 * @param {StrategyProps} props
 * @param {Host} host
 * @param {string} reader the mark that the reader plays
 */
function mountMatch(root, props, host, reader) {
  const { clauses } = props;
  const following = reader === props.player;
  const view = new ClassicView(root, props, host, { onPick: play, onLoad: (spot) => go(spot) });
  const undo = button("undo", say("board.undo"), () => go(previousTurn(view.spot) ?? view.spot));
  const again = button("restart", say("classic.again"), () => go(view.origin));
  view.feedback.element.after(controlRow(undo, again));
  go(view.spot);

  /** @param {string} cell */
  function play(cell) {
    const { spot } = view;
    if (!spot.choices.includes(cell)) return view.refuseDeparture(cell, clauses);
    const clause = clauses[spot.node.clause ?? -1];
    go(spot.play(cell), clause && say("classic.kept_to", { clause }));
  }

  /** Show a position, after the computer's move if it is its turn. @param {Spot} spot */
  function go(spot, praise = "") {
    if (spot.node.turn === opponentOf(reader)) spot = spot.play(anyOf(spot.realChoices));
    const { result } = spot.node;
    view.show(spot, {}, result ? undefined : say("classic.you_play", { player: reader }));
    if (result) root.toggleAttribute("data-moved", true);
    const reply = spot.before?.node.turn !== reader && lastMoveOf(spot, clauses);
    const ending = following
      ? "classic.followed"
      : result === reader
        ? "classic.beaten"
        : "classic.unbeaten";
    view.tell(
      sentences(praise, reply, ...remarksOn(spot), result && say(ending)),
      result && ending !== "classic.unbeaten" ? "good" : "",
    );
    offer(undo, Boolean(previousTurn(spot)));
  }

  /** @param {Spot} spot @returns {Spot | undefined} */
  function previousTurn({ before }) {
    return !before || before.node.turn === reader ? before : previousTurn(before);
  }
}

/** @param {string[]} cells */
const anyOf = (cells) => cells[Math.floor(Math.random() * cells.length)];
