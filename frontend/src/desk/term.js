// A term as it is stored and backed up: what the teacher gave, and nothing that follows from it.

import { say } from "../core/messages.js";
import { attempt } from "../core/storage.js";
import { readAssignment } from "./assignment.js";
import { InputError } from "./errors.js";

/** @import { Assignment } from "./assignment.js" */
/** @import { Decision, Score } from "./matching.js" */
/**
 * @typedef {object} Column one assignment
 * @property {string} id as in a gradebook of `ttt grade`
 * @property {string} file the id of the assignment that marks its codes
 * @property {string[]} accepts the ids that those may carry
 * @property {string} title
 * @property {string[]} chapters
 * @property {string[]} exercises
 * @property {string[]} [written] the exercises with written answers, which earn no points
 * @property {Score[]} scores
 * @property {[learner: string, points: number][]} typed marks from paper, which outrank codes
 */
/** @typedef {{roster: string, columns: Column[], decisions: Decision[]}} Term */

const BACKUP = { format: "ttt-desk", version: 1 };

/** @returns {Term} */
export const emptyTerm = () => ({ roster: "", columns: [], decisions: [] });

/** The assignment's column, which is added if it is new. @param {Term} term @param {Assignment} assignment @param {string[]} [ids] */
export function columnFor(term, { id, title, chapters, exercises, written }, ids = [id]) {
  let column = term.columns.find((one) => ids.includes(one.id));
  if (!column) {
    const heading = { id, file: id, accepts: [], title, chapters };
    column = { ...heading, exercises: exercises.map((task) => task.id), scores: [], typed: [] };
    if (written.length) column.written = written;
    term.columns.push(column);
  }
  column.accepts = [...new Set([...column.accepts, ...ids])];
  return column;
}

/** Every exercise that was set with a column. @param {Column} column */
export const allSet = ({ exercises, written = [] }) => [...exercises, ...written];

/** @param {Term} term @param {Assignment[]} assignments */
export const backupText = ({ roster, columns, decisions }, assignments) =>
  JSON.stringify({
    ...BACKUP,
    term: { roster, columns, decisions },
    assignments: assignments.map(({ text }) => text),
  });

/** @param {string} text */
export const isBackup = (text) => text.slice(0, 100).includes(`"${BACKUP.format}"`);

/** @param {string} text @returns {{term: Term, assignments: Assignment[]}} */
export function readBackup(text) {
  const stored = attempt(() => JSON.parse(text));
  if (stored?.version > BACKUP.version) throw new InputError(say("desk.newer_file"));
  const assignments = attempt(() => isTerm(stored.term) && stored.assignments.map(readAssignment));
  if (!assignments) throw new InputError(say("desk.damaged_backup"));
  const { roster, columns, decisions } = stored.term;
  return { term: { roster, columns, decisions }, assignments };
}

/** It may also throw, which means no. @param {Term} term */
export const isTerm = ({ roster, columns, decisions }) =>
  areTexts([roster]) &&
  columns.every(isColumn) &&
  decisions.every(({ name, learner, codes }) => areTexts([name, learner]) && areTexts(codes));

/** @param {Column} column */
const isColumn = ({ id, file, title, accepts, chapters, exercises, written = [], scores, typed }) =>
  [[id, file, title], accepts, chapters, exercises, written].every(areTexts) &&
  scores.every((one) => areTexts([one.code, one.name])) &&
  scores.every((one) => [one.time, one.first, one.final].every(Number.isInteger)) &&
  typed.every(([learner, points]) => areTexts([learner]) && Number.isInteger(points));

/** @param {unknown[]} values */
const areTexts = (values) => values.every((value) => typeof value === "string");
