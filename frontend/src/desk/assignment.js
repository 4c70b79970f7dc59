// Writing and reading assignment.json, as ttt/classroom/assignment.py does.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { say } from "../core/messages.js";
import { attempt } from "../core/storage.js";
import { InputError } from "./errors.js";
import { rightAnswers } from "./marking.js";

/** @import { Task } from "../quiz/marking.js" */
/** @import { Catalogue, Choice, Released } from "./catalogue.js" */
/**
 * @typedef {object} Assignment
 * @property {number} version
 * @property {string} id
 * @property {string} title
 * @property {string} language
 * @property {string[]} chapters
 * @property {Task[]} exercises
 * @property {string[]} [written] the ids of those with written answers, which are not in `exercises`
 * @property {string} text its file
 */

export const VERSION = 2;

/** @param {Catalogue} catalogue @param {Choice} choice @returns {Promise<Assignment>} */
export async function makeAssignment(catalogue, choice) {
  const [{ title, chapters }, { language }] = [choice, catalogue.index];
  const { scored, written } = catalogue.byMarking(choice.exercises);
  const tasks = await catalogue.tasksOf({ ...choice, exercises: scored });
  const exercises = tasks.map((task) => JSON.parse(task));
  const id = digest([title, language, chapters, exercises]);
  const head = { version: VERSION, id, title, language, chapters };
  // The tasks go in as text, since JavaScript would reorder keys that are numbers.
  const tail = written.length ? `,"written":${JSON.stringify(written)}` : "";
  const text = `${JSON.stringify(head).slice(0, -1)},"exercises":[${tasks.join(",")}]${tail}}\n`;
  return { ...head, exercises, ...(written.length > 0 && { written }), text };
}

/** @param {string} text @returns {Assignment} */
export function readAssignment(text) {
  const stored = attempt(() => JSON.parse(text));
  if (stored?.version > VERSION) throw new InputError(say("desk.newer_file"));
  if (!attempt(() => isSound(stored))) throw new InputError(say("desk.damaged_assignment"));
  return { ...stored, text };
}

/** The id doubles as a checksum. @param {Assignment} stored */
function isSound({ version, id, title, language, chapters, exercises }) {
  return (
    [1, VERSION].includes(version) &&
    id === digest([title, language, chapters, exercises]) &&
    [title, language, ...chapters.values()].every((one) => typeof one === "string") &&
    exercises.every(
      (task) => typeof task.id === "string" && task.tokens.length && rightAnswers(task).length,
    )
  );
}

/** The ready lesson that it is a release of, if any. @param {Assignment} assignment @param {Released[]} released */
export function releaseOf({ language, title, chapters, exercises }, released) {
  const outline = digest([language, title, chapters, exercises.map((one) => [one.id, one.tokens])]);
  return released.find((one) => one.outline === outline);
}

/** `crypto.subtle` is absent on plain HTTP. @param {unknown} value */
export function digest(value) {
  const escaped = (/** @type {string} */ one) =>
    `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = sortedJson(value).replace(/[^ -~]/g, escaped);
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 8);
}

/** With Python's spaces. @param {any} value @returns {string} */
function sortedJson(value) {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join(", ")}]`;
  if (!value || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}: ${sortedJson(value[key])}`).join(", ")}}`;
}
