// The class file, as in ttt/grade/gradebook/class_file.py: it stores what the teacher gave, and
// nothing that can be derived from that.

import { attempt, InputError } from "../core/errors.js";
import { say } from "../core/messages.js";

/**
 * @typedef {object} Column
 * @property {string} id
 * @property {string[]} ids those that its codes may carry, or that another file may know it by
 * @property {"codes" | "lab" | "written" | "paper"} kind
 * @property {string} title
 * @property {number} outOf
 * @property {string} counts which score is the mark: "first" or "final"
 * @property {string} assignment the text of its assignment.json, if it has one
 * @property {boolean} [isResit]
 */
/**
 * @typedef {object} HandIn
 * @property {string} id its code, or a checksum of its notebook
 * @property {string} column
 * @property {string} name
 * @property {number} time
 * @property {string} place
 * @property {string} marks a sign for each exercise
 * @property {string} learner whom its name fitted, or "" while it has fitted nobody
 * @property {boolean} [wasShared] whether its name has ever fitted several learners
 * @property {number[]} [totals] the first and the final score, where no more was kept
 */
/**
 * @typedef {{id: string, name: string, row: number, spellings: string[], group: string}} Learner
 */
/**
 * @typedef {object} ClassList
 * @property {string[]} header
 * @property {string[][]} rows
 * @property {string} separator
 * @property {number[]} columns those of the names
 * @property {Learner[]} learners
 * @property {import("./learners.js").Pasted} [pasted]
 */
/** @typedef {{at: number, key: string[], value: any}} Edit */
/**
 * @typedef {object} ClassFile
 * @property {string} format
 * @property {number} version
 * @property {string} id
 * @property {Column[]} columns
 * @property {HandIn[]} handIns
 * @property {Edit[]} edits
 * @property {string[][]} problems kept for `ttt grade`
 * @property {string[]} outputs likewise
 */

const FORMAT = "ttt-class";
const VERSION = 1;
/** A "credit" edit names this in place of a learner to have its hand-in asked about again. */
export const IN_DOUBT = "?";
export const [UNTRIED, WRONG, SOLVED, RIGHT_AT_FIRST] = "-012";

/** @param {string} id @returns {ClassFile} */
export const newClass = (id) => ({
  format: FORMAT,
  version: VERSION,
  id,
  columns: [],
  handIns: [],
  edits: [],
  problems: [],
  outputs: [],
});

/** @param {any} stored @returns {ClassFile} */
export function checkedClass(stored) {
  if (stored?.version > VERSION) throw new InputError(say("desk.newer_file"));
  if (!attempt(() => isSound(stored))) throw new InputError(say("desk.damaged_backup"));
  return stored;
}

const COLUMN = {
  id: String,
  ids: [String],
  kind: "codes|lab|written|paper",
  title: String,
  outOf: Number,
  counts: "first|final",
  assignment: String,
};
const HAND_IN = { id: String, column: String, name: String, time: Number, place: String };
const LEARNER = { id: String, name: String, row: Number, spellings: [String], group: String };
const LIST = { header: [String], rows: [[String]], separator: String, columns: [Number] };
const FILE = {
  format: FORMAT,
  id: String,
  columns: [COLUMN],
  handIns: [{ ...HAND_IN, learner: String, marks: "[-012]*" }],
  edits: [{ at: Number, key: [String] }],
  problems: [[String]],
  outputs: [String],
};
/**
 * For each kind of edit, the length of its key and the shape of its value.
 * @type {Record<string, [number, unknown]>}
 */
const EDITS = {
  name: [1, String],
  list: [1, { ...LIST, learners: [LEARNER] }],
  same: [2, String],
  nickname: [2, String],
  credit: [2, { learner: String, not: [String] }],
  mark: [3, Number],
  title: [2, String],
  counts: [2, "first|final"],
  removed: [2, Boolean],
};

/**
 * Whether the file is a valid class. A malformed one may make this throw.
 * @param {ClassFile} file
 */
function isSound(file) {
  const columns = new Map(file.columns.map(({ id, outOf }) => [id, outOf]));
  return (
    hasShape(file, FILE) &&
    file.edits.every(isAnEdit) &&
    file.handIns.every(
      ({ column, marks, totals = [0, 0] }) =>
        columns.has(column) &&
        [0, columns.get(column)].includes(marks.length) &&
        hasShape(totals, [Number]) &&
        totals.length === 2,
    )
  );
}

/** @param {Edit} edit */
function isAnEdit({ key, value }) {
  const [length, shape] = EDITS[key[0]];
  if (key.length !== length || !(value === null || hasShape(value, shape))) return false;
  if (key[0] !== "list" || !value) return true;
  const { header, rows, learners, pasted = { text: "" } } = /** @type {ClassList} */ (value);
  const isEven = rows.every((row) => row.length === header.length);
  const isPasted = hasShape({ columns: [], ...pasted }, { text: String, columns: [Number] });
  return isEven && isPasted && learners.every(({ row }) => row < rows.length);
}

/**
 * Whether the value fits the shape. A shape is a type, a regular expression, a list that holds the
 * shape of every item, or an object that holds the shapes of the fields.
 * @param {any} value
 * @param {any} shape
 * @returns {boolean}
 */
export function hasShape(value, shape) {
  if (shape === Number) return Number.isSafeInteger(value) && value >= 0;
  if (typeof shape === "function") return value.constructor === shape;
  if (typeof shape === "string") return value.match(`^(${shape})$`) !== null;
  if (Array.isArray(shape)) return value.every((/** @type {any} */ one) => hasShape(one, shape[0]));
  return Object.keys(shape).every((name) => hasShape(value[name], shape[name]));
}
