// A lesson file: who is working at the top, and handing in at the end.

import { element, part } from "../core/dom.js";
import { say } from "../core/messages.js";
import { learnerControls } from "../quiz/learners.js";
import { handInForm } from "./handin.js";
import { joinLms } from "./lms.js";
import { summary } from "./summary.js";

/** @import { Host } from "../core/host.js" */
/** @import { Item } from "./work.js" */

/**
 * @param {HTMLElement} root holds the notice for previews that run no scripts, until now
 * @param {{assignment: string, items: Item[], scorm: boolean, ready: boolean}} props
 * @param {Host} host
 */
export function mountLesson(root, { assignment, items, scorm, ready }, { signal }) {
  const form = handInForm(assignment, items, signal);
  // The teacher of a ready-made lesson may have no way to read a code.
  const standing = element("p", { role: "status" }, ready ? say("lesson.show_teacher") : "");
  /** A code is the way out when the learning system stops listening. @param {boolean} taken */
  const onReport = (taken) => {
    const text = say(taken ? "lesson.lms_connected" : "lesson.lms_failed");
    if (standing.textContent !== text) standing.textContent = text;
    form.hidden = taken;
  };
  const { totals, topics } = summary(items, signal);
  part(document, "#hand-in .ttt").replaceChildren(totals, standing, form, topics);

  root.replaceChildren(learnerControls(signal));
  if (!scorm) return;
  if (joinLms(assignment, items, onReport, signal)) root.remove();
  else root.prepend(element("p", {}, say("lesson.lms_missing")));
}
