// A lab's task: a box of code with a check, hints and a model solution. It is stored as an exercise.

import { button, element, enable, setText } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { lessonScope } from "../core/host.js";
import { say } from "../core/messages.js";
import { isTextList } from "../learner/entries.js";
import { fingerprint } from "../learner/fingerprint.js";
import {
  announce,
  entryOf,
  onProgress,
  owner,
  recordReveal,
  stateOf,
  writeEntry,
} from "../learner/progress.js";
import { Notices } from "../quiz/notices.js";
import { CodeBox } from "./box.js";
import { drawCard } from "./output.js";

/** @import { Page } from "./box.js" */
/** @import { Box, Task } from "./notebook.js" */

/**
 * @param {HTMLElement} root @param {Box} box @param {Task} task @param {Page} page
 * @param {string[]} tokens the answers that stand for failing and for passing
 */
export function mountTask(root, box, { id, hints, solution }, page, tokens) {
  const code = new CodeBox(root, box, page, button("check", say("lab_page.check"), check));
  const standing = element("p", { class: "ttt-standing" });
  const [hinted, solved] = [0, 1].map(() => element("div", { role: "status" }));
  const notices = new Notices();
  const hint = button("hint", say("lab_page.hint"), giveHint);
  const reveal = button("reveal", say("lab_page.solution"), showSolution);
  let hintsGiven = 0;
  /** Whether a check's own verdict has been shown since the page was opened. */
  let isJudged = false;

  async function check() {
    const texts = page.notebook.texts();
    const { answer, lost, place } = await code.ask("check", box.key);
    // Without an answer, the task fails only if the code in its own box ended Python.
    if (!answer && (!lost || place)) return;
    const passed = Boolean(answer?.passed);
    const uses = page.notebook.keysAt(answer?.uses ?? [box.at]);
    // A stub is no attempt, unless the learner has tried this task before.
    const isAttempt = answer?.attempted !== false || Boolean(entryOf(owner(), id));
    isJudged ||= isAttempt;
    if (isAttempt || code.saved.read()) {
      const checked = fingerprintOf(uses, texts);
      code.saved.write({ ...code.saved.read(), text: code.editor.text, uses, checked, passed });
    }
    if (isAttempt) recordCheck(id, passed, tokens);
  }

  /** Whether the task's state may not be true of the code as it is now. */
  function isUnchecked() {
    const { text, uses, checked, passed } = code.saved.read() ?? {};
    const isSolved = stateOf(id) === "solved";
    if (!isTextList(uses))
      return isSolved || ![undefined, page.notebook.original(box.at)].includes(text);
    return passed !== isSolved || checked !== fingerprintOf(uses, page.notebook.texts());
  }

  function giveHint() {
    const heading = say("lab.hint", { number: ++hintsGiven, all: hints.length });
    hinted.replaceChildren(drawCard({ lines: [heading, ...hints.slice(0, hintsGiven)] }));
    show();
    bringIntoView(hinted);
  }

  function showSolution() {
    solved.replaceChildren(drawCard({ lines: [say("lab.solution")], listing: solution }));
    recordReveal(id);
    bringIntoView(solved);
  }

  function show() {
    const state = stateOf(id);
    root.dataset.state = state;
    reveal.hidden = state === "untried" || Boolean(lessonScope());
    enable(hint, hintsGiven < hints.length);
    const isStale = state === "solved" && isUnchecked();
    root.toggleAttribute("data-stale", isStale);
    const told = { untried: "", solved: "lab_page.passed" }[String(state)] ?? "lab_page.failed";
    const key = isStale ? "lab_page.changed" : isJudged ? "" : told;
    setText(standing, key && say(key));
    notices.show([id]);
  }

  Object.assign(root.dataset, { task: box.key, exercise: id });
  code.controls.append(hint, reveal);
  code.controls.after(hinted, standing);
  root.prepend(notices.above);
  root.append(notices.beside, solved, notices.below);
  root.addEventListener("ttt:reveal", () => {
    bringIntoView(root, "center");
    code.editor.focus();
  });
  onProgress((afresh) => {
    if (afresh) {
      [hintsGiven, isJudged] = [0, false];
      for (const one of [hinted, solved]) one.replaceChildren();
    }
    show();
  }, page.signal);
  show();
  return { name: box.key, check, isUnchecked };
}

/** @param {string[]} keys @param {Record<string, string>} texts */
const fingerprintOf = (keys, texts) => fingerprint(keys.map((key) => texts[key]).join("\n"));

/**
 * Other exercises stay solved once they are solved. A task's state is that of its latest check, as
 * it would be in the notebook.
 * @param {string} id @param {boolean} passed @param {string[]} tokens
 */
function recordCheck(id, passed, tokens) {
  const [earlier, last] = [entryOf(owner(), id), [tokens[Number(passed)]]];
  const unsolved = earlier?.state === "revealed" ? "revealed" : "wrong";
  const state = passed ? "solved" : unsolved;
  writeEntry(id, { first: last, firstRight: passed, ...earlier, state, last, canLapse: true });
  announce();
}
