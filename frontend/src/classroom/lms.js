// Keeping a lesson and a learning system in step.

import { onProgress, startAfresh, switchLearner } from "../core/progress.js";
import { connect } from "./scorm.js";
import { attempts, resume, suspend, tally } from "./work.js";

/** @import { Item } from "./work.js" */

/**
 * Resume from the learning system and report to it from now on. False if there is none.
 * @param {string} assignment
 * @param {Item[]} items
 * @param {(taken: boolean) => void} onReport
 * @param {AbortSignal} signal
 */
export function joinLms(assignment, items, onReport, signal) {
  const places = [...document.querySelectorAll("main h2, main h3, main .shown")];
  const whereNow = () =>
    scrollY ? String(places.findIndex((place) => place.getBoundingClientRect().bottom > 0)) : "";
  const visit = connect(whereNow);
  if (!visit) return false;

  // One computer may serve many of the system's users, and one user many attempts.
  const learner = `lms:${visit.learner}`;
  switchLearner(learner);
  if (visit.isNewAttempt && !visit.state) startAfresh();
  resume(assignment, items, visit.state);
  switchLearner(learner);
  // By the next frame the boards have come to life and taken their full height.
  if (visit.location) requestAnimationFrame(() => places[Number(visit.location)]?.scrollIntoView());

  let reported = "";
  const report = () => {
    const { solved, left, all } = tally(items);
    const state = suspend(assignment, items);
    if (state === reported) return;
    const percent = all ? Math.round((100 * solved) / all) : 100;
    const taken = visit.report({ percent, complete: left === 0, state });
    if (taken) reported = state;
    onReport(taken);
  };
  onProgress(report, signal);
  // Opening the lesson is not yet a score of nought.
  if (items.length && !attemptedAny(items)) reported = suspend(assignment, items);
  onReport(true);
  report();
  return true;
}

/** @param {Item[]} items */
const attemptedAny = (items) => attempts(items).some(({ first }) => first);
