// Saving a learner's progress to a file, and loading it on another device.

import { button, controlRow, element } from "../core/dom.js";
import { download } from "../core/download.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { column, nameForm, newsLine } from "./forms.js";
import { loadWork } from "./joins.js";
import {
  answerCount,
  answersAmong,
  findLearner,
  GUEST,
  learnerFor,
  nameOf,
  PLACE,
  switchLearner,
} from "./learners.js";
import { isBeingSaved, namesIn, owner } from "./progress.js";
import { FileError, fileText, hasWorkForFile, MAX_BYTES, readFile } from "./progress-file.js";
import { aboutSpare, isGuestName, labelledLearners, shownName } from "./wording.js";

/** @import { ProgressFile } from "./progress-file.js" */

/** @param {AbortSignal} signal */
export function transferControls(signal) {
  const news = newsLine(signal);
  const question = column();
  const field = element("input", { type: "file", name: "progress-file", hidden: "" });
  const load = button("load-progress", say("learner.load"), () => field.click());

  function save() {
    question.replaceChildren();
    if (!hasWorkForFile(owner())) return news.show(say("learner.nothing_to_save"));
    const name = nameOf(owner()).replace(/[^\p{L}\p{N}]+/gu, "-");
    const file = `${["ttt-progress", name].filter(Boolean).join("-")}.json`;
    download(file, fileText(owner()), "application/json");
    const n = answerCount(owner());
    news.show(
      sentences(say("learner.file_saved", { file }), n > 0 && say("learner.file_holds", { n })),
    );
  }

  /** @param {string} learner @param {ProgressFile} file @param {boolean} [isNewLearner] */
  function add(learner, { work }, isNewLearner = false) {
    const outcome = loadWork(learner, work, { isNewLearner });
    switchLearner(learner);
    question.replaceChildren();
    load.focus();
    if (isBeingSaved()) news.show(report(learner, outcome), "good");
    else news.show(say("learner.file_not_kept"), "bad");
  }

  /** @param {string} name @param {ProgressFile} file */
  function addByName(name, file) {
    if (isGuestName(name)) return add(GUEST, file);
    const isNewLearner = findLearner(name) === undefined;
    add(learnerFor(name), file, isNewLearner);
  }

  /** A file with no name could be anybody's. @param {ProgressFile} file */
  function askWhose(file) {
    const known = [...labelledLearners()].map(([learner, label]) =>
      button("load-for", label, () => add(learner, file)),
    );
    const [label, accept] = [say("learner.another_name"), say("learner.load_for_name")];
    const words = { name: "file-owner", label, action: "load-for-name", accept };
    const { row } = nameForm(words, (name) => addByName(name, file));
    const cancel = () => {
      question.replaceChildren();
      news.show("");
      load.focus();
    };
    row.append(button("cancel", say("learner.cancel"), cancel));
    question.replaceChildren(controlRow(...known), row);
    news.show(say("learner.file_whose"));
    question.scrollIntoView({ block: "nearest" });
  }

  field.addEventListener("change", async () => {
    const [chosen] = field.files ?? [];
    if (!chosen) return;
    question.replaceChildren();
    const start = chosen.slice(0, MAX_BYTES + 1);
    const bytes = await start.arrayBuffer().catch(() => undefined);
    field.value = "";
    try {
      if (!bytes) throw new FileError("learner.file_unreadable");
      const file = readFile(new Uint8Array(bytes));
      if (!Object.keys(file.work).length) throw new FileError("learner.file_empty");
      if (file.name && !isGuestName(file.name)) addByName(file.name, file);
      else askWhose(file);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const why = say(error.message, error.values);
      news.show(say("learner.file_refused", { file: chosen.name, why }), "bad");
    }
  });

  const buttons = controlRow(button("save-progress", say("learner.save"), save), load);
  return column(buttons, field, news.element, question);
}

/**
 * Say what loading a file has changed.
 * @param {string} learner
 * @param {import("./joins.js").Outcome} outcome
 */
function report(learner, outcome) {
  const name = shownName(nameOf(learner));
  if (!outcome.join) return aboutSpare(outcome) ?? say("learner.file_no_news", { name });
  const changed = namesIn(outcome.join.changes);
  const n = answersAmong(changed);
  return sentences(
    say("learner.file_loaded", { name }),
    n > 0 && say("learner.file_answers", { n }),
    changed.includes("work:earlier-games") && say("learner.file_games"),
    changed.includes(PLACE) && say("learner.file_place"),
    aboutSpare(outcome),
  );
}
