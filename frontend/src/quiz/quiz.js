// Exercises, one at a time.

import { element, part } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { addFormulas } from "../core/formulas.js";
import { say } from "../core/messages.js";
import { goToNextStep, nextStep } from "../core/next-step.js";
import {
  announce,
  entry,
  isDone,
  onProgress,
  setQuestionDigest,
  stateOf,
  writtenAnswer,
} from "../learner/progress.js";
import { Demonstration } from "./demo.js";
import { dueIn } from "./due.js";
import { Level } from "./level.js";
import { Notices } from "./notices.js";
import { questionDigest } from "./question-digest.js";
import { Row } from "./row.js";

/** @import { Host } from "../core/host.js" */
/** @import { Selection } from "./due.js" */
/** @import { Task } from "./marking.js" */

/**
 * @param {HTMLElement} root
 * @param {{tasks: Task[], formulas?: Record<string, string>, selection?: Selection}} props
 * @param {Host} host
 * @param {object} [guide]
 * @param {(open: Task[]) => Task} [guide.choose] which of the unfinished exercises comes next
 * @param {(task: Task) => void} [guide.onOpen]
 * @param {(tasks: Task[]) => Task[]} [guide.more] the exercises to add to these, as things now stand
 */
export function mountQuiz(root, props, host, { choose, onOpen, more } = {}) {
  const { tasks: given, formulas, selection } = props;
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
  /** @type {Map<string, {task: Task, section: HTMLElement}>} */
  const exercises = new Map();
  const exercise = (id = current) =>
    /** @type {{task: Task, section: HTMLElement}} */ (exercises.get(id));
  let current = given[0].id;
  /** Whether the learner has asked for the exercises that are not due. */
  let wantsAll = false;
  /** @type {Level | undefined} */
  let level;
  const row = new Row(open, () => {
    const [fresh] = [...exercises.keys()].filter((id) => !onOffer().includes(id));
    wantsAll = true;
    goOn(fresh);
  });
  const demo = Demonstration.find(root, {
    onDemo() {
      demo?.show(true);
      showStates();
    },
    onLevels: () => goOn(unfinished(0) ?? onOffer()[0]),
  });
  if (demo) row.element.prepend(demo.chip);
  root.replaceChildren(notices.above, row.element, notices.below);
  given.forEach(add);

  /** @param {Task} task */
  function add(task) {
    const section = element("section", { "data-exercise": task.id });
    exercises.set(task.id, { task, section });
    section.addEventListener("ttt:reveal", () => {
      open(task.id);
      // The event goes on to open whatever hides the quiz.
      requestAnimationFrame(lookAtExercise);
    });
    notices.below.before(section);
  }

  const addMore = () => more?.([...exercises.values()].map(({ task }) => task)).forEach(add);

  /** Remove the exercises that were added for the last learner. */
  function dropAdded() {
    exercise().section.replaceChildren();
    current = given[0].id;
    for (const [id, { section }] of [...exercises].slice(given.length)) {
      section.remove();
      exercises.delete(id);
    }
  }

  const due = () => (selection ? dueIn(selection) : [...exercises.keys()]);

  /** The exercises in the row: those that are due, and any other that the learner has been to. */
  function onOffer() {
    const isWanted = (/** @type {string} */ id) =>
      wantsAll || entry(id) || (level && id === current);
    return [...new Set([...due(), ...[...exercises.keys()].filter(isWanted)])];
  }

  /**
   * The exercise to do now, looking from a place in the row onwards and then round from its start.
   * @param {number} from
   */
  function unfinished(from) {
    const ids = onOffer();
    const left = [...ids.slice(from), ...ids.slice(0, from)]
      .filter((id) => !isDone({ id }))
      .map((id) => exercise(id).task);
    return left.length ? (choose?.(left) ?? left[0]).id : undefined;
  }

  const following = () => unfinished(onOffer().indexOf(current) + 1);

  function goToFollowing() {
    const id = following();
    if (id) goOn(id);
    else goToNextStep(root);
  }

  /** Open an exercise, and take the reader to it. @param {string} id */
  function goOn(id) {
    open(id);
    lookAtExercise();
  }

  function lookAtExercise() {
    const { section } = exercise();
    part(section, ".ttt-caption").focus({ preventScroll: true });
    bringIntoView(row.element.hidden ? section : row.element);
  }

  /** A demonstration comes first, until one of its exercises has been tried. */
  function begin() {
    demo?.reset();
    dropAdded();
    [wantsAll, level] = [false, undefined];
    addMore();
    open(unfinished(0) ?? onOffer()[0], ![...exercises.keys()].some(entry));
  }

  /** @param {string} id @param {boolean} [isDemoFirst] */
  function open(id, isDemoFirst = false) {
    demo?.show(isDemoFirst);
    exercise().section.replaceChildren();
    current = id;
    level = undefined;
    if (isDemoFirst && demo) return showStates();
    const { task, section } = exercise();
    level = new Level(section, task, {
      exists: () => Boolean(following() ?? nextStep(root)),
      open: goToFollowing,
    });
    part(section, ".ttt-feedback").after(notices.beside);
    if (selection && !selection.asked.includes(id) && due().includes(id) && !entry(id)) {
      part(section, ".ttt-side").append(
        element("p", { class: "ttt-quiet" }, say("exercise.one_more")),
      );
    }
    onOpen?.(task);
    showStates();
    row.scrollTo(id);
  }

  function showStates() {
    const [ids, dueIds, offered] = [[...exercises.keys()], due(), onOffer()];
    notices.show(ids);
    for (const [id, { section }] of exercises) {
      section.dataset.state = stateOf(id);
      section.hidden = id !== current;
      section.toggleAttribute("data-optional", !dueIds.includes(id));
    }
    row.show(offered, demo?.isOnShow ? "" : current, offered.length < ids.length);
    root.toggleAttribute(
      "data-moved",
      dueIds.every((id) => isDone({ id })),
    );
    if (!host.notebook) return;
    const tried = ids.flatMap((id) => {
      const { first, last } = entry(id) ?? {};
      return first ? [[id, { first, last }]] : [];
    });
    host.set("answers", Object.fromEntries(tried));
    host.set("states", Object.fromEntries(ids.map((id) => [id, stateOf(id)])));
  }

  onProgress((afresh) => {
    claimIds();
    if (afresh) return begin();
    addMore();
    showStates();
    level?.refresh();
  }, host.signal);
  begin();
}
