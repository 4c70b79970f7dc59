// A classic position on the screen, and the sentences that go with it.

import { element, part } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { listed, say } from "../core/messages.js";
import { onProgress } from "../learner/progress.js";
import { paint } from "../picture/paint.js";
import { Picker } from "../picture/picker.js";
import { describePlace, overlaid } from "../picture/scene.js";
import { opponentOf } from "../ultimate/geometry.js";
import { Spot } from "./walk.js";

/** @import { Host } from "../core/host.js" */
/** @import { Scene } from "../picture/scene.js" */
/** @import { Graph } from "./walk.js" */
/** @typedef {Graph & {start: string}} Props */
/** @typedef {Props & {player: string, clauses: string[]}} StrategyProps */

export class ClassicView {
  feedback = new Feedback();
  #root;
  #host;
  #svg;
  #picker;

  /**
   * @param {HTMLElement} root @param {Props} props @param {Host} host
   * @param {object} handlers
   * @param {(cell: string) => void} handlers.onPick gets free cells only
   * @param {(spot: Spot) => void} handlers.onLoad gets a position that Python has set, or the
   *   first one when another learner takes over
   */
  constructor(root, props, host, { onPick, onLoad }) {
    this.#root = root;
    this.#host = host;
    this.origin = new Spot(props);
    this.spot = this.origin.follow(host.get("record") ?? props.start);
    this.#svg = part(root, ".ttt-figure > svg");
    this.#picker = new Picker(this.#svg, {
      kind: "cell",
      onPick: (cell) => {
        if (this.spot.node.result) this.feedback.show(say("classic.over"), "bad");
        else if (this.spot.marks[cell]) this.feedback.show(say("classic.taken", { cell }), "bad");
        else onPick(cell);
      },
    });
    part(root, ".ttt-game-state").after(this.feedback.element);
    onProgress((afresh) => {
      if (!afresh) return;
      root.removeAttribute("data-moved");
      onLoad(this.origin.follow(props.start));
    }, host.signal);
    host.watch("record", (record) => {
      if (record !== this.spot.record) onLoad(this.origin.follow(record));
    });
  }

  /** @param {Spot} spot @param {Scene} [extra] @param {string} [status] */
  show(spot, extra = {}, status = statusOf(spot)) {
    this.spot = spot;
    const scene = overlaid(spot.scene, extra);
    paint(this.#svg, scene);
    this.#picker.label((cell) => describePlace(scene, cell));
    part(this.#root, ".ttt-game-state").dataset.turn = spot.node.turn ?? "";
    part(this.#root, ".ttt-status").textContent = status;
    this.#root.dataset.record = spot.record;
    this.#host.set("record", spot.record);
  }

  /**
   * Say what has happened. The status line is added as hidden text, since a screen reader would not
   * otherwise announce it.
   * @param {string} text
   * @param {"good" | ""} [tone]
   */
  tell(text, tone = "") {
    this.feedback.show(text, tone);
    const status = part(this.#root, ".ttt-status").textContent;
    if (text) this.feedback.element.append(element("span", { class: "ttt-unseen" }, ` ${status}`));
  }

  /**
   * Refuse a free cell that the strategy does not allow, and show the cells that it does.
   * @param {string} cell
   * @param {string[]} clauses
   */
  refuseDeparture(cell, clauses) {
    const { spot } = this;
    paint(this.#svg, overlaid(spot.scene, { open: spot.choices, tones: { [cell]: "bad" } }));
    this.feedback.show(say("classic.departed", { cell, ...adviceOn(spot, clauses) }), "bad");
  }

  /** Bring the board on to the screen and put the keyboard on it. */
  focus() {
    part(this.#root, ".ttt-stage").scrollIntoView({ block: "nearest" });
    this.#picker.focus();
  }
}

/** @param {Spot} spot */
function statusOf(spot) {
  const { turn, result, line } = spot.node;
  if (turn) return say("classic.turn", { player: turn });
  if (!line) return say("classic.drawn");
  return say("classic.won", { winner: String(result), line: listed(spot.onScreen(line)) });
}

/**
 * A sentence about the last move.
 * @param {Spot} spot
 * @param {string[]} [clauses] the strategy's clauses, if the one that chose the move is to be named
 */
export function lastMoveOf({ before, last }, clauses = []) {
  if (!before) return "";
  const clause = clauses[before.node.clause ?? -1];
  const values = { player: String(before.node.turn), cell: last, clause };
  return say(clause ? "classic.played_by" : "classic.played", values);
}

/** What Python has to say about a position. @param {Spot} spot */
export function remarksOn(spot) {
  return (spot.node.remarks ?? []).map(([key, player, cells]) =>
    say(key, { player, opponent: opponentOf(player), cells: listed(spot.onScreen(cells)) }),
  );
}

/**
 * The clause that decides here and the cells it allows.
 * @param {Spot} spot
 * @param {string[]} clauses
 */
export function adviceOn(spot, clauses) {
  return { clause: clauses[Number(spot.node.clause)], cells: listed(spot.choices, "or") };
}
