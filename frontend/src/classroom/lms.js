// Keeping a lesson and a learning system in step.

import { erase, lmsLearner } from "../core/learners.js";
import { announce, onProgress, Saved, takeSeat } from "../core/progress.js";
import { connect } from "./scorm.js";
import { attempts, resume, suspend, tally } from "./work.js";

/** @import { Item } from "./work.js" */

const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 60_000;

/**
 * Resume from the learning system and report to it from now on. Null if there is none.
 * @param {string[]} ids the lesson's, today's first @param {Item[]} items @param {AbortSignal} signal
 */
export function joinLms(ids, items, signal) {
  const [workId] = ids;
  const places = [...document.querySelectorAll("main h2, main h3, main .shown")];
  const whereNow = () =>
    scrollY ? String(places.findIndex((place) => place.getBoundingClientRect().bottom > 0)) : "";
  const visit = connect(whereNow);
  if (!visit) return null;

  // One computer may serve many of the system's users, and one user many attempts. An attempt of
  // which the system never heard looks new too.
  const learner = lmsLearner(visit.learner);
  takeSeat({ owner: learner });
  const delivery = new Saved("delivery", ({ heard }) => typeof heard === "boolean");
  if (visit.isNewAttempt && !visit.state && delivery.read()?.heard !== false) erase(learner);
  resume(ids, items, visit.state);
  // Once the page has loaded, the boards have come to life and taken their full height.
  const goBack = () => {
    const place = places[Number(visit.location)];
    place?.dispatchEvent(new Event("ttt:reveal", { bubbles: true }));
    place?.scrollIntoView();
  };
  if (visit.location) addEventListener("load", goBack, { signal });

  // Opening the lesson is not yet a score of nought.
  const hasScore = () => !items.length || attempts(items).some(({ first }) => first);
  let reported = hasScore() ? "" : suspend(workId, items);
  let hasFailed = false;
  let wasHeard = Boolean(visit.state);
  /** A system may say yes to a request that then fails, so each report is made once more. */
  let isRepeated = true;
  let hasNews = false;
  let [timer, wait] = [0, FIRST_RETRY_MS];

  /** @param {"nothing" | "score" | "all"} repeat */
  const report = (repeat) => {
    if (!hasScore()) return;
    const { solved, left, all } = tally(items);
    const percent = all ? Math.round((100 * solved) / all) : 100;
    reported = suspend(workId, items);
    hasFailed = !visit.report({ percent, complete: left === 0, state: reported }, repeat);
    wasHeard ||= !hasFailed;
    hasNews ||= hasFailed || reported !== visit.state;
    isRepeated = !hasNews || (repeat === "all" && !hasFailed);
    clearTimeout(timer);
    wait =
      hasFailed && repeat !== "nothing" ? Math.min(2 * wait, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    if (!isRepeated) timer = setTimeout(sendAgain, wait);
    if (delivery.read()?.heard === wasHeard) announce();
    else delivery.write({ heard: wasHeard });
  };
  const sendAgain = () => hasNews && report("all");
  const reportNews = () => {
    if (suspend(workId, items) !== reported) report(hasFailed ? "all" : "nothing");
  };
  const leave = () => {
    // Requests made on leaving may arrive in any order, so the status is repeated only if in doubt.
    if (hasNews) report(isRepeated ? "score" : "all");
    visit.finish();
  };

  onProgress(reportNews, signal);
  addEventListener("online", sendAgain, { signal });
  addEventListener("pagehide", leave, { signal });
  reportNews();
  return { name: visit.name, hasFailed: () => hasFailed, sendAgain };
}
