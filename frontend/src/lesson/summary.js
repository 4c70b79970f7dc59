// The learner's own results, by topic.

import { button, element, part } from "../core/dom.js";
import { say } from "../core/messages.js";
import { onProgress, stateOf } from "../learner/progress.js";
import { tally } from "./work.js";

/** @import { Item } from "./work.js" */

/**
 * The totals and the table are separate elements. The table goes last, so that a phone shows the
 * totals and the name together.
 * @param {Item[]} items @param {AbortSignal} signal
 */
export function summary(items, signal) {
  const [totals, topics] = [0, 1].map(() => element("div", { class: "ttt-summary" }));
  if (!items.length) return { totals, topics };
  const show = () => {
    const { first, solved, revealed, left, all } = tally(items);
    const notes = [
      say("lesson.first_try", { n: first }),
      revealed ? say("lesson.revealed", { n: revealed }) : "",
      left ? say("lesson.left", { n: left }) : say("lesson.none_left"),
    ];
    totals.replaceChildren(
      element("p", { class: "ttt-status" }, say("lesson.solved", { solved, all })),
      element("p", {}, notes.filter(Boolean).join(" ")),
    );
    if (left) totals.append(button("unfinished", say("lesson.go_back"), () => goBack(items)));
    topics.replaceChildren(byTopic(items));
  };
  onProgress(show, signal);
  show();
  return { totals, topics };
}

/** @param {Item[]} items */
function byTopic(items) {
  const headings = ["lesson.topic", "lesson.at_first", "lesson.in_the_end"].map((key) =>
    element("th", { scope: "col" }, say(key)),
  );
  const rows = [...new Set(items.map(({ topic }) => topic))].map((topic) => {
    const { first, solved, all } = tally(items.filter((item) => item.topic === topic));
    const counts = [first, solved].map((some) =>
      element("td", {}, say("lesson.some_of", { some, all })),
    );
    return element("tr", {}, element("th", { scope: "row" }, topic), ...counts);
  });
  const head = element("thead", {}, element("tr", {}, ...headings));
  return element("table", {}, head, element("tbody", {}, ...rows));
}

/** Open the first exercise that is not finished. @param {Item[]} items */
function goBack(items) {
  const item = items.find(({ id }) => ["untried", "wrong"].includes(stateOf(id)));
  const exercise = part(document, `[data-exercise="${item?.id}"]`);
  exercise.dispatchEvent(new Event("ttt:reveal", { bubbles: true }));
}
