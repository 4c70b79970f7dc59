// The class as a whole, as in ttt/grade/output/report.py.

import { count, grouped } from "../../core/arrays.js";
import { faultInSet, verdictOn } from "../../quiz/marking.js";
import { RIGHT_AT_FIRST, SOLVED, UNTRIED, WRONG } from "../class-file.js";
import { readCode } from "../inbox/read-code.js";

/** @import { Task, Verdict } from "../../quiz/marking.js" */
/** @import { Work } from "../table.js" */
/**
 * @typedef {{tried: boolean, first: boolean, final: boolean, mistake?: number[] | null}} Outcome
 */

const POSITIONS = 3;
const CONFUSIONS = 5;

/** @param {Task[]} tasks @param {Work[]} cells one for each learner */
export function classReport(tasks, cells) {
  const learners = cells.filter(({ best }) => best.marks.length === tasks.length).map(outcomesOf);
  const columns = (learners.length ? tasks : []).map((task, at) => {
    const outcomes = learners.map((own) => own[at]);
    return { task, number: at + 1, outcomes, mistakes: mistakesIn(task, outcomes) };
  });

  const shares = [...grouped(columns, ({ task }) => [task.topic]).values()].map((own) => {
    const all = own.flatMap(({ outcomes }) => outcomes);
    const [first, final] = [count(all, (one) => one.first), count(all, (one) => one.final)];
    const percents = { first: percent(first, all.length), final: percent(final, all.length) };
    return { topic: own[0].task.topic, exercises: own.length, ...percents };
  });

  const mistakes = columns.flatMap((column) => column.mistakes);
  const confusions = [...grouped(mistakes, ({ verdict }) => [verdict?.confusion ?? ""])]
    .map(([name, own]) => ({ name, learners: new Set(own.flatMap(({ by }) => by)).size }))
    .filter(({ name }) => name)
    .sort((a, b) => b.learners - a.learners);

  const positions = columns
    .filter((column) => column.mistakes.length)
    .map(({ task, number, outcomes, mistakes }) => ({
      task,
      number,
      wrong: mistakes.flatMap(({ by }) => by).length,
      tried: count(outcomes, ({ tried }) => tried),
      unsolved: count(outcomes, ({ final }) => !final),
      commonest: [...mistakes].sort((a, b) => b.by.length - a.by.length)[0],
    }))
    .sort(
      (a, b) =>
        Number(!a.task.layout) - Number(!b.task.layout) ||
        b.wrong - a.wrong ||
        b.unsolved - a.unsolved,
    );
  return {
    shares,
    confusions: confusions.slice(0, CONFUSIONS),
    positions: positions.slice(0, POSITIONS),
  };
}

/**
 * For each of a lab's tasks, the percentage of learners who solved it in their best hand-in.
 * @param {string[]} tasks
 * @param {Work[]} cells one for each learner
 */
export function labReport(tasks, cells) {
  const all = cells.map(({ best }) => best.marks).filter((one) => one.length === tasks.length);
  return (all.length ? tasks : []).map((task, at) => {
    const solved = count(all, (marks) => [SOLVED, RIGHT_AT_FIRST].includes(marks[at]));
    return { task, solved: percent(solved, all.length) };
  });
}

/**
 * How each exercise went, with the first answer where that was wrong.
 * @param {Work} cell
 * @returns {Outcome[]}
 */
function outcomesOf({ handIns, best, rightAtFirst }) {
  const codes = handIns.map(({ id }) => readCode(id));
  return rightAtFirst.map((first, at) => {
    const missed = codes[handIns.findIndex(({ marks }) => [WRONG, SOLVED].includes(marks[at]))];
    return {
      tried: handIns.some(({ marks }) => (marks[at] ?? UNTRIED) !== UNTRIED),
      first,
      final: [SOLVED, RIGHT_AT_FIRST].includes(best.marks[at]),
      mistake: missed && "attempts" in missed ? missed.attempts[at].first : null,
    };
  });
}

/**
 * Each wrong first answer, its verdict, and who gave it.
 * @param {Task} task
 * @param {Outcome[]} outcomes
 */
function mistakesIn(task, outcomes) {
  const wrong = [...outcomes.keys()].filter((at) => outcomes[at].mistake?.length);
  return [...grouped(wrong, (at) => [String(outcomes[at].mistake)]).values()].map((by) => {
    const picks = (outcomes[by[0]].mistake ?? []).map((at) => task.tokens[at]);
    return { picks, by, verdict: verdictFor(task, picks) };
  });
}

/**
 * @param {Task} task
 * @param {string[]} picks
 * @returns {(Verdict & {confusion?: string}) | undefined}
 */
function verdictFor(task, picks) {
  if (task.all_picked) return faultInSet(task, picks) ?? task.all_picked;
  let node = 0;
  for (const [at, token] of picks.entries()) {
    const verdict = verdictOn(task, node, token);
    if (verdict.then === undefined) return at === picks.length - 1 ? verdict : undefined;
    node = verdict.then;
  }
}

/** A half goes to the even number, as in Python. @param {number} some @param {number} all */
function percent(some, all) {
  const exact = (100 * some) / all;
  return exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
}
