// A lesson file: who is working at the top, and handing in at the end.

import { element, part, setAttribute } from "../core/dom.js";
import { say } from "../core/messages.js";
import { tidyName } from "../learner/learners.js";
import { announce, onProgress } from "../learner/progress.js";
import { setNotices } from "../quiz/notices.js";
import { carryWork } from "./carrying.js";
import { handInForm } from "./handin.js";
import { joinLms } from "./lms.js";
import { NamePanel, nameField } from "./name.js";
import { summary } from "./summary.js";

/** @import { Host } from "../core/host.js" */
/** @import { Notice } from "../quiz/notices.js" */
/** @import { Delivery } from "./delivery.js" */
/** @import { Signer } from "./handin.js" */
/** @import { Item } from "./work.js" */

/**
 * @param {HTMLElement} root holds a notice for previews that run no scripts, which this replaces
 * @param {object} props
 * @param {string} props.assignment the id that codes carry
 * @param {string} props.workId the id that work is kept under
 * @param {string[]} [props.formerIds] the ids that earlier releases kept it under
 * @param {Item[]} props.items
 * @param {string[]} props.written the ids of the exercises with written answers
 * @param {boolean} props.scorm whether to look for a learning system
 * @param {boolean} props.ready whether it is one of the site's ready lessons
 * @param {boolean} [props.isLab] whether its items are a lab's tasks
 * @param {Host} host
 */
export function mountLesson(root, props, { signal }) {
  const { assignment, workId, formerIds = [], items, written, scorm, ready } = props;
  for (const id of formerIds) if (id !== workId) carryWork(id);
  const foot = part(document, "#hand-in .ttt");
  const lms = scorm ? joinLms([workId, ...formerIds], items, written, signal) : null;
  root.hidden = Boolean(lms);
  const line = (/** @type {string} */ key) => element("p", {}, say(key));
  const status = element("p", { role: "status" });
  const advice = written.length ? [line("lesson.show_written")] : [];
  if (!items.length && !written.length) advice.push(line("lesson.nothing_to_send"));
  if (props.isLab) advice.push(line("lesson.lab_code"));

  if (lms) {
    const { hasCredit, isPreview, name } = lms.visit;
    const { label, signer } = lmsName(name);
    const { totals, topics } = summary(items, signal);
    const hasCode = items.length > 0 && !isPreview;
    const form = hasCode ? [label, handInForm(assignment, items, signer, signal)] : [];
    root.replaceChildren();
    foot.replaceChildren(totals, status, ...advice, ...form, topics);
    if (!hasCredit)
      setNotices(() => ({ place: "above", text: say("lesson.no_credit"), buttons: [] }));
    else if (hasCode) showDelivery(lms.delivery, status, signal);
    return;
  }
  const panel = new NamePanel(signal);
  const { totals, topics } = summary(items, signal);
  const form = items.length ? [handInForm(assignment, items, panel, signal)] : [];
  // The teacher of a ready-made lesson may have no way to read a code.
  if (ready) status.textContent = say("lesson.show_teacher");
  root.replaceChildren(panel.element);
  if (scorm && items.length) root.prepend(line("lesson.lms_missing"));
  foot.replaceChildren(panel.caption, totals, status, ...advice, ...form, topics);
  setNotices(panel.notice);
}

/**
 * The name field inside a learning system. The name only signs a code, and the work belongs to the
 * system's user whatever is typed.
 * @param {string} known
 */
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

/** @param {Delivery} delivery @param {HTMLElement} status @param {AbortSignal} signal */
function showDelivery(delivery, status, signal) {
  onProgress(() => {
    const calm = delivery.isInDoubt ? "lesson.lms_unsure" : "lesson.lms_connected";
    const text = say(delivery.hasFailed ? "lesson.lms_failed" : calm);
    if (status.textContent !== text) status.textContent = text;
  }, signal);
  const offerCode = () => part(document, "[data-action=hand-in]").focus();
  setNotices(() => {
    /** @type {Notice["buttons"]} */
    const [again, code] = [
      ["send-again", say("lesson.send_again"), delivery.sendAgain],
      ["offer-code", say("lesson.offer_code"), offerCode],
    ];
    const place = "beside";
    if (delivery.hasFailed) return { place, text: say("lesson.not_sent"), buttons: [again, code] };
    if (delivery.isInDoubt) return { place, text: say("lesson.lms_unsure"), buttons: [code] };
  });
}
