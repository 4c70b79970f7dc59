// A board for the trick. The reader plays O against it, or plays it as X with the board's help.

import { Board } from "../board/board.js";
import { addHouseSwitches } from "../board/house-switches.js";
import { button, enable, part } from "../core/dom.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { pointsAt } from "../ultimate/geometry.js";
import { describePreview, narrate } from "../ultimate/picture.js";
import { isBroken, opposite, targetOf, trickMove } from "../ultimate/trick.js";

/** @import { Cause, Props } from "../board/board.js" */
/** @import { Host } from "../core/host.js" */
/** @import { Scene } from "../picture/scene.js" */
/** @import { Game } from "../ultimate/rules.js" */

/** The computer waits this long, so that the reader sees their own move before the reply. */
const REPLY_MILLISECONDS = 500;

/** What the trick tells X to do now, without naming the cell. @param {Game} game */
function instruction(game) {
  const target = targetOf(game);
  if (!target) return say(game.lastMove ? "trick.centre" : "trick.opening");
  const names = { target, opposite: opposite(target) };
  const isSecond = pointsAt(trickMove(game)) !== target;
  if (!game.forcedBlock) return say(isSecond ? "trick.free_second" : "trick.free", names);
  if (isSecond) return say("trick.opposite", names);
  return say(game.lastMove[0] === "E" ? "trick.new_target" : "trick.target", names);
}

/** The target's outline, and a line to the opposite block. @param {Game} game @returns {Scene} */
function targetScene(game) {
  const target = game.result ? "" : targetOf(game);
  return target
    ? { tones: { [target]: "focus" }, strokes: [["guide", target, opposite(target)]] }
    : {};
}

/** @param {Game} game */
const anyMove = ({ legalMoves }) => legalMoves[Math.floor(Math.random() * legalMoves.length)];

class TrickBoard extends Board {
  #side;
  #timer = 0;

  /** @param {HTMLElement} root @param {Props & {side: string}} props @param {Host} host */
  constructor(root, props, host) {
    super(root, props, host);
    this.#side = props.side;
    // A typed record might not follow the trick.
    this.tools.hidden = true;
    this.stride = () => (this.game.turn === this.#side ? 2 : 1);
    this.fixedMoves = () => this.start.moves.length;
    /** @param {Game} game */
    this.isDone = (game) => (props.houseSwitches ? isBroken(game) : Boolean(game.result));
    if (props.houseSwitches) addHouseSwitches(this, props.houseSwitches);
    if (this.#side === "X") this.#addHelp();
    this.onChange((game, cause) => this.#takeTurn(game, cause, Boolean(props.houseSwitches)));
    host.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** A move of X's that leaves the trick is not made. @param {string} move @param {Cause} [cause] */
  play(move, cause) {
    const { game, view } = this;
    if (game.turn === "O" || move === trickMove(game)) return super.play(move, cause);
    view.annotate({ tones: { [move]: "bad" } });
    const words = [describePreview(game, move), say("trick.not_it"), instruction(game)];
    view.feedback.show(sentences(...words), "bad");
  }

  #addHelp() {
    const hint = button("hint", say("coach.hint"), () => {
      const move = trickMove(this.game);
      this.view.annotate({
        tones: { [move]: "focus" },
        strokes: [["arrow", move, pointsAt(move)]],
      });
      this.view.feedback.show(`${instruction(this.game)} ${say("coach.try", { move })}`, "good");
    });
    part(this.controls, "[data-action=rules]").after(hint);
    this.view.overlay(targetScene);
    this.onChange((game) => enable(hint, game.turn === "X" && !game.result));
  }

  /** @param {Game} game @param {Cause} cause @param {boolean} isBreakable */
  #takeTurn(game, cause, isBreakable) {
    const { view } = this;
    clearTimeout(this.#timer);
    view.busy = "";
    // News is scrolled into view, which must not happen when the page is only opened.
    const tone = cause === "move" || cause === "reply" ? "good" : "";
    if (isBroken(game)) {
      const number = game.moves.length - 1;
      const why = say("trick.broken", {
        number,
        move: game.moves[number - 1],
        reply: game.lastMove,
      });
      view.showStatus(say("trick.is_broken"));
      view.feedback.show(why, tone);
      view.busy = `${say("trick.over")} ${why}`;
    } else if (game.result) {
      if (this.#side === "X")
        view.feedback.show(sentences(say("play.you_won"), narrate(game)), tone);
      else view.feedback.show(say("trick.lost", { move: game.lastMove }));
    } else if (game.turn !== this.#side) {
      view.busy = say("trick.wait", { player: game.turn });
      const reply = game.turn === "X" ? trickMove(game) : anyMove(game);
      this.#timer = setTimeout(() => this.play(reply, "reply"), REPLY_MILLISECONDS);
    } else if (this.#side === "X") view.feedback.show(instruction(game));
    else if (isBreakable && game.rules && game.owner("E"))
      view.feedback.show(say("trick.switch_off"));
  }
}

/** @param {HTMLElement} root @param {Props & {side: string}} props @param {Host} host */
export function mountTrick(root, props, host) {
  new TrickBoard(root, props, host).open();
}
