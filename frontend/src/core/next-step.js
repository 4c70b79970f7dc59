// In the site, a widget that is done leads on to the chapter's next step, which is usually out of
// sight below it.

import { button, controlRow } from "./dom.js";
import { bringIntoView } from "./feedback.js";
import { say } from "./messages.js";

/**
 * The heading of the step after a widget. A subsection that takes its turn has a button of its own,
 * and a lesson or a notebook has no steps.
 * @param {Element} root
 */
export function nextStep(root) {
  const headings = root.closest("main[data-chapter]")?.querySelectorAll("h2:not(.ttt *)") ?? [];
  const isAfter = (/** @type {Element} */ heading) =>
    root.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_FOLLOWING;
  return root.closest(".turn")
    ? undefined
    : /** @type {HTMLElement | undefined} */ ([...headings].find(isAfter));
}

/** @param {Element} root */
export function goToNextStep(root) {
  const heading = nextStep(root);
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  bringIntoView(heading, "start");
}

/** A row with a button to the next step, which shows once the widget is done. @param {Element} root */
export function onwardRow(root) {
  const onward = button("go-on", say("exercise.next"), () => goToNextStep(root));
  onward.className = "ttt-primary";
  const row = controlRow(onward);
  row.hidden = true;
  return {
    element: row,
    /** @param {boolean} isDone */
    show(isDone) {
      row.hidden = !isDone || !nextStep(root);
    },
  };
}
