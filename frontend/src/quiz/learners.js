// For a shared computer: switching learner, and starting afresh.

import { button, controlRow, element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { learners, onProgress, startAfresh, switchLearner } from "../core/progress.js";

const MAX_NAME_LENGTH = 40;

/** @param {string} name */
const shown = (name) => name || say("progress.guest");

/** @param {AbortSignal} signal */
export function learnerControls(signal) {
  const summary = element("summary");
  const select = element("select", { name: "known-learner" });
  select.addEventListener("change", () => switchLearner(select.value));
  const status = element("p", { class: "ttt-quiet", role: "status" });

  const show = () => {
    const { current, names } = learners();
    summary.textContent = say("progress.learner", { name: shown(current) });
    select.replaceChildren(...names.map((name) => new Option(shown(name), name)));
    select.value = current;
  };
  onProgress((afresh) => {
    if (!afresh) return;
    show();
    status.textContent = say("progress.now", { name: shown(learners().current) });
  }, signal);
  show();

  const known = element("label", {}, say("progress.switch"), select);
  const body = element(
    "div",
    { class: "ttt-learners" },
    known,
    newLearner(),
    afresh(status),
    status,
  );
  return element("details", {}, summary, body);
}

function newLearner() {
  const field = element("input", { name: "new-learner", maxlength: `${MAX_NAME_LENGTH}` });
  const add = () => {
    const typed = field.value.trim().replace(/\s+/g, " ");
    if (!typed) return field.focus();
    const known = learners().names.find((name) => name.toLowerCase() === typed.toLowerCase());
    switchLearner(known ?? typed);
    field.value = "";
  };
  field.addEventListener("keydown", (event) => event.key === "Enter" && add());
  const label = element("label", {}, say("progress.new_learner"), field);
  return controlRow(label, button("add-learner", say("progress.add"), add));
}

/** @param {HTMLElement} status */
function afresh(status) {
  /** @param {boolean} asking */
  const ask = (asking) => {
    start.hidden = asking;
    question.hidden = !asking;
    warning.textContent = say("progress.sure", { name: shown(learners().current) });
    (asking ? keep : start).focus();
  };
  const start = button("start-afresh", say("progress.afresh"), () => ask(true));
  const keep = button("keep", say("progress.keep"), () => ask(false));
  const erase = button("erase", say("progress.erase"), () => {
    startAfresh();
    ask(false);
    status.textContent = say("progress.erased");
  });
  const warning = element("p", { role: "alert" });
  const question = element("div", { hidden: "" }, warning, controlRow(erase, keep));
  return element("div", {}, start, question);
}
