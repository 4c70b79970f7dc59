// How much is done: a chapter's bar, and the standing on each rule that orders the practice.

import { button, controlRow, element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { declareChapter, entry, isDone, onProgress } from "../learner/progress.js";
import { mountQuiz } from "./quiz.js";

/** @import { Host } from "../core/host.js" */
/** @import { Task } from "./marking.js" */
/** @typedef {{topic: string, title: string, ids: string[], spare: Task[]}} Rule */

/** A rule is weak while fewer than this share of its first tries are right. */
const SOUND_SHARE = 0.8;

/** @param {string[]} ids */
function tally(ids) {
  const entries = ids.flatMap((id) => entry(id) ?? []);
  return {
    n: ids.length,
    tried: entries.length,
    solved: entries.filter(({ state }) => state === "solved").length,
    first: entries.filter(({ firstRight }) => firstRight).length,
  };
}

/** The tally of a rule's exercises, both the book's and the spare ones. @param {Rule} rule */
const standingOn = ({ ids, spare }) => tally([...ids, ...spare.map(({ id }) => id)]);

/**
 * A number to sort rules by. Those with a wrong first try come first, the worst ahead. The others
 * follow, the least practised ahead.
 * @param {Rule} rule
 */
function strength(rule) {
  const { first, tried } = standingOn(rule);
  return first < tried ? first / tried : 1 + tried;
}

/** A bar of progress. Screen readers skip it, since the words beside it say the same. @param {number} share */
function bar(share) {
  const filled = element("span");
  filled.style.width = `${100 * share}%`;
  return element("span", { class: "ttt-bar", "aria-hidden": "true" }, filled);
}

/** @param {HTMLElement} root @param {{ids: string[], written?: string[]}} props @param {Host} host */
export function mountProgress(root, { ids, written = [] }, host) {
  const line = element("p", { class: "ttt-done" });
  /** @param {string} id */
  const sectionOf = (id) => document.querySelector(`[data-exercise="${CSS.escape(id)}"]`);
  /** An exercise that this learner is not asked counts only once it is done. */
  const counted = () =>
    ids.filter((id) => isDone({ id }) || !sectionOf(id)?.matches("[data-optional]"));
  /** The first exercise on this page that is still to do. It may be in a hidden subsection. */
  const leftOver = () =>
    counted()
      .filter((id) => !isDone({ id }))
      .map(sectionOf)
      .find(Boolean);
  const find = () => leftOver()?.dispatchEvent(new Event("ttt:reveal", { bubbles: true }));
  const onward = controlRow(button("left-over", say("progress.left_over"), find));
  const show = () => {
    onward.hidden = host.notebook || !leftOver();
    const { n, solved, first } = tally(counted());
    // Nobody marks a written answer, so it is done once it has been compared with the book's.
    const compared = written.filter((id) => isDone({ id })).length;
    const done = solved + compared;
    const [some, all] = written.length
      ? ["progress.some_done", "progress.all_done"]
      : ["progress.solved", "progress.all"];
    const details = sentences(
      first > 0 && say("progress.first", { first }),
      compared > 0 && say("progress.compared", { compared }),
    );
    line.replaceChildren(
      element("strong", {}, say(done === n ? all : some, { n, solved: done })),
      details && ` ${details}`,
      bar(done / n),
    );
  };
  root.replaceChildren(ids.length ? line : "", onward);
  declareChapter(ids);
  onProgress(show, host.signal);
  show();
}

/** @param {HTMLElement} root @param {{tasks: Task[], formulas: Record<string, string>, rules: Rule[]}} props @param {Host} host */
export function mountPractice(root, { tasks, formulas, rules }, host) {
  const [quiz, list] = [element("div"), element("ul", { class: "ttt-rules" })];
  const lead = element("p", { class: "ttt-lead" });
  const heading = element("p", { class: "ttt-caption" });
  root.replaceChildren(lead, quiz, heading, list);
  const ids = [...tasks, ...rules.flatMap(({ spare }) => spare)].map(({ id }) => id);
  declareChapter(ids);

  const weakestFirst = () => [...rules].sort((one, other) => strength(one) - strength(other));
  /** @param {Task[]} open */
  const choose = (open) =>
    weakestFirst().flatMap(({ topic }) => open.filter((task) => task.topic === topic))[0];

  /** A spare exercise for each weak rule whose levels are all done. @param {Task[]} levels */
  const more = (levels) =>
    rules.flatMap((rule) => {
      const { first, tried } = standingOn(rule);
      const hasLeft = levels.some((task) => task.topic === rule.topic && !isDone(task));
      const fresh = rule.spare.find((task) => !isDone(task));
      return fresh && !hasLeft && first < SOUND_SHARE * tried ? [fresh] : [];
    });

  let onShow = tasks[0];
  const show = () => {
    const open = [...tasks.filter((task) => !isDone(task)), ...more(tasks)];
    const next = choose(open);
    // A first try can never be mended, so a rule stops counting as weak when nothing of it is left.
    const isLeft = (/** @type {Rule} */ { topic }) => open.some((task) => task.topic === topic);
    list.replaceChildren(
      ...weakestFirst()
        .filter(isLeft)
        .map((one) => row(one, false)),
      ...rules.filter((one) => !isLeft(one)).map((one) => row(one, true)),
    );
    heading.textContent = say(next ? "progress.standing" : "progress.final_standing");
    const rule = /** @type {Rule} */ (rules.find(({ topic }) => topic === onShow.topic));
    const { first, tried } = standingOn(rule);
    const isWeakest = next?.topic === rule.topic && first < tried;
    let key = isWeakest ? "progress.weakest" : "progress.practising";
    if (!rules.some((one) => standingOn(one).tried)) key = "progress.fresh";
    lead.textContent = say(next ? key : "progress.finished", { title: rule.title });
  };
  /** @param {Task} task */
  const onOpen = (task) => {
    onShow = task;
    show();
  };
  onProgress(show, host.signal);
  mountQuiz(quiz, { tasks, formulas }, host, { choose, onOpen, more });
}

/** @param {Rule} rule @param {boolean} isPractised whether none of its exercises is left */
function row(rule, isPractised) {
  const [{ topic, title }, { first, tried }] = [rule, standingOn(rule)];
  const said = tried ? say("progress.first_of", { first, tried }) : say("progress.untried");
  const count = element(
    "span",
    { class: "ttt-quiet" },
    isPractised ? say("progress.practised", { standing: said }) : said,
  );
  return element(
    "li",
    { "data-topic": topic },
    element("span", {}, title),
    " ",
    count,
    bar(first / (tried || 1)),
  );
}
