// Renaming a learner, erasing their work, and undoing that: in the book and in a lesson.

import { button, controlRow, element } from "../core/dom.js";
import { say } from "../core/messages.js";
import {
  erase,
  erasures,
  findLearner,
  isSameName,
  MAX_NAME_LENGTH,
  nameOf,
  removeLearner,
  rename,
  restore,
  tidyName,
} from "./learners.js";
import { onProgress, onThisPage } from "./progress.js";

const ERASED = {
  all: "progress.erased_all",
  chapter: "progress.erased_chapter",
  learner: "progress.erased_learner",
  replaced: "progress.erased_replaced",
  loaded: "progress.erased_loaded",
};

/** @param {string} name */
export const shownName = (name) => name || say("progress.guest");

/**
 * Whether a name is the word for "Guest" in any language. All editions of the book share their
 * learners, so nobody may take any of those words.
 * @param {string} name
 */
export const isGuestName = (name) =>
  say("progress.guest_names")
    .split(",")
    .some((guest) => isSameName(guest, name));

/**
 * @param {object} options
 * @param {() => string | undefined} options.current the learner, if it is known who that is
 * @param {string[]} [options.chapter] the exercises that can be reset by themselves
 * @param {HTMLElement} options.home gets the focus when the control that had it has gone
 * @param {AbortSignal} signal
 */
export function manageLearner({ current, chapter, home }, signal) {
  const status = element("p", { class: "ttt-quiet", role: "status" });
  const form = element("div", { class: "ttt-learners", hidden: "" });
  const undoList = element("ul", { class: "ttt-erasures" });

  /** @param {HTMLElement} opener @param {string} news */
  const close = (opener, news = "") => {
    form.replaceChildren();
    [form.hidden, actions.hidden] = [true, current() === undefined];
    status.textContent = news;
    (opener.offsetParent ? opener : home).focus();
  };

  /**
   * A button that opens a form. The form stays about the learner who was current when it opened,
   * even if another is chosen meanwhile.
   * @param {string} action
   * @param {string} label
   * @param {(learner: string, done: (news?: string) => void) => Node[]} fill
   */
  const formButton = (action, label, fill) => {
    const opener = button(action, label, () => {
      form.replaceChildren(...fill(current() ?? "", (news) => close(opener, news)));
      [form.hidden, actions.hidden] = [false, true];
      status.textContent = "";
      /** @type {HTMLElement} */ (form.querySelector("input, [data-action=keep]")).focus();
    });
    return opener;
  };

  /** @param {string} question a message's key @param {(learner: string) => void} act */
  const confirmationForm =
    (question, act) =>
    (/** @type {string} */ learner, /** @type {(news?: string) => void} */ done) => {
      const name = shownName(nameOf(learner));
      const yes = button("erase", say("progress.erase"), () => {
        act(learner);
        done(say("progress.erased", { name }));
      });
      const no = button("keep", say("progress.keep"), () => done());
      return [element("p", { role: "alert" }, say(question, { name })), controlRow(yes, no)];
    };

  const resetChapter = (/** @type {string} */ learner) => erase(learner, onThisPage(chapter ?? []));
  const reset = confirmationForm("progress.sure_chapter", resetChapter);
  const removal = confirmationForm("progress.sure_remove", removeLearner);
  const remove = formButton("remove-learner", say("progress.remove"), removal);
  const actions = controlRow(
    formButton("rename-learner", say("progress.rename"), renameForm),
    ...(chapter ? [formButton("reset-chapter", say("progress.reset_chapter"), reset)] : []),
    formButton("start-afresh", say("progress.afresh"), confirmationForm("progress.sure", erase)),
    remove,
  );

  let listed = "";
  const show = () => {
    actions.hidden = !form.hidden || current() === undefined;
    remove.hidden = !nameOf(current() ?? "");
    const undoable = erasures();
    const times = undoable.map(({ time }) => time).join();
    undoList.hidden = !times;
    if (listed !== times) undoList.replaceChildren(...undoable.map(undoRow));
    listed = times;
  };

  /** @param {import("./learners.js").Erasure} erasure */
  function undoRow(erasure) {
    const name = shownName(erasure.name);
    const when = new Date(erasure.time).toLocaleString(document.documentElement.lang || undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const undo = button("undo-erase", say("progress.undo"), () => {
      restore(erasure);
      status.textContent = say("progress.restored", { name });
      home.focus({ preventScroll: true });
    });
    const what = say(ERASED[erasure.extent] ?? ERASED.all, { name, when });
    return element("li", {}, element("span", { class: "ttt-quiet" }, what), undo);
  }

  onProgress(show, signal);
  show();
  return element("div", { class: "ttt-learners" }, actions, form, status, undoList);
}

/** @param {string} learner @param {(news?: string) => void} done */
function renameForm(learner, done) {
  const field = element("input", { name: "new-name", maxlength: `${MAX_NAME_LENGTH}` });
  field.value = nameOf(learner);
  const problem = element("p", { role: "alert" });
  const save = () => {
    const name = tidyName(field.value);
    if (!name) return field.focus();
    if (isGuestName(name) || (findLearner(name) ?? learner) !== learner) {
      problem.textContent = say("progress.name_taken", { name });
      return;
    }
    rename(learner, name);
    done(say("progress.renamed", { name }));
  };
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or this Enter would also press the button that gets the focus
    save();
  });
  const caption = say("progress.new_name", { name: shownName(nameOf(learner)) });
  const row = controlRow(
    element("label", {}, caption, field),
    button("save-name", say("progress.save_name"), save),
    button("cancel", say("progress.cancel"), () => done()),
  );
  return [row, problem];
}
