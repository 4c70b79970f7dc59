// Saving a learner's progress to a file, and loading it on another device.

import { button, controlRow, element } from "../core/dom.js";
import { download } from "../core/download.js";
import { Feedback } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { GUEST, learnerFor, nameOf, switchLearner } from "./learners.js";
import { isGuestName, shownName } from "./manage.js";
import { loadWork } from "./merging.js";
import { isBeingSaved, isExercise, owner } from "./progress.js";
import { FileError, fileText, MAX_BYTES, readFile } from "./progress-file.js";

/** @import { ProgressFile } from "./progress-file.js" */

export function transferControls() {
  const feedback = new Feedback();
  const question = controlRow();
  const field = element("input", { type: "file", name: "progress-file", hidden: "" });
  const load = button("load-progress", say("progress.load"), () => field.click());

  function save() {
    const name = nameOf(owner()).replace(/[^\p{L}\p{N}]+/gu, "-");
    const file = `${["ttt-progress", name].filter(Boolean).join("-")}.json`;
    download(file, fileText(owner()), "application/json");
    question.replaceChildren();
    feedback.show(say("progress.file_saved", { file }));
  }

  /** @param {string} learner @param {ProgressFile} file */
  function add(learner, { work }) {
    loadWork(learner, work);
    switchLearner(learner);
    question.replaceChildren();
    load.focus();
    const n = Object.keys(work).filter(isExercise).length;
    if (!isBeingSaved()) return feedback.show(say("progress.file_not_kept"), "bad");
    feedback.show(say("progress.file_loaded", { name: shownName(nameOf(learner)), n }), "good");
  }

  /**
   * Load a file for the learner whom it names. A file with no name could be anybody's, so if a
   * named learner is current, the reader is asked whose it is.
   * @param {ProgressFile} file
   */
  function receive(file) {
    if (file.name && !isGuestName(file.name)) return add(learnerFor(file.name), file);
    if (owner() === GUEST) return add(GUEST, file);
    feedback.show(say("progress.file_whose"));
    const choice = (/** @type {string} */ learner) =>
      button("load-for", shownName(nameOf(learner)), () => add(learner, file));
    question.replaceChildren(choice(owner()), choice(GUEST));
  }

  field.addEventListener("change", async () => {
    const [chosen] = field.files ?? [];
    if (!chosen) return;
    question.replaceChildren();
    const start = chosen.slice(0, MAX_BYTES + 1);
    const bytes = await start.arrayBuffer().catch(() => undefined);
    field.value = "";
    try {
      if (!bytes) throw new FileError("progress.file_unreadable");
      receive(readFile(new Uint8Array(bytes)));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const why = say(error.message, error.values);
      feedback.show(say("progress.file_refused", { file: chosen.name, why }), "bad");
    }
  });

  const buttons = controlRow(button("save-progress", say("progress.save"), save), load);
  return element("div", { class: "ttt-learners" }, buttons, field, feedback.element, question);
}
