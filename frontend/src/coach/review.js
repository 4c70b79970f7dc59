// The buttons that open a game's review, and the way from the review to another try and back.

import { NEW_GAME } from "../board/board.js";
import { offer } from "../board/offer.js";
import { continues } from "../board/timeline.js";
import { keepInHistory } from "../core/address.js";
import { button, element, enable, focusedElement } from "../core/dom.js";
import { say } from "../core/messages.js";
import { opponentOf } from "../ultimate/geometry.js";
import { borrow } from "./borrowing.js";
import { reviewPanel } from "./panel.js";

/** @import { Board } from "../board/board.js" */
/** @import { Analysis, Analyst, Explained } from "./analyst.js" */

const LEAST_MOVES = 2;

/**
 * @param {Board} board
 * @param {Analyst} analyst
 * @param {boolean} hasHistory whether an open review comes back after a reload, or after Back
 * @returns the button that opens the review
 */
export function addReview(board, analyst, hasHistory) {
  const { root, view } = board;
  /**
   * The review that the reader has left to try another move, and the index of that move.
   * @type {{analysis: Analysis, index: number} | undefined}
   */
  let left;
  /** @param {{line: string, index: number}} [shown] */
  const remember = (shown) => hasHistory && keepInHistory({ review: shown });
  const review = button("review", say("review.review"), () =>
    board.game.rules ? view.decline(say("house.no_coach")) : open(review, analyst.analyse()),
  );
  const reopen = button("back-to-review", say("review.reopen"), () =>
    open(reopen, left?.analysis, left?.index),
  );
  board.controls.append(reopen, review);

  /**
   * @param {HTMLElement} opener
   * @param {Promise<Analysis | undefined> | Analysis | undefined} coming
   * @param {number} [index] that of the move to start at
   */
  async function open(opener, coming, index) {
    const title = say("review.review_title");
    const { panel, heading, body, playback } = borrow(board, { title, opener, onEnd: remember });
    const progress = element("progress", { value: "0", "aria-label": say("review.reviewing") });
    heading.append(element("b", {}, say("review.reviewing")));
    body.append(progress);
    view.busy = say("review.watching");
    analyst.onProgress = (share) => {
      progress.value = share;
    };
    const analysis = await coming;
    if (!analysis || !panel.isConnected) return;
    const made = reviewPanel(analysis, playback, {
      tryAgain: (point) => tryAgain(analysis, point),
      onShow: (point) => remember({ line: analysis.moves.join(" "), index: point.index }),
    });
    heading.replaceChildren(analysis.points.length ? made.tabs : element("b", {}, title));
    body.replaceChildren(...made.body);
    if (focusedElement() === panel)
      made.tabs.querySelector("button")?.focus({ preventScroll: true });
    made.start(index);
  }

  /** @param {Analysis} analysis @param {Explained} point */
  function tryAgain(analysis, point) {
    const { game, index, played } = point;
    const line = analysis.moves.join(" ");
    left = { analysis, index };
    if (board.settings.computer)
      board.settings = { ...board.settings, computer: opponentOf(game.turn) };
    if (continues(board.snapshot.line, line)) board.goTo(index);
    else board.show({ line, at: index, settings: board.settings }, "review");
    view.feedback.show(say("review.instead", { move: played.moves[0] }));
    view.focus();
  }

  board.onChange((game, cause) => {
    if (NEW_GAME.includes(cause) || game.rules) left = undefined;
    const isThinking = "thinking" in root.dataset;
    reopen.hidden = !left;
    enable(reopen, !isThinking);
    const least = Math.max(LEAST_MOVES, analyst.given() + 1);
    offer(review, board.timeline.line.length >= least && !isThinking);
    // While the reader tries another move, "Back to the review" stands in for this button.
    if (left && !game.result) review.hidden = true;
    const shown = hasHistory && cause === "open" && history.state?.review;
    if (shown && shown.line === board.snapshot.line && !game.rules) {
      queueMicrotask(() => open(review, analyst.analyse(), shown.index));
    }
    review.classList.toggle("ttt-primary", Boolean(game.result) && !game.rules);
  });
  return review;
}
