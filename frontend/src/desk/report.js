// The class as a whole, as in ttt/classroom/grade/report.py.

import { faultInSet, verdictOn } from "../quiz/marking.js";
import { count, grouped } from "./lists.js";
import { marker } from "./marking.js";
import { readCode } from "./read-code.js";

/** @import { Task, Verdict } from "../quiz/marking.js" */
/** @import { Outcome } from "./marking.js" */
/** @import { Score } from "./matching.js" */

const POSITIONS = 3;
const CONFUSIONS = 5;

/** @param {Task[]} tasks @param {Score[]} scores those that count */
export function classReport(tasks, scores) {
  const mark = marker(tasks);
  const learners = scores
    .map(({ code }) => readCode(code))
    .map((handIn) => "code" in handIn && mark(handIn.attempts))
    .filter((outcomes) => Array.isArray(outcomes));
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
      tried: count(outcomes, ({ answer }) => answer),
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

/** Each wrong first answer, its verdict, and who gave it. @param {Task} task @param {Outcome[]} outcomes */
function mistakesIn(task, outcomes) {
  const wrong = [...outcomes.keys()].filter(
    (at) => outcomes[at].answer?.length && !outcomes[at].first,
  );
  return [...grouped(wrong, (at) => [String(outcomes[at].answer)]).values()].map((by) => {
    const picks = (outcomes[by[0]].answer ?? []).map((at) => task.tokens[at]);
    return { picks, by, verdict: verdictFor(task, picks) };
  });
}

/** @param {Task} task @param {string[]} picks @returns {(Verdict & {confusion?: string}) | undefined} */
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
