// Exercises, one level at a time.

import { button, element, part, setAttribute } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { addFormulas } from "../core/formulas.js";
import { say } from "../core/messages.js";
import {
  announce,
  entry,
  onProgress,
  setQuestionDigest,
  stateOf,
  writtenAnswer,
} from "../learner/progress.js";
import { Demonstration } from "./demo.js";
import { Level } from "./level.js";
import { Notices } from "./notices.js";
import { questionDigest } from "./question-digest.js";

/** @import { Host } from "../core/host.js" */
/** @import { Task } from "./marking.js" */

const STATES = {
  untried: "exercise.untried",
  wrong: "exercise.tried",
  solved: "exercise.solved",
  revealed: "exercise.revealed",
};

/** @param {{id: string}} task */
export const isDone = ({ id }) => ["solved", "revealed"].includes(stateOf(id));

/**
 * @param {HTMLElement} root
 * @param {{tasks: Task[], formulas?: Record<string, string>}} props
 * @param {Host} host
 * @param {object} [guide]
 * @param {(open: Task[]) => Task} [guide.choose] which of the unfinished levels comes next
 * @param {(task: Task) => void} [guide.onOpen]
 * @param {(tasks: Task[]) => Task[]} [guide.more] the levels to add to these, as things now stand
 */
export function mountQuiz(root, { tasks: given, formulas }, host, { choose, onOpen, more } = {}) {
  addFormulas(formulas);
  // In a notebook an author may edit an exercise and keep its id, while the old version is still on
  // show. So each answer is stored with a digest of the version that the learner last touched.
  const digests = host.notebook ? given.map((task) => [task.id, questionDigest(task)]) : [];
  const claimIds = () => {
    for (const [id, digest] of digests) setQuestionDigest(id, digest);
  };
  for (const type of ["click", "keydown"]) root.addEventListener(type, claimIds, { capture: true });
  claimIds();
  if (host.notebook) announce();
  // Name each written answer now, so that it is moved or erased with the rest of this quiz's work.
  for (const { id, control } of given) if (control === "text") writtenAnswer(id);
  const notices = new Notices();
  let current = 0;
  /** @type {Level | undefined} */
  let level;
  /** @type {[Task[], HTMLElement[], HTMLElement[]]} */
  const [tasks, sections, chips] = [[], [], []];
  const bar = element("div", { class: "ttt-levels", role: "group" });
  bar.setAttribute("aria-label", say("exercise.levels"));
  const demo = Demonstration.find(root, {
    onDemo() {
      demo?.show(true);
      showStates();
    },
    onLevels: () => goOn(unfinished(0) ?? 0),
  });
  if (demo) bar.prepend(demo.chip);
  root.replaceChildren(notices.above, bar, notices.below);
  given.forEach(add);
  bar.hidden = bar.children.length === 1;

  /** @param {Task} task */
  function add(task) {
    const index = tasks.push(task) - 1;
    sections.push(element("section", { "data-exercise": task.id }));
    chips.push(button("level", `${index + 1}`, () => open(index)));
    sections[index].addEventListener("ttt:reveal", () => {
      open(index);
      // The event goes on to open whatever hides the quiz.
      requestAnimationFrame(lookAtLevel);
    });
    notices.below.before(sections[index]);
    bar.append(chips[index]);
  }

  /** Remove the levels that were added for the last learner. */
  function dropAdded() {
    sections[current].replaceChildren();
    current = 0;
    tasks.length = given.length;
    for (const added of [sections, chips].flatMap((all) => all.splice(given.length)))
      added.remove();
  }

  /** The level to do now, looking from `from` onwards and then round from the start. @param {number} from */
  function unfinished(from) {
    const left = [...tasks.slice(from), ...tasks.slice(0, from)].filter((task) => !isDone(task));
    return left.length ? tasks.indexOf(choose?.(left) ?? left[0]) : undefined;
  }

  const following = () => unfinished(current + 1);

  /** Open a level, and take the reader to it. @param {number} index */
  function goOn(index) {
    open(index);
    lookAtLevel();
  }

  function lookAtLevel() {
    part(sections[current], ".ttt-caption").focus({ preventScroll: true });
    bringIntoView(bar.hidden ? sections[current] : bar);
  }

  /** A demonstration comes first, until one of its levels has been tried. */
  function begin() {
    demo?.reset();
    dropAdded();
    more?.(tasks).forEach(add);
    open(
      unfinished(0) ?? 0,
      tasks.every(({ id }) => stateOf(id) === "untried"),
    );
  }

  /** @param {number} index @param {boolean} [isDemoFirst] */
  function open(index, isDemoFirst = false) {
    demo?.show(isDemoFirst);
    sections[current].replaceChildren();
    current = index;
    level = undefined;
    if (isDemoFirst && demo) return showStates();
    level = new Level(sections[index], tasks[index], {
      exists: () => following() !== undefined,
      open: () => goOn(following() ?? current),
    });
    part(sections[index], ".ttt-feedback").after(notices.beside);
    onOpen?.(tasks[index]);
    showStates();
    // On a phone the row of levels scrolls sideways.
    requestAnimationFrame(() => {
      if (index || bar.scrollLeft) bar.scrollLeft = chips[index].offsetLeft - bar.clientWidth / 2;
    });
  }

  function showStates() {
    notices.show(tasks.map(({ id }) => id));
    tasks.forEach(({ id }, index) => {
      const state = stateOf(id);
      sections[index].dataset.state = chips[index].dataset.standing = state;
      sections[index].hidden = index !== current;
      const said = say(STATES[state]);
      chips[index].setAttribute(
        "aria-label",
        say("exercise.level", { number: index + 1, state: said }),
      );
      setAttribute(chips[index], "aria-current", index === current && !demo?.isOnShow && "step");
    });
    root.toggleAttribute("data-moved", tasks.every(isDone));
    if (!host.notebook) return;
    const tried = tasks.flatMap(({ id }) => {
      const { first, last } = entry(id) ?? {};
      return first ? [[id, { first, last }]] : [];
    });
    host.set("answers", Object.fromEntries(tried));
    host.set("states", Object.fromEntries(tasks.map(({ id }) => [id, stateOf(id)])));
  }

  onProgress((afresh) => {
    claimIds();
    if (afresh) return begin();
    more?.(tasks).forEach(add);
    showStates();
    level?.refresh();
  }, host.signal);
  begin();
}
