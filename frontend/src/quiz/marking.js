// Looking an answer up in a task, as ttt/exercises/marking.py does. Nothing here knows a rule.

/** @import { Message } from "../core/messages.js" */
/** @import { Scene } from "../picture/scene.js" */
/** @typedef {{right: boolean, why: Message, frames: Scene[], then?: number}} Verdict */
/**
 * See ttt/exercises/task.py.
 * @typedef {object} Task
 * @property {string} id
 * @property {string} chapter
 * @property {string} topic
 * @property {string} prompt
 * @property {string} note
 * @property {string[]} hints
 * @property {string | null} layout
 * @property {Scene} scene
 * @property {"cell" | "block" | "pick" | "option" | "number" | "text"} control
 * @property {{text: string, picture: string}[]} options
 * @property {string[]} tokens
 * @property {Verdict[]} verdicts
 * @property {number[][]} nodes
 * @property {Verdict | null} all_picked
 * @property {Verdict} [one_picked] for picking just one of several right tokens
 * @property {Verdict} solution
 */

/** @param {Task} task @param {number} node @param {string} token @returns {Verdict} */
export function verdictOn(task, node, token) {
  const shared = task.verdicts[task.nodes[node][task.tokens.indexOf(token)]];
  return JSON.parse(JSON.stringify(shared).replaceAll('"¤"', () => JSON.stringify(token)));
}

export const OTHER_NUMBER = "?";

/** The token for a typed whole number, or "" for anything else. @param {Task} task @param {string} text */
export function numberToken({ tokens }, text) {
  const typed = text.replace(/[\s,]+/g, " ").trim();
  if (!/^[-−]?(\d+|\d{1,3}( \d{3})+)$/.test(typed)) return "";
  const digits = typed.replaceAll(" ", "").replace(/^0+/, "") || "0";
  return tokens.includes(digits) ? digits : OTHER_NUMBER;
}

/** The first token picked wrongly or left out, if any is. @param {Task} task @param {string[]} picks */
export function faultInSet(task, picks) {
  const isOneRight = picks.length === 1 && verdictOn(task, 0, picks[0]).right;
  if (task.one_picked && isOneRight) return task.one_picked;
  const all = task.tokens.map((token) => ({ token, ...verdictOn(task, 0, token) }));
  const fault =
    all.find(({ token, right }) => picks.includes(token) && !right) ??
    all.find(({ token, right }) => !picks.includes(token) && right);
  return fault && { ...fault, right: false };
}

/** The scenes that a verdict goes through. @param {Scene} scene @param {Verdict} verdict */
export function scenesOf(scene, { frames }) {
  let shown = scene;
  return frames.map((patch) => {
    const marks = Object.entries({ ...shown.marks, ...patch.marks }).filter(([, sign]) => sign);
    shown = { ...shown, ...patch, marks: Object.fromEntries(marks) };
    return shown;
  });
}
