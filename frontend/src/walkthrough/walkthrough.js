// A game shown step by step, with words and scenes from Python. The last step is the reader's own
// move.

import { aimAtLegalMove, moveFigure, sentScene } from "../board/move-figure.js";
import { offer } from "../board/offer.js";
import { button, controlRow, element, enable, part } from "../core/dom.js";
import { bringIntoView, Feedback } from "../core/feedback.js";
import { isUsingKeyboard, onSecondTap } from "../core/gestures.js";
import { say } from "../core/messages.js";
import { onwardRow } from "../core/next-step.js";
import { onProgress } from "../learner/progress.js";
import { narrate } from "../ultimate/picture.js";
import { fromRecord } from "../ultimate/records.js";

/** @import { Host } from "../core/host.js" */
/** @import { Scene } from "../picture/scene.js" */
/** @import { Game } from "../ultimate/rules.js" */
/** @typedef {{record: string, steps: {text: string, scene: Scene}[]}} Props */

/** @param {HTMLElement} root @param {Props} props @param {Host} host */
export function mountWalkthrough(root, { record, steps }, { signal }) {
  const game = fromRecord(record);
  const last = steps.length - 1;
  let [at, hasMoved] = [0, false];

  const story = new Feedback();
  const counter = element("p", { class: "ttt-quiet" });
  const back = button("undo", say("learn.back"), () => goTo(at - 1));
  const next = button("next", "", stepOn);
  const onward = onwardRow(root);
  const figure = moveFigure(story, {
    game: () => (at === last && !hasMoved ? game : null),
    onMove,
    onUnwanted() {
      if (hasMoved) return;
      story.show(`${steps[at].text} ${say("learn.not_yet")}`);
      story.reveal();
    },
  });

  /** @param {number} step */
  function show(step) {
    [at, hasMoved] = [step, false];
    figure.play([steps[at].scene]);
    story.show(steps[at].text);
    counter.textContent = say("learn.step", { number: at + 1, total: steps.length });
    next.textContent = say("learn.next");
    next.className = "ttt-primary";
    onward.show(false);
    offer(back, at > 0);
    enable(next, at < last);
  }

  /** @param {number} step */
  function goTo(step) {
    show(step);
    story.reveal();
    if (at < last) return;
    aimAtLegalMove(figure, game);
    if (isUsingKeyboard()) figure.picker?.focus();
  }

  function stepOn() {
    goTo(Math.min(at + 1, last));
    if (at < last) onSecondTap(stepOn);
  }

  /** @param {Game} after */
  function onMove(after) {
    hasMoved = true;
    root.dataset.moved = "";
    figure.play([sentScene(after)]);
    next.textContent = say("learn.another_move");
    next.className = "";
    enable(next, true);
    onward.show(true);
    const takeaway = after.forcedBlock ? ` ${say("learn.your_choice", { next: after.turn })}` : "";
    story.show(narrate(after) + takeaway, "good");
    bringIntoView(onward.element);
  }

  // The buttons come before the sentence, so that they stay put however long it is.
  part(root, ".ttt-figure").replaceWith(figure.element);
  part(root, ".ttt-side").prepend(controlRow(next, back), counter, story.element, onward.element);
  show(0);
  onProgress((afresh) => afresh && show(0), signal);

  let onScreen = figure.scene;
  const beforePrint = () => {
    onScreen = figure.scene;
    figure.play([steps[last].scene]);
  };
  addEventListener("beforeprint", beforePrint, { signal });
  addEventListener("afterprint", () => figure.play([onScreen]), { signal });
}
