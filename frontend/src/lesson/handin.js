// The learner gets a code to copy or to save.

import { copySelected } from "../core/clipboard.js";
import { button, controlRow, element } from "../core/dom.js";
import { download, signedFileName } from "../core/download.js";
import { Feedback } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { onProgress } from "../learner/progress.js";
import { spellAttempts, writeCode } from "./code.js";
import { attempts } from "./work.js";

/** @import { Item } from "./work.js" */
/**
 * @typedef {object} Signer
 * @property {() => string} name the name that a code would carry now; "" while that is in doubt
 * @property {(sign: () => void, feedback: Feedback) => void} confirm
 *   calls `sign` once the name is certain
 */

/**
 * @param {string} assignment
 * @param {Item[]} items
 * @param {Signer} signer
 * @param {AbortSignal} signal
 */
export function handInForm(assignment, items, signer, signal) {
  const feedback = new Feedback();
  const code = element("code", { "data-hand-in": "", translate: "no" });
  const result = element(
    "div",
    { class: "ttt-code" },
    code,
    copyAndSave(code, signer.name, feedback),
  );
  result.hidden = true;
  const answers = () => spellAttempts(attempts(items));
  /** What the latest code holds. @type {{name: string, answers: string} | undefined} */
  let handed;

  const sign = () => {
    const [time, name] = [Math.floor(Date.now() / 1000), signer.name()];
    handed = { name, answers: answers() };
    code.textContent = writeCode({ assignment, time, name, attempts: attempts(items) });
    result.hidden = false;
    submit.focus({ preventScroll: true });
    feedback.show(say("lesson.code_ready"), "good");
    result.scrollIntoView({ block: "nearest" });
  };
  onProgress((afresh) => {
    if (afresh) handed = undefined;
    const isOld = handed && handed.answers !== answers();
    if (!result.hidden && !isOld && handed?.name === signer.name()) return;
    code.textContent = "";
    result.hidden = true;
    const news = isOld ? say("lesson.code_changed") : "";
    if (feedback.element.textContent !== news) feedback.show(news);
  }, signal);

  const submit = button("hand-in", say("lesson.get_code"), () => signer.confirm(sign, feedback));
  submit.className = "ttt-primary";
  return element("div", { class: "ttt-hand-in" }, controlRow(submit), feedback.element, result);
}

/** @param {HTMLElement} code @param {() => string} name @param {Feedback} feedback */
function copyAndSave(code, name, feedback) {
  const copy = async () => {
    getSelection()?.selectAllChildren(code);
    if (await copySelected(code.textContent ?? "")) feedback.show(say("lesson.copied"), "good");
    else feedback.show(say("lesson.copy_by_hand"));
  };
  const save = () => {
    download(signedFileName("ttt", name(), ".txt"), `${code.textContent}\n`, "text/plain");
    feedback.show(say("lesson.saved"), "good");
  };
  return controlRow(
    button("copy-code", say("lesson.copy"), copy),
    button("save-code", say("lesson.save"), save),
  );
}
