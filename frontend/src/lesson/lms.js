// A lesson inside a learning system, whose record is the only source of scored answers.

import { lmsLearner } from "../learner/learners.js";
import { mergeWork } from "../learner/merging.js";
import { announce, keepInMemory, onProgress, takeSeat, takeWork } from "../learner/progress.js";
import { Delivery } from "./delivery.js";
import { connect } from "./scorm.js";
import { attempts, resume, suspend, tally } from "./work.js";

/** @import { Standing } from "./scorm.js" */
/** @import { Item } from "./work.js" */

/**
 * Resume from the learning system and report to it from now on. Null if there is none.
 * @param {string[]} ids every id that the lesson has had, with today's first
 * @param {Item[]} items @param {string[]} written @param {AbortSignal} signal
 */
export function joinLms(ids, items, written, signal) {
  const places = [...document.querySelectorAll("main h2, main h3, main .shown")];
  const whereNow = () =>
    scrollY ? String(places.findIndex((place) => place.getBoundingClientRect().bottom > 0)) : "";
  const visit = connect(whereNow);
  if (!visit) return null;

  // SCORM does not name the activity, but each has an address of its own.
  const learner = lmsLearner(`${visit.learner} ${location.pathname}`);
  takeSeat({ owner: learner });
  keepInMemory([...items.map(({ id }) => id), ...(visit.isPreview ? written : [])]);
  // Earlier releases kept a user's unscored work under the user's id alone, so it is moved here.
  if (visit.state) mergeWork(learner, takeWork(lmsLearner(visit.learner)));
  resume(ids, items, visit.state);
  // Once the page has loaded, the boards have come to life and taken their full height.
  const goBack = () => {
    const place = places[Number(visit.location)];
    place?.dispatchEvent(new Event("ttt:reveal", { bubbles: true }));
    place?.scrollIntoView();
  };
  if (visit.location) addEventListener("load", goBack, { signal });

  const now = () => standing(ids[0], items, written);
  const recorded = now();
  const delivery = new Delivery(visit, visit.hasCredit ? now : () => recorded);
  addEventListener("online", delivery.sendAgain, { signal });
  addEventListener("pagehide", delivery.leave, { signal });
  // The record may hold answers whose grade was lost.
  if (!visit.isPreview && Object.keys(visit.gradeFor(recorded)).length) delivery.sendNews();

  if (visit.hasCredit) {
    let known = JSON.stringify(recorded);
    // A player reads the record once, so a second tab would write over the first one's answers.
    const tabs = window.BroadcastChannel && new BroadcastChannel(`ttt:${ids[0]}:${learner}`);
    tabs?.addEventListener("message", ({ data }) => {
      resume(ids, items, String(data));
      known = JSON.stringify(now());
      announce();
    });
    onProgress(() => {
      if (known === JSON.stringify(now())) return;
      known = JSON.stringify(now());
      tabs?.postMessage(now().state);
      delivery.sendNews();
    }, signal);
  }
  return { visit, delivery };
}

/** @param {string} workId @param {Item[]} items @param {string[]} written @returns {Standing} */
function standing(workId, items, written) {
  if (!items.length) {
    const { left } = tally(written.map((id) => ({ id })));
    return { isComplete: !left, state: suspend(workId, items) };
  }
  // Opening the lesson is not yet a score of nought.
  if (!attempts(items).some(({ first }) => first)) return {};
  const { solved, left, all } = tally(items);
  const percent = Math.round((100 * solved) / all);
  return { percent, isComplete: !left, state: suspend(workId, items) };
}
