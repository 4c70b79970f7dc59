// The offer to open a record or a link under the rules that allow its moves.

import { button } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { say } from "../core/messages.js";

/** @import { Feedback } from "../core/feedback.js" */
/** @import { RecordError } from "../ultimate/records.js" */
/** @import { GameView } from "./view.js" */

/**
 * If other rules would allow the record, put a button under the error that `feedback` is showing.
 * @param {GameView} view
 * @param {Feedback} feedback
 * @param {RecordError} error
 * @param {(rules: string) => void} open
 */
export function offerOtherRules(view, feedback, { fittingRules }, open) {
  if (fittingRules === undefined) return;
  const offer = button("other-rules", say("house.open_so"), () => {
    open(fittingRules);
    view.focus();
    bringIntoView(view.picture);
  });
  feedback.element.append(offer);
  feedback.reveal();
}
