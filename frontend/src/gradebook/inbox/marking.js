// Marking a hand-in by looking it up, as ttt/grade/inbox/marking.py does.

import { RIGHT_AT_FIRST, SOLVED, UNTRIED, WRONG } from "../class-file.js";

/** @import { Attempt } from "../../lesson/code.js" */
/** @import { Task } from "../../quiz/marking.js" */

/** A lab's two answers, as positions among its tokens. */
const [FAILS, PASSES] = ["0", "1"];

/**
 * Gives a function from a code's attempts to its `marks`. That function gives nothing if an answer
 * is impossible in these tasks.
 * @param {Task[]} tasks
 * @returns {(attempts: Attempt[]) => string | undefined}
 */
export function marker(tasks) {
  const rights = tasks.map((task) => new Set(rightAnswers(task).map(String)));
  /** @param {number} at @param {number[] | null} answer */
  const isRight = (at, answer) =>
    rights[at].has(
      String(tasks[at].all_picked ? [...(answer ?? [])].sort((a, b) => a - b) : answer),
    );
  /** @param {Attempt} attempt @param {number} at */
  const fits = ({ first, last }, at) =>
    [...(first ?? []), ...(last ?? [])].every((token) => token < tasks[at].tokens.length);

  return (attempts) => {
    if (attempts.length !== tasks.length || !attempts.every(fits)) return;
    const signs = attempts.map(({ first, last, revealed }, at) => {
      if (!first || revealed) return revealed ? WRONG : UNTRIED;
      return isRight(at, first) ? RIGHT_AT_FIRST : isRight(at, last) ? SOLVED : WRONG;
    });
    return signs.join("");
  };
}

/**
 * As `marker`, for a lab with this many tasks. The answers are a task's first and latest checks. As
 * in a notebook, the latest counts.
 * @param {number} tasks
 * @returns {ReturnType<typeof marker>}
 */
export function labMarker(tasks) {
  const fits = (/** @type {number[] | null} */ one) => !one || [FAILS, PASSES].includes(`${one}`);
  return (attempts) => {
    if (attempts.length !== tasks || !attempts.every((o) => fits(o.first) && fits(o.last))) return;
    const signs = attempts.map(({ first, last, revealed }) => {
      if (!first || revealed) return revealed ? WRONG : UNTRIED;
      return `${last}` === FAILS ? WRONG : `${first}` === PASSES ? RIGHT_AT_FIRST : SOLVED;
    });
    return signs.join("");
  };
}

/**
 * Every right answer, as positions in the task's tokens.
 * @param {Task} task
 * @returns {number[][]}
 */
export function rightAnswers(task, node = 0) {
  const verdicts = task.nodes[node].map((number) => task.verdicts[number]);
  if (task.all_picked) return [verdicts.flatMap(({ right }, token) => (right ? [token] : []))];
  return verdicts.flatMap(({ right, then }, token) => {
    if (then === undefined) return right ? [[token]] : [];
    return rightAnswers(task, then).map((rest) => [token, ...rest]);
  });
}
