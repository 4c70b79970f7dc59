// Exercises, one level at a time.

import { button, element, part, setAttribute } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { announce, entry, onProgress, setPuzzle, stateOf } from "../core/progress.js";
import { Demonstration } from "./demo.js";
import { fingerprint } from "./fingerprint.js";
import { Level } from "./level.js";
import { Notices } from "./notices.js";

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
 * @param {{tasks: Task[]}} props
 * @param {Host} host
 * @param {object} [guide]
 * @param {(open: Task[]) => Task} [guide.choose] which of the unfinished levels comes next
 * @param {(task: Task) => void} [guide.onOpen]
 */
export function mountQuiz(root, { tasks }, host, { choose, onOpen } = {}) {
  // Only in a notebook can an exercise change and keep its id, even while the old one is on show.
  const puzzles = host.notebook ? tasks.map((task) => [task.id, fingerprint(task)]) : [];
  const claimIds = () => {
    for (const [id, puzzle] of puzzles) setPuzzle(id, puzzle);
  };
  for (const type of ["click", "keydown"]) root.addEventListener(type, claimIds, { capture: true });
  claimIds();
  if (host.notebook) announce();
  const notices = new Notices();
  let current = 0;
  /** @type {Level | undefined} */
  let level;
  const sections = tasks.map(({ id }) => element("section", { "data-exercise": id }));
  const chips = tasks.map((_, index) => button("level", `${index + 1}`, () => open(index)));
  const bar = element("div", { class: "ttt-levels", role: "group" }, ...chips);
  bar.setAttribute("aria-label", say("exercise.levels"));
  const demo = Demonstration.find(root, {
    onDemo() {
      demo?.show(true);
      showStates();
    },
    onLevels: () => goOn(unfinished(0) ?? 0),
  });
  if (demo) bar.prepend(demo.chip);
  bar.hidden = bar.children.length === 1;
  root.replaceChildren(notices.above, bar, ...sections, notices.below);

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

  sections.forEach((section, index) => {
    section.addEventListener("ttt:reveal", () => {
      open(index);
      // The event goes on to open whatever hides the quiz.
      requestAnimationFrame(lookAtLevel);
    });
  });
  onProgress((afresh) => {
    claimIds();
    if (afresh) return begin();
    showStates();
    level?.refresh();
  }, host.signal);
  begin();
}
