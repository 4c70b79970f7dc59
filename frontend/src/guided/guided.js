// The first game, against the snail, who explains each rule when it first matters.

import { rulesButton } from "../board/five-rules.js";
import { button, controlRow, element, focusedElement, part } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { dropSecondTap } from "../core/gestures.js";
import { say } from "../core/messages.js";
import { onProgress, Saved } from "../learner/progress.js";
import { paint } from "../picture/paint.js";
import { Picker } from "../picture/picker.js";
import { describePlace, overlaid } from "../picture/scene.js";
import { showSend } from "../picture/send.js";
import { drawFace, SNAIL } from "../play/faces.js";
import { recordGame } from "../play/results.js";
import { LEVELS } from "../search/levels.js";
import { hasBegunCourse } from "../site/course/continuing.js";
import { pointsAt } from "../ultimate/geometry.js";
import { sceneOf } from "../ultimate/picture.js";
import { fromRecord } from "../ultimate/records.js";
import { Game } from "../ultimate/rules.js";
import { coaching, refusal } from "./coach.js";
import { gentleMove } from "./gentle.js";
import { hasMap, opponentLinks, pathLinks, playLinks, skipLinks } from "./onward.js";
import { Speech } from "./speech.js";

/** @import { Host } from "../core/host.js" */
/** @import { Scene } from "../picture/scene.js" */
/** @import { Remark } from "./coach.js" */

/** The snail's answer is shown this late, so that the learner first sees where their move sent it. */
const ANSWER_MS = 600;

/** A stored game is over, or has X to move. @param {any} stored */
function isStoredGame({ record }) {
  const game = fromRecord(record);
  return Boolean(game.result) || game.turn === "X";
}

class GuidedGame {
  #game = new Game();
  /** @type {Scene} */
  #scene = {};
  /** Set while the snail's answer is waiting to be shown. */
  #timer = 0;
  #saved = new Saved("guided-game", isStoredGame);
  #speech = new Speech();
  #undo = button("undo", say("board.undo"), () => {
    this.#change(fromRecord(this.#stored.moves.slice(0, -2).join(" ")));
  });
  #again = button("restart", say("guided.again"), () => this.#change(new Game()));
  #skip = skipLinks();
  #onward = controlRow(...opponentLinks(), ...pathLinks());
  #welcome = element(
    "div",
    { class: "ttt-welcome" },
    drawFace(SNAIL),
    element("p", {}, say("guided.welcome")),
    ...playLinks(),
    button("first-game", say("guided.unfold"), () => {
      this.#fold(false);
      if (this.#game.result) this.#change(new Game());
      this.#picker.focus();
    }),
  );
  #root;
  /** The question, the picture and the panel beside it. */
  #board;
  #svg;
  #picker;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.#root = root;
    this.#svg = part(root, ".ttt-figure > svg");
    this.#picker = new Picker(this.#svg, {
      kind: "cell",
      onPick: (move) => this.#pick(move),
      onPoint: (move) => this.#paint(this.#allows(move) ? move : ""),
    });
    this.#onward.classList.add("ttt-onward");
    part(root, ".ttt-side").replaceChildren(
      this.#speech.element,
      this.#onward,
      controlRow(this.#speech.tally, rulesButton(), this.#undo, this.#again, ...this.#skip),
    );
    this.#board = [...root.children];
    this.#show(this.#stored);
    const arrive = () => this.#fold(hasMap() && hasBegunCourse());
    arrive();
    onProgress((afresh) => afresh && arrive(), signal);
    this.#saved.watch(() => this.#show(this.#stored), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get #stored() {
    return fromRecord(this.#saved.read()?.record ?? "");
  }

  /** A returning learner gets a greeting in place of the board, and Continue is next. @param {boolean} isFolded */
  #fold(isFolded) {
    if (isFolded === this.#welcome.isConnected) return;
    this.#root.replaceChildren(...(isFolded ? [this.#welcome] : this.#board));
  }

  /** @param {string} move */
  #allows(move) {
    return !this.#timer && this.#game.legalMoves.includes(move);
  }

  /** @param {string} move */
  #pick(move) {
    const game = this.#game;
    if (this.#timer || game.result) return;
    if (!this.#allows(move)) {
      this.#say(refusal(game, move), "refused");
      return bringIntoView(this.#speech.element);
    }
    dropSecondTap();
    const moved = game.play(move);
    const answered = moved.result ? moved : moved.play(gentleMove(moved, Math.random));
    // The move and its answer are stored together, so no other tab ever has to answer it.
    this.#saved.write({ record: answered.record });
    if (answered.result) recordGame(answered, { computer: "O", level: LEVELS[0] });
    if (moved.result) {
      this.#show(moved);
      return bringIntoView(this.#onward);
    }
    this.#draw(moved, [{ strokes: [["arrow", move, pointsAt(move)]] }]);
    showSend(this.#svg, move, pointsAt(move));
    this.#timer = setTimeout(() => {
      this.#show(answered);
      // Two rules at once may not fit on a phone. A reader who has scrolled away is left there.
      if (this.#svg.getBoundingClientRect().top >= 0) bringIntoView(this.#speech.element);
      if (!answered.result) showSend(this.#svg, answered.lastMove, pointsAt(answered.lastMove));
    }, ANSWER_MS);
  }

  /** @param {Game} game */
  #change(game) {
    this.#saved.write({ record: game.record });
    this.#show(game);
  }

  /** @param {Game} game with X to move, or over */
  #show(game) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#game = game;
    const { remarks, rules } = coaching(game);
    this.#say(remarks, game.result === "X" ? "won" : "");
    this.#speech.count(rules);
    const focused = this.#root.querySelector(".ttt-controls > :focus");
    this.#undo.hidden = !game.lastMove || Boolean(game.result);
    this.#again.hidden = !game.result;
    this.#onward.hidden = game.result !== "X" || !hasMap();
    for (const link of this.#skip) link.hidden = game.result === "X";
    this.#root.toggleAttribute("data-moved", Boolean(game.result));
    const legal = game.legalMoves;
    // The keyboard goes along to the block that the learner is sent to.
    this.#picker.moveTo(legal[legal.length >> 1], this.#svg.contains(focusedElement()));
    if (focused instanceof HTMLElement && focused.hidden) this.#picker.focus();
  }

  /** @param {Remark[]} remarks @param {"" | "won" | "refused"} mood */
  #say(remarks, mood) {
    this.#speech.say(remarks, mood, this.#game);
    this.#draw(
      this.#game,
      remarks.flatMap(({ scene }) => scene ?? []),
    );
  }

  /** @param {Game} game @param {Scene[]} pointers what to draw over it */
  #draw(game, pointers) {
    this.#scene = pointers.reduce(overlaid, sceneOf(game));
    this.#paint("");
    this.#picker.label((cell) => describePlace(this.#scene, cell));
    this.#root.dataset.record = game.record;
  }

  /** @param {string} pointed a cell to show a faint X in, or "" */
  #paint(pointed) {
    const ghost = { marks: { [pointed]: "X" }, tones: { [pointed]: "ghost" } };
    paint(this.#svg, pointed ? overlaid(this.#scene, ghost) : this.#scene, this.#scene);
  }
}

/** @param {HTMLElement} root @param {object} _props @param {Host} host */
export function mountGuided(root, _props, { signal }) {
  new GuidedGame(root, signal);
}
