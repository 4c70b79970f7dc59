// Writing and reading assignment.json, as ttt/assign/stored/assignment.py does.

import { digest } from "../core/digest.js";
import { attempt, InputError } from "../core/errors.js";
import { say } from "../core/messages.js";
import { rightAnswers } from "../gradebook/inbox/marking.js";

/** @import { Task } from "../quiz/marking.js" */
/** @import { Catalogue, Choice } from "./catalogue.js" */
/**
 * @typedef {object} Assignment
 * @property {number} version
 * @property {string} id what its codes carry
 * @property {string} work a digest of what is to be done, the same in any words or language
 * @property {string} title
 * @property {string} language
 * @property {string[]} chapters
 * @property {Task[]} exercises
 * @property {string[]} written the ids of those with written answers, which are not in `exercises`
 * @property {number} resit above 0 when the same work is set again on purpose
 * @property {string} text its file
 */

const VERSION = 3;

const LAB_NAMES = ["lab-player", "lab-proof", "lab-rules"];
const FRESH_ID = /^(?!puzzle-).+-[0-9a-f]{6}$/;

/** @param {Catalogue} catalogue @param {Choice} choice @returns {Promise<Assignment>} */
export async function makeAssignment(catalogue, choice) {
  const [{ title, chapters, resit = 0 }, { language }] = [choice, catalogue.index];
  const { scored, written } = catalogue.byMarking(choice.exercises);
  const pieces = await catalogue.exercisePieces({ ...choice, exercises: scored });
  const tasks = pieces.map((piece) => piece.task);
  const exercises = tasks.map((task) => JSON.parse(task));
  const work = workOf({ chapters, exercises, written, resit });
  const head = { version: VERSION, id: work, title, language, chapters };
  const rest = { ...(written.length > 0 && { written }), ...(resit > 0 && { resit }) };
  const tail = { ...rest, checksum: digest({ ...head, exercises, ...rest }) };
  // The tasks go in as text, since JavaScript would reorder keys that are numbers.
  const [before, after] = [JSON.stringify(head).slice(0, -1), JSON.stringify(tail).slice(1)];
  const text = `${before},"exercises":[${tasks.join(",")}],${after}\n`;
  return { ...head, work, exercises, written, resit, text };
}

/** @param {string} text @returns {Assignment} */
export function readAssignment(text) {
  const stored = attempt(() => JSON.parse(text));
  if (stored?.version > VERSION) throw new InputError(say("desk.newer_file"));
  if (!attempt(() => isSound(stored))) throw new InputError(say("desk.damaged_assignment"));
  const { version, id, title, language, chapters, exercises } = stored;
  const written = Array.isArray(stored.written) ? stored.written.map(String) : [];
  const held = { chapters, exercises, written, resit: version < 3 ? 0 : (stored.resit ?? 0) };
  return { version, id, work: workOf(held), title, language, ...held, text };
}

/**
 * Whether a file is whole and unedited. Before version 3 its id was also its checksum.
 * @param {Assignment & {checksum?: string}} stored
 */
function isSound({ checksum, ...stored }) {
  const { version, id, title, language, chapters, exercises } = stored;
  return (
    [1, 2, 3].includes(version) &&
    (version < 3
      ? id === digest([title, language, chapters, exercises])
      : checksum === digest(stored)) &&
    [id, title, language, ...chapters.values()].every((one) => typeof one === "string") &&
    exercises.every(
      (task) => typeof task.id === "string" && task.tokens.length && rightAnswers(task).length,
    )
  );
}

/** @param {Pick<Assignment, "chapters" | "exercises" | "written" | "resit">} held */
function workOf({ chapters, exercises, written, resit }) {
  const items = exercises.map((task) => [
    task.id,
    task.tokens,
    rightAnswers(task).map((answer) => answer.map((at) => task.tokens[at])),
  ]);
  const parts = [items, written, LAB_NAMES.filter((name) => chapters.includes(name))];
  return digest([parts.some((part) => part.length) ? parts : chapters, resit]);
}

/**
 * Every id that a code for this work may carry, its own first.
 * @param {{id: string, work: string}} assignment
 * @param {Catalogue} catalogue
 */
export function idsOf({ id, work }, { index }) {
  const old = index.released.flatMap((one) => (one.work === work ? one.ids : []));
  return [...new Set([id, work, ...old])];
}

/**
 * The ready choice, of today or of any release, that marks codes with this id.
 * @param {Catalogue} catalogue
 * @param {string} id
 */
export async function readyAssignment(catalogue, id) {
  const { presets, released } = catalogue.index;
  const old = released.find((one) => one.work === id || one.ids.includes(id));
  const work = old?.work ?? id;
  const choice = presets.find((one) => one.id === work) ?? old;
  if (!choice || !catalogue.has(choice)) return;
  const made = await makeAssignment(catalogue, choice);
  return made.work === work ? made : undefined;
}

/** Whether it has only the book's exercises in fresh positions. @param {Assignment} assignment */
export const isQuiz = ({ exercises, written }) =>
  exercises.length > 0 &&
  !written.length &&
  exercises.every((task) => task.chapter && FRESH_ID.test(task.id));

/** @param {Assignment} assignment @param {Catalogue} catalogue */
export const labsOf = ({ chapters }, { index }) =>
  chapters.flatMap((name) => index.labs.find((lab) => lab.name === name) ?? []);
