// Renaming a learner and erasing their work: in the book and in a lesson.

import { button, controlRow, element, setAttribute } from "../core/dom.js";
import { say } from "../core/messages.js";
import { column, nameForm, newsLine } from "./forms.js";
import { erase, findLearner, nameOf, removeLearner, rename } from "./learners.js";
import { onProgress } from "./progress.js";
import { undoList } from "./undo-list.js";
import { isGuestName, shownName } from "./wording.js";

/** @typedef {(learner: string, done: (news?: string) => void) => Node[]} Form */

/**
 * @param {object} options
 * @param {() => string | undefined} options.current the learner, if it is known who that is
 * @param {(name: string) => boolean} [options.isInChapter] the work that can be reset by itself
 * @param {HTMLElement} options.home gets the focus when the control that had it has gone
 * @param {AbortSignal} signal
 */
export function manageLearner({ current, isInChapter, home }, signal) {
  const news = newsLine(signal);
  const form = column();
  form.hidden = true;

  /** @param {HTMLElement} opener @param {string} text */
  const close = (opener, text = "") => {
    form.replaceChildren();
    form.hidden = true;
    news.show(text);
    (opener.offsetParent ? opener : home).focus();
  };

  /**
   * A button that opens a form below the buttons, which stay where they are. The form stays about
   * the learner who was current when it opened, even if another is chosen meanwhile.
   * @param {string} action
   * @param {string} label
   * @param {Form} fill
   */
  const formButton = (action, label, fill) => {
    const opener = button(action, label, () => {
      form.replaceChildren(...fill(current() ?? "", (text) => close(opener, text)));
      form.hidden = false;
      news.show("");
      /** @type {HTMLElement} */ (form.querySelector("input, [data-action=keep]")).focus();
    });
    return opener;
  };

  const resetChapter = (/** @type {string} */ learner) => erase(learner, isInChapter);
  const reset = confirmation("learner.sure_chapter", "learner.is_reset", resetChapter);
  const afresh = confirmation("learner.sure", "learner.is_erased", erase);
  const removal = confirmation("learner.sure_remove", "learner.is_removed", removeLearner);
  const needingName = [
    formButton("rename-learner", say("learner.rename"), renameForm),
    formButton("remove-learner", say("learner.remove"), removal),
  ];
  const actions = controlRow(
    needingName[0],
    ...(isInChapter ? [formButton("reset-chapter", say("learner.reset_chapter"), reset)] : []),
    formButton("start-afresh", say("learner.afresh"), afresh),
    needingName[1],
  );
  actions.classList.add("ttt-seldom");
  // Opening a question may scroll it under the finger. So "Yes" goes to the side that the finger is
  // not on, where no second tap can land, however late it comes.
  actions.addEventListener("pointerdown", ({ clientX }) => {
    const { left, right } = whole.getBoundingClientRect();
    setAttribute(form, "data-finger", clientX < (left + right) / 2 ? "left" : "right");
  });

  const show = () => {
    actions.hidden = current() === undefined;
    for (const one of needingName) one.hidden = !nameOf(current() ?? "");
  };
  onProgress(show, signal);
  show();
  const whole = column(actions, form, news.element, undoList(current, news, home, signal));
  return whole;
}

/**
 * @param {string} question a message's key
 * @param {string} outcome a message's key
 * @param {(learner: string) => void} act
 * @returns {Form}
 */
function confirmation(question, outcome, act) {
  return (learner, done) => {
    const name = shownName(nameOf(learner));
    const yes = button("erase", say("learner.erase"), () => {
      act(learner);
      done(say(outcome, { name }));
    });
    const no = button("keep", say("learner.keep"), () => done());
    const answers = controlRow(no, yes);
    answers.classList.add("ttt-apart");
    return [element("p", { role: "alert" }, say(question, { name })), answers];
  };
}

/** @type {Form} */
function renameForm(learner, done) {
  const problem = element("p", { role: "alert" });
  const label = say("learner.new_name", { name: nameOf(learner) });
  const words = { name: "new-name", label, action: "save-name", accept: say("learner.save_name") };
  const { field, row } = nameForm(words, (name) => {
    if (isGuestName(name) || (findLearner(name) ?? learner) !== learner) {
      problem.textContent = say("learner.name_taken", { name });
      return;
    }
    rename(learner, name);
    done(say("learner.renamed", { name }));
  });
  field.value = nameOf(learner);
  row.append(button("cancel", say("learner.cancel"), () => done()));
  return [row, problem];
}
