// The list of what was erased or joined lately, with a button that undoes each.

import { button, element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { erased, isSpare } from "./erasures.js";
import { joins, restore, undoJoin } from "./joins.js";
import { exists, isLmsLearner, nameOf } from "./learners.js";
import { onProgress } from "./progress.js";
import { kindsIn, shownName } from "./wording.js";

/** @import { Erasure } from "./erasures.js" */
/** @import { Join } from "./joins.js" */
/**
 * @typedef {object} Row
 * @property {number} time
 * @property {string} what
 * @property {string} action
 * @property {string} label
 * @property {() => string} undo returns the news
 */

/** @type {Record<string, string>} */
const ERASED = {
  all: "learner.erased_all",
  chapter: "learner.erased_chapter",
  learner: "learner.erased_learner",
};

/** @param {Erasure} erasure @returns {Row} */
function erasureRow(erasure) {
  const values = { name: shownName(erasure.name), what: kindsIn(erasure) };
  const [what, label, news] = isSpare(erasure)
    ? ["learner.spare", "learner.swap", "learner.swapped"]
    : [ERASED[erasure.extent], "learner.undo", "learner.restored"];
  const undo = () => {
    restore(erasure);
    return say(news, values);
  };
  return {
    time: erasure.time,
    what: say(what, values),
    action: "undo-erase",
    label: say(label),
    undo,
  };
}

/** The keys for what a join did, and for the news that it is undone. @param {Join} join */
function keysFor({ source }) {
  if (source.kind === "file") return ["learner.joined_file", "learner.unjoined_file"];
  if (source.kind === "erasure") return ["learner.joined_erasure", "learner.unjoined_erasure"];
  if (nameOf(source.from)) return ["learner.joined_learner", "learner.unjoined_learner"];
  return ["learner.joined_nameless", "learner.unjoined_nameless"];
}

/** @param {Join} join @returns {Row} */
function joinRow(join) {
  const from = join.source.kind === "learner" ? nameOf(join.source.from) : "";
  const values = { name: shownName(nameOf(join.learner)), from };
  const [what, news] = keysFor(join);
  const undo = () => sentences(say(news, values), undoJoin(join).hasGoneOn && say("learner.since"));
  return {
    time: join.time,
    what: say(what, values),
    action: "undo-join",
    label: say("learner.undo"),
    undo,
  };
}

/**
 * Anyone may bring erased work back. Whatever takes work away from a learner is offered only to
 * that learner, so that a classmate cannot do it with one tap.
 * @param {string | undefined} current
 */
function rows(current) {
  const erasures = erased
    .all()
    .filter((one) => !isLmsLearner(one.learner) && (!isSpare(one) || one.learner === current));
  const joined = joins
    .all()
    .filter(
      ({ learner, source }) =>
        learner === current && (source.kind !== "learner" || exists(source.from)),
    );
  return [...erasures.map(erasureRow), ...joined.map(joinRow)].sort((a, b) => b.time - a.time);
}

/**
 * @param {() => string | undefined} current the learner, if it is known who that is
 * @param {import("../core/feedback.js").Feedback} news
 * @param {HTMLElement} home gets the focus, since a row goes when it is undone
 * @param {AbortSignal} signal
 */
export function undoList(current, news, home, signal) {
  const list = element("ul", { class: "ttt-erasures", "aria-label": say("learner.undoable") });

  /** @param {Row} row */
  function item({ time, what, action, label, undo }) {
    const when = new Date(time).toLocaleString(document.documentElement.lang || undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const press = button(action, label, () => {
      news.show(undo());
      home.focus({ preventScroll: true });
    });
    const text = element("span", { class: "ttt-quiet" }, `${what} `, element("small", {}, when));
    return element("li", {}, text, press);
  }

  let listed = "";
  const show = () => {
    const now = rows(current());
    list.hidden = !now.length;
    if (listed !== JSON.stringify(now)) list.replaceChildren(...now.map(item));
    listed = JSON.stringify(now);
  };
  onProgress(show, signal);
  show();
  return list;
}
