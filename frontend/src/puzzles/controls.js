// Beside a puzzle's board: what may be done next, the hints, and the solution move by move.

import {
  button,
  controlRow,
  element,
  focusedElement,
  setAttribute,
  withNames,
} from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { repeating } from "../core/gestures.js";
import { say } from "../core/messages.js";

/** @import { GameView } from "../board/view.js" */
/** @import { Attempt } from "./attempt.js" */

export class Controls {
  #hints = element("div", { class: "ttt-hints", role: "status" });
  #steps = element("div", { class: "ttt-solution", role: "group" });
  #buttons;
  #view;
  /** @type {Attempt | undefined} */
  #attempt;
  #idea = "";
  #wasTried = false;

  /**
   * @param {GameView} view
   * @param {{onNext: () => void, onHint: () => void}} handlers
   */
  constructor(view, { onNext, onHint }) {
    this.#view = view;
    this.#buttons = {
      retry: button("undo", say("exercise.retry"), () => this.#attempt?.retry()),
      hint: button("hint", say("exercise.hint"), () => {
        this.#hint();
        onHint();
      }),
      reveal: button("reveal", say("puzzles.reveal"), () => this.#attempt?.reveal()),
      next: button("next", "", onNext),
    };
    this.#steps.setAttribute("aria-label", say("puzzles.steps"));
    this.elements = [controlRow(...Object.values(this.#buttons)), this.#hints, this.#steps];
  }

  /**
   * @param {Attempt} attempt
   * @param {{idea: string, wasTried: boolean}} puzzle `idea` is the hint about the puzzle's theme.
   *   The solution is offered only after a move, or if the puzzle `wasTried` before.
   */
  begin(attempt, { idea, wasTried }) {
    [this.#attempt, this.#idea, this.#wasTried] = [attempt, idea, wasTried];
    this.#hints.replaceChildren();
    this.#steps.replaceChildren();
  }

  /** Show the buttons that fit the state of the attempt. */
  refresh() {
    const attempt = this.#attempt;
    if (!attempt) return;
    const { retry, hint, reveal, next } = this.#buttons;
    const { isOver, state } = attempt;
    const focused = [retry, hint, reveal].find((one) => one === focusedElement());
    retry.hidden = state !== "wrong";
    reveal.hidden = isOver || !(this.#wasTried || attempt.hasMoved);
    hint.hidden = isOver || !this.#nextHint(attempt);
    hint.textContent = say(this.#hints.children.length ? "exercise.next_hint" : "exercise.hint");
    next.hidden = attempt.hasMoved && !isOver;
    next.textContent = say(isOver || this.#wasTried ? "puzzles.next" : "puzzles.skip");
    next.classList.toggle("ttt-primary", isOver);
    this.#hints.hidden = isOver;
    this.#showSteps(attempt);
    // If the focused button has just been hidden, move the focus to something useful.
    if (!focused?.hidden) return;
    if (isOver) next.focus({ preventScroll: true });
    else this.#view.focus();
  }

  /**
   * The first hint names the blocks that matter. The second gives the theme's idea, but only
   * before the first move, since the idea is about that move.
   * @param {Attempt} attempt
   */
  #nextHint({ blocksHint, line }) {
    return (line.length ? [blocksHint] : [blocksHint, this.#idea])[this.#hints.children.length];
  }

  #hint() {
    const text = this.#attempt && this.#nextHint(this.#attempt);
    if (!text) return;
    this.#hints.append(element("p", {}, ...withNames(text)));
    bringIntoView(this.#hints);
  }

  /** @param {Attempt} attempt */
  #showSteps(attempt) {
    const steps = this.#steps;
    steps.hidden = !attempt.isOver;
    if (attempt.isOver && !steps.children.length) {
      [say("puzzles.start"), ...attempt.line].forEach((label, at) => {
        const step = repeating(button("go-to", label, () => attempt.goTo(at)));
        setAttribute(step, "translate", at > 0 && "no");
        steps.append(step);
      });
      steps.dataset.first = attempt.start.turn;
    }
    [...steps.children].forEach((step, at) => {
      setAttribute(step, "aria-current", at === attempt.at && "step");
    });
  }
}
