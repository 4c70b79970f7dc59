// Turning the one term of version 1, as the desk stored it or backed it up, into a class.

import { grouped } from "../core/arrays.js";
import { attempt, InputError } from "../core/errors.js";
import { say } from "../core/messages.js";
import { hasShape, newClass } from "../gradebook/class-file.js";
import { addColumn, newColumn } from "../gradebook/columns.js";
import { credit } from "../gradebook/crediting.js";
import { edit } from "../gradebook/edits.js";
import { marker } from "../gradebook/inbox/marking.js";
import { readCode } from "../gradebook/inbox/read-code.js";
import { classList } from "../gradebook/learners.js";
import { key, words } from "../gradebook/lists/names.js";
import { readRoster } from "../gradebook/lists/roster.js";
import { Gradebook } from "../gradebook/table.js";
import { readAssignment } from "./assignment.js";
import { columnsOf } from "./assignment-columns.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { ClassFile, ClassList } from "../gradebook/class-file.js" */
/** @import { Change } from "../gradebook/edits.js" */
/**
 * @typedef {object} OldColumn
 * @property {string} id
 * @property {string} file the id of the assignment that marks its codes
 * @property {string[]} accepts
 * @property {string} title
 * @property {string[]} exercises
 * @property {{code: string, name: string, time: number, first: number, final: number}[]} scores
 * @property {[learner: string, points: number][]} typed
 */
/**
 * @typedef {{name: string, learner: string, codes: string[]}} Decision with no codes, a nickname
 */
/** @typedef {{roster: string, columns: OldColumn[], decisions: Decision[]}} OldTerm */

const SCORE = { code: String, name: String, time: Number, first: Number, final: Number };
const HEADING = { id: String, file: String, accepts: [String], title: String, exercises: [String] };
const TERM = {
  roster: String,
  columns: [{ ...HEADING, scores: [SCORE], typed: [{ 0: String, 1: Number }] }],
  decisions: [{ name: String, learner: String, codes: [String] }],
};

/**
 * The term as a class file. Its edits are dated by its latest code, in seconds. Other edits are
 * dated in milliseconds, so they all count as later.
 * @param {OldTerm} term
 * @param {string[]} texts its assignments
 * @param {Catalogue} catalogue
 * @param {number} [later] how much later to date them
 */
export function fromOldTerm(term, texts, catalogue, later = 0) {
  if (!attempt(() => hasShape({ ...term, texts }, { ...TERM, texts: [String] }))) {
    throw new InputError(say("desk.damaged_backup"));
  }
  const file = newClass("");
  const assignments = texts.flatMap((text) => attempt(() => readAssignment(text)) ?? []);
  for (const old of term.columns.filter(({ exercises }) => exercises.length)) {
    const ids = [...new Set([old.id, ...old.accepts])];
    const assignment = assignments.find(({ id }) => id === old.file);
    const column = newColumn("codes", ids, old.title, old.exercises.length);
    file.columns.push({ ...column, assignment: assignment?.text ?? "" });
    const mark = marker(assignment?.exercises ?? []);
    for (const { code, name, time, first, final } of old.scores) {
      const read = readCode(code);
      const marks = ("attempts" in read && mark(read.attempts)) || "";
      const handIn = { id: code, column: old.id, name, time, place: "", marks, learner: "" };
      file.handIns.push(marks ? handIn : { ...handIn, totals: [first, final] });
    }
  }
  for (const one of assignments.filter(({ id }) => term.columns.some((old) => old.file === id))) {
    for (const column of columnsOf(one, catalogue)) addColumn(file, column);
  }
  const at = later + file.handIns.reduce((latest, { time }) => Math.max(latest, time), 0);
  addLearners(file, at, term);
  return file;
}

/** @param {ClassFile} file @param {number} at @param {OldTerm} term */
function addLearners(file, at, { roster: text, columns, decisions }) {
  const roster = text.trim() ? attempt(() => readRoster(text)) : undefined;
  const list = roster ? { ...classList(roster, at), pasted: { text } } : null;
  const ids = idsIn(list ?? new Gradebook(file).list);
  // A mark that was typed for a name which is not on the list belongs to a former learner.
  const typed = columns.flatMap(({ id, typed }) => typed.map((mark) => ({ id, mark })));
  const lost = [...new Set(typed.map(({ mark }) => mark[0]))].filter((name) => !ids.has(name));
  const learners = lost.map((name, row) => {
    ids.set(name, `lost ${name}`);
    return { id: `lost ${name}`, name: name.split(" (")[0], row, spellings: [], group: "" };
  });
  const rows = learners.map(({ name }) => [name]);
  const former = { header: [say("roster.name")], rows, separator: "", columns: [0], learners };
  if (lost.length) edit(file, at, [[["list"], former]]);
  edit(file, at, [[["list"], list]]);

  const { index } = new Gradebook(file);
  /** @type {Change[]} */
  const changes = typed.map(({ id, mark }) => [["mark", id, ids.get(mark[0]) ?? ""], mark[1]]);
  const signed = grouped(file.handIns, ({ name }) => [key(name)]);
  for (const { name, learner: old, codes } of [...decisions].sort(
    (a, b) => a.codes.length - b.codes.length,
  )) {
    const [learner, rows] = [old && ids.get(old), index.rows(name)];
    if (learner === undefined || (!codes.length && rows.length)) continue;
    if (!codes.length) changes.push([["nickname", key(name)], learner]);
    const not = learner ? [] : rows.flatMap((row) => list?.learners[row].id ?? []);
    const own = codes.length ? codes : (signed.get(key(name)) ?? []).map(({ id }) => id);
    for (const code of own) changes.push([["credit", code], { learner, not }]);
  }
  edit(file, at, changes);
  credit(file, at);
  edit(file, at, shortNames(new Gradebook(file)));
}

/**
 * Earlier releases gave "Anna Lee" to Anna Lee once Anna Maria Lee had signed with her full name.
 * Those credits are kept.
 * @param {Gradebook} book
 * @returns {Change[]}
 */
function shortNames({ questions, index, learners, cells }) {
  return questions.flatMap(({ id, name, column }) => {
    const [own, ...twins] = index.rows(name).filter((row) => index.isExact(name, row));
    const others = index.rows(name).filter((row) => row !== own);
    const haveSigned = others.every(
      (row) => cells.get(column)?.get(learners[row].id)?.handIns.length,
    );
    if (own === undefined || twins.length || !others.length || !haveSigned) return [];
    return [[["credit", id], { learner: learners[own].id, not: [] }]];
  });
}

/**
 * Each learner's id, by the key that version 1 used. That key was the name or, for namesakes, their
 * whole row and a number.
 * @param {ClassList} list
 */
function idsIn({ learners, rows }) {
  /** @type {Map<string, string>} */
  const ids = new Map();
  for (const [name, own] of grouped(learners, (one) => [key(one.name)])) {
    for (const [text, twins] of grouped(own, ({ row }) => [rows[row].flatMap(words).join(" ")])) {
      for (const [at, { id }] of twins.entries()) {
        ids.set(own.length > 1 ? `${name} (${text}, ${at + 1})` : name, id);
      }
    }
  }
  return ids;
}
