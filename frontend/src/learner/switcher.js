// For a shared computer: choosing who is learning from the book.

import { button, controlRow, element } from "../core/dom.js";
import { lessonScope } from "../core/host.js";
import { say } from "../core/messages.js";
import {
  GUEST,
  learnerFor,
  MAX_NAME_LENGTH,
  namedLearners,
  nameOf,
  switchLearner,
  tidyName,
} from "./learners.js";
import { isGuestName, manageLearner, shownName } from "./manage.js";
import { onProgress, owner } from "./progress.js";
import { transferControls } from "./transfer.js";

/**
 * @param {string[] | undefined} chapter the ids of the page's exercises
 * @param {AbortSignal} signal
 */
export function learnerControls(chapter, signal) {
  const summary = element("summary");
  const select = element("select", { name: "known-learner" });
  select.addEventListener("change", () => switchLearner(select.value));

  let listed = "";
  const show = () => {
    const learners = [...new Set([GUEST, ...namedLearners(), owner()])];
    const labels = numbered(learners.map((learner) => shownName(nameOf(learner))));
    const name = labels[learners.indexOf(owner())];
    summary.textContent = say("progress.learner", { name });
    if (listed !== JSON.stringify([learners, labels])) {
      select.replaceChildren(...learners.map((learner, at) => new Option(labels[at], learner)));
    }
    listed = JSON.stringify([learners, labels]);
    select.value = owner();
  };
  onProgress(show, signal);
  show();

  const known = element("label", {}, say("progress.switch"), select);
  const manage = manageLearner({ current: owner, chapter, home: summary }, signal);
  const body = element(
    "div",
    { class: "ttt-learners" },
    known,
    newLearner(),
    transferControls(),
    manage,
  );
  return element("details", { class: "ttt-who" }, summary, body);
}

/** @param {HTMLElement} root @param {object} _props @param {import("../core/host.js").Host} host */
export function mountLearners(root, _props, { signal }) {
  // A lesson has one learner, who is named at its top or by the learning system.
  if (lessonScope()) root.hidden = true;
  else root.replaceChildren(learnerControls(undefined, signal));
}

/**
 * Number repeated names, as in "Ann (2)". An earlier release let two learners have the same name.
 * @param {string[]} names
 */
function numbered(names) {
  return names.map((name, at) => {
    const before = names.slice(0, at).filter((other) => other === name).length;
    return before ? `${name} (${before + 1})` : name;
  });
}

function newLearner() {
  const field = element("input", { name: "new-learner", maxlength: `${MAX_NAME_LENGTH}` });
  const add = () => {
    const name = tidyName(field.value);
    if (!name) return field.focus();
    switchLearner(isGuestName(name) ? GUEST : learnerFor(name));
    field.value = "";
  };
  field.addEventListener("keydown", (event) => event.key === "Enter" && add());
  const label = element("label", {}, say("progress.new_learner"), field);
  return controlRow(label, button("add-learner", say("progress.add"), add));
}
