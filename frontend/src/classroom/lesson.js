// A lesson file: who is working at the top, and handing in at the end.

import { element, part, setAttribute } from "../core/dom.js";
import { tidyName } from "../core/learners.js";
import { say } from "../core/messages.js";
import { announce, onProgress, owner, signature } from "../core/progress.js";
import { setNotices } from "../quiz/notices.js";
import { carryWork } from "./carrying.js";
import { handInForm } from "./handin.js";
import { joinLms } from "./lms.js";
import { NamePanel, nameField } from "./name.js";
import { summary } from "./summary.js";

/** @import { Host } from "../core/host.js" */
/** @import { Signer } from "./handin.js" */
/** @import { Item } from "./work.js" */

/**
 * @param {HTMLElement} root holds the notice for previews that run no scripts, until now
 * @param {object} props
 * @param {string} props.assignment the id that codes carry
 * @param {string} props.workId the id that work is kept under
 * @param {string[]} [props.formerIds] the ids that earlier releases kept it under
 * @param {Item[]} props.items
 * @param {boolean} props.scorm
 * @param {boolean} props.ready
 * @param {Host} host
 */
export function mountLesson(root, props, { signal }) {
  const { assignment, workId, formerIds = [], items, scorm, ready } = props;
  for (const id of formerIds) if (id !== workId) carryWork(id);
  const foot = part(document, "#hand-in .ttt");
  // The teacher of a ready-made lesson may have no way to read a code.
  const standing = element("p", { role: "status" }, ready ? say("lesson.show_teacher") : "");
  const lms = scorm ? joinLms([workId, ...formerIds], items, signal) : null;
  root.hidden = Boolean(lms);

  if (lms) {
    const { label, signer } = lmsName(signature(owner()) ?? lms.name);
    const { totals, topics } = summary(items, signal);
    const form = handInForm(assignment, items, signer, signal);
    root.replaceChildren();
    foot.replaceChildren(totals, standing, label, form, topics);
    return showDelivery(lms, standing, signal);
  }
  const panel = new NamePanel(signal);
  const { totals, topics } = summary(items, signal);
  const form = handInForm(assignment, items, panel, signal);
  root.replaceChildren(panel.element);
  if (scorm) root.prepend(element("p", {}, say("lesson.lms_missing")));
  foot.replaceChildren(panel.caption, totals, standing, form, topics);
  setNotices(panel.notice);
}

/** Here the name only signs a code. The work stays the system's user's. @param {string} known */
function lmsName(known) {
  const { field, label } = nameField();
  field.value = known;
  field.addEventListener("input", () => announce());
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) part(document, "[data-action=hand-in]").click();
  });
  /** @type {Signer} */
  const signer = {
    name: () => tidyName(field.value),
    confirm(sign, feedback) {
      setAttribute(field, "aria-invalid", !signer.name() && "true");
      if (signer.name()) return sign();
      field.focus();
      feedback.show(say("lesson.name_first"), "bad");
    },
  };
  return { label, signer };
}

/**
 * @param {NonNullable<ReturnType<typeof joinLms>>} lms
 * @param {HTMLElement} standing @param {AbortSignal} signal
 */
function showDelivery(lms, standing, signal) {
  onProgress(() => {
    const text = say(lms.hasFailed() ? "lesson.lms_failed" : "lesson.lms_connected");
    if (standing.textContent !== text) standing.textContent = text;
  }, signal);
  const offerCode = () => part(document, "[data-action=hand-in]").focus();
  setNotices(() => {
    if (!lms.hasFailed()) return;
    return {
      place: "beside",
      text: say("lesson.not_sent"),
      buttons: [
        ["send-again", say("lesson.send_again"), lms.sendAgain],
        ["offer-code", say("lesson.offer_code"), offerCode],
      ],
    };
  });
}
