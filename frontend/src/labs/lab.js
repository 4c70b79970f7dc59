// The script of a lab's page, in the book or in a lesson. It is bundled apart from the widgets, so
// that no other page carries an editor.

import "./lab.css";

import { controlRow, element, part } from "../core/dom.js";
import { lessonScope } from "../core/host.js";
import { say, useMessages } from "../core/messages.js";
import { declareChapter } from "../learner/progress.js";
import { useBlanks } from "../picture/paint.js";
import { CodeBox, downloadButton } from "./box.js";
import { addToHandIn } from "./hand-in.js";
import { LabNotebook } from "./notebook.js";
import { Python } from "./python/python.js";
import { mountTask } from "./task.js";

/** The messages that this script can say. */
export const messages = ["board", "lab.hint", "lab.solution", "lab_page", "language", "picture"];

/**
 * What ttt/site/labs.py gives.
 * @typedef {object} Setup
 * @property {string} language
 * @property {import("../core/messages.js").Catalogue} messages
 * @property {Record<string, string>} blanks
 * @property {string} styles
 * @property {Record<string, import("./notebook.js").Lab>} labs
 * @property {string[]} tokens
 * @property {import("./python/python.js").PythonSetup} python
 */

/** @param {Setup} setup */
export async function start(setup) {
  const top = part(document, "[data-lab]");
  if (!top) return;
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  // A link's page writes its lesson into itself, and a script from the cache then runs in that same
  // turn. The lesson has to start first, since it says whose code to show.
  await Promise.resolve();
  useMessages(setup.language, setup.messages);
  useBlanks(setup.blanks);
  // The page's own widgets have some of the same rules, and theirs must still come last.
  document.head.prepend(element("style", {}, setup.styles));

  const name = top.dataset.lab ?? "";
  const { boxes } = setup.labs[name];
  const python = new Python(setup.python, src, setup.language);
  const notebook = new LabNotebook(name, setup.labs[name]);
  const page = { python, notebook, signal: new AbortController().signal };
  const tasks = boxes.flatMap((box) => {
    const root = asCard(part(document, `[data-code="${box.key}"]`));
    if (box.task) return mountTask(root, box, box.task, page, setup.tokens);
    new CodeBox(root, box, page);
    return [];
  });
  if (lessonScope()) addToHandIn(tasks, page);
  else declareChapter(boxes.flatMap(({ task }) => task?.id ?? []));
  const words = python.obstacle || `${say("lab_page.how")} ${say("lab_page.kept")}`;
  asCard(top).replaceChildren(element("p", {}, words), controlRow(downloadButton(notebook)));
  takeOverLink(notebook);
}

/** @param {HTMLElement} root */
function asCard(root) {
  root.className = "ttt";
  Object.assign(root.dataset, { widget: "lab", live: "" });
  return root;
}

/**
 * The link at the foot of every chapter would give a notebook without the learner's code.
 * @param {LabNotebook} notebook
 */
function takeOverLink(notebook) {
  /** @param {Event} event */
  const onClick = (event) => {
    if (!(/** @type {Element} */ (event.target).closest(".frame-footer a[download]"))) return;
    event.preventDefault();
    event.stopPropagation();
    notebook.download();
  };
  document.addEventListener("click", onClick, { capture: true });
}
