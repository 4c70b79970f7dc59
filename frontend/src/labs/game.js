// In a page, a game that the learner's code plays or referees.

import { element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { newPicture } from "../picture/create.js";
import { connectTable } from "./table.js";

/** @import { Outcome, Progress } from "./python/python.js" */
/** @import { View } from "./table.js" */
/** @typedef {{layout: string, caption: string, view: View}} Game */

/**
 * @param {Game} game
 * @param {(what: string, onProgress: (progress: Progress) => void) => Promise<Outcome>} send
 *   passes a press to Python
 */
export function drawGame({ layout, caption, view }, send) {
  const state = element(
    "div",
    { class: "ttt-game-state" },
    element("p", { class: "ttt-status", role: "status" }),
    ...(view.scoreboard ? [newPicture("scoreboard", {})] : []),
  );
  const root = element(
    "div",
    { class: "ttt", "data-widget": "lab-game", "data-live": "" },
    element("p", { class: "ttt-caption" }, caption),
    element(
      "div",
      { class: "ttt-stage" },
      element("div", { class: "ttt-figure" }, newPicture(layout, {})),
      element("div", { class: "ttt-side" }, state),
    ),
  );
  let [now, isWaiting] = [view, false];

  /** @param {string} what */
  async function press(what) {
    if (isWaiting) return;
    isWaiting = true;
    const { answer, lost = "" } = await send(what, ({ doing, isQueued }) => {
      if (isQueued) show({ ...now, status: doing });
    });
    isWaiting = false;
    now = answer ?? { ...now, awaits: false, trouble: `${lost} ${say("lab_page.game_over")}` };
    show(now);
    if (now.awaits) press("answer");
  }

  const show = connectTable(root, press);
  show(view);
  return root;
}
