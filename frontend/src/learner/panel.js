// All of the learner's controls. The site opens them from its header. A notebook or a single page
// has no header, so there they are folded under a widget.

import { element } from "../core/dom.js";
import { lessonScope } from "../core/host.js";
import { say } from "../core/messages.js";
import { column } from "./forms.js";
import { manageLearner } from "./manage.js";
import { chapterFilter, onProgress, owner } from "./progress.js";
import { Switcher } from "./switcher.js";
import { transferControls } from "./transfer.js";
import { labelledLearners } from "./wording.js";

/** @import { Mount } from "../core/host.js" */
/** @typedef {(name: string) => boolean} Filter */

/**
 * @param {{home: HTMLElement, isInChapter?: Filter}} options see `manageLearner`
 * @param {AbortSignal} signal
 */
export function learnerPanel({ home, isInChapter }, signal) {
  const panel = column(
    new Switcher(home, signal).element,
    transferControls(signal),
    manageLearner({ current: owner, isInChapter, home }, signal),
  );
  panel.classList.add("ttt-sections");
  return panel;
}

/** A lesson names its learner at its top, and the site does in its header. */
const needsPanel = () => !lessonScope() && !document.querySelector("[data-action=learner]");

/** @param {Filter | undefined} isInChapter @param {AbortSignal} signal */
function foldedPanel(isInChapter, signal) {
  const home = element("summary");
  const show = () => {
    home.textContent = say("learner.fold", { name: labelledLearners().get(owner()) ?? "" });
  };
  onProgress(show, signal);
  show();
  return element(
    "details",
    { class: "ttt-who" },
    home,
    learnerPanel({ home, isInChapter }, signal),
  );
}

/** @param {HTMLElement} root @param {object} _props @param {import("../core/host.js").Host} host */
export function mountLearners(root, _props, { signal }) {
  if (needsPanel()) root.replaceChildren(foldedPanel(undefined, signal));
  else root.hidden = true;
}

/** Add the controls to a widget that declares a chapter. @param {Mount} mount @returns {Mount} */
export const withLearners = (mount) => (root, props, host) => {
  mount(root, props, host);
  if (needsPanel()) root.append(foldedPanel(chapterFilter(), host.signal));
};
