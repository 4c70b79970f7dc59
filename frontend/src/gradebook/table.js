// The table of marks, derived from a class file, as in ttt/grade/gradebook/table.py.

import { compare, count, grouped, sum } from "../core/arrays.js";
import { say } from "../core/messages.js";
import { RIGHT_AT_FIRST, SOLVED, UNTRIED, WRONG } from "./class-file.js";
import { Said } from "./edits.js";
import { key, words } from "./lists/names.js";
import { NameIndex } from "./name-index.js";

/** @import { ClassFile, ClassList, Column, HandIn, Learner } from "./class-file.js" */

/** @param {HandIn} handIn */
export const finalScore = ({ marks, totals }) =>
  totals?.[1] ?? count([...marks], (sign) => sign === SOLVED || sign === RIGHT_AT_FIRST);

/** One learner's work in one column. */
export class Work {
  /** @type {number | undefined} */
  typed;

  /** @param {HandIn[]} handIns */
  constructor(handIns = []) {
    this.handIns = handIns;
  }

  get best() {
    return this.handIns.reduce((best, one) => (finalScore(one) >= finalScore(best) ? one : best));
  }

  get final() {
    return finalScore(this.best);
  }

  /** For each exercise, whether the first try was right in every hand-in that tried it. */
  get rightAtFirst() {
    const all = this.handIns.map(({ marks }) => marks).filter(Boolean);
    return [...(all[0] ?? "")].map((_, at) => {
      const tries = all.map((marks) => marks[at]).filter((sign) => sign !== UNTRIED);
      return tries.length > 0 && tries.every((sign) => sign === RIGHT_AT_FIRST);
    });
  }

  get first() {
    const kept = this.handIns.flatMap(({ totals }) => (totals?.[1] ? totals[0] : []));
    // An old report's totals do not say which exercises were right. So an exercise counts unless
    // another hand-in shows that its first try was wrong.
    const isUnmissed = (/** @type {number} */ at) =>
      !this.handIns.some(({ marks }) => [WRONG, SOLVED].includes(marks[at]));
    const rights = this.rightAtFirst.map((right, at) => (kept.length ? isUnmissed(at) : right));
    return Math.min(this.final, ...kept, rights.length ? count(rights, Boolean) : Infinity);
  }

  /** The mark. Written answers have none until the teacher types it. @param {Column} column */
  points({ kind, counts }) {
    if (this.typed !== undefined || !this.handIns.length || kind === "written") return this.typed;
    return counts === "first" ? this.first : this.final;
  }
}

export class Gradebook {
  /** By column and by learner. @type {Map<string, Map<string, Work>>} */
  cells = new Map();
  /** @type {HandIn[]} */
  unowned = [];
  /** @type {NameIndex | undefined} */
  #index;
  /** @type {{column: Column, groups: Set<string>}[] | undefined} */
  #setFor;

  /** @param {ClassFile} file */
  constructor(file) {
    this.file = file;
    this.said = new Said(file.edits);
    const all = file.columns.map((column) => ({
      ...column,
      title: this.said.get("title", column.id) || column.title,
      counts: this.said.get("counts", column.id) || column.counts,
    }));
    /** @type {Column[]} */
    this.columns = all.filter(({ id }) => !this.said.get("removed", id));
    /** @type {Column[]} */
    this.removed = all.filter(({ id }) => this.said.get("removed", id));
    this.list = this.said.list ?? this.#listOfSignatures();
    this.learners = this.list.learners;
    this.byId = new Map(this.learners.map((one) => [one.id, one]));
    for (const handIn of file.handIns) {
      const owner = this.owner(handIn);
      (owner ? this.cellAt(handIn.column, owner).handIns : this.unowned).push(handIn);
    }
    for (const history of this.said.histories.values()) {
      const { key, value } = history[history.length - 1];
      if (key[0] === "mark" && value !== null)
        this.cellAt(key[1], this.said.currentId(key[2])).typed = value;
    }
  }

  /** The learner's id, or "" if it is nobody's. @param {HandIn} handIn */
  owner(handIn) {
    const { said } = this;
    const told = said.get("credit", handIn.id)?.learner;
    if (!said.list) {
      return told === ""
        ? ""
        : said.currentId(handIn.name ? signatureId(handIn.name) : (told ?? ""));
    }
    const owner = said.currentId(told || handIn.learner);
    return said.everListed.has(owner) && !this.isRuledOut(handIn, owner) ? owner : "";
  }

  /** Whether the teacher said that it is not from this class. @param {HandIn} handIn */
  isSetAside({ id }) {
    return this.said.get("credit", id)?.learner === "";
  }

  /** @param {HandIn} handIn @param {string} learner */
  isRuledOut({ id }, learner) {
    /** @type {string[]} */
    const ruledOut = this.said.get("credit", id)?.not ?? [];
    return ruledOut.some((one) => this.said.currentId(one) === learner);
  }

  /** @param {Column} column @param {Learner} learner */
  cell(column, learner) {
    return this.cells.get(column.id)?.get(learner.id) ?? new Work();
  }

  /**
   * The learner's work in the column. An empty one is added if there is none.
   * @param {string} column
   * @param {string} learner
   */
  cellAt(column, learner) {
    const cells = this.cells.get(column) ?? new Map();
    this.cells.set(column, cells.set(learner, cells.get(learner) ?? new Work()));
    return /** @type {Work} */ (cells.get(learner));
  }

  /** @param {Learner} learner */
  total(learner) {
    return sum(this.columns.map((column) => this.cell(column, learner).points(column) ?? 0));
  }

  /**
   * The highest total that the learner could have. It leaves out resits that they did not sit, and
   * work that only other groups on the list did.
   * @param {Learner} learner
   */
  outOf(learner) {
    const { group } = learner;
    this.#setFor ??= this.shown.map((column) => {
      const marked = this.learners.filter((o) => this.cell(column, o).points(column) !== undefined);
      return { column, groups: new Set(marked.map((one) => one.group)) };
    });
    const own = this.#setFor.filter(({ column, groups }) =>
      column.isResit
        ? this.cell(column, learner).points(column) !== undefined
        : !group || !groups.size || groups.has("") || groups.has(group),
    );
    return sum(own.map(({ column }) => column.outOf));
  }

  /** The columns of a CSV. Written answers appear once one has a mark. */
  get shown() {
    const cellsOf = (/** @type {string} */ id) => [...(this.cells.get(id)?.values() ?? [])];
    return this.columns.filter(
      ({ id, kind }) => kind !== "written" || cellsOf(id).some(({ typed }) => typed !== undefined),
    );
  }

  /** An index from a name to positions in `learners`. */
  get index() {
    this.#index ??= new NameIndex(this.list);
    return this.#index;
  }

  /** The hand-ins that wait for the teacher to say whose they are. */
  get questions() {
    return this.#counted(this.unowned);
  }

  /** The learners who have marks but are no longer on the list. */
  get former() {
    const marked = new Set([...this.cells.values()].flatMap((cells) => [...cells.keys()]));
    const gone = new Set([...marked].filter((id) => !this.byId.has(id)));
    const ever = [...this.said.everListed.values()].map(([learner]) => learner);
    const isSigned = [...gone].some((id) => !this.said.everListed.has(id));
    const signed = isSigned ? signatures(this.file.handIns) : [];
    const everyone = [...ever, ...signed.filter(({ id }) => !this.said.everListed.has(id))];
    return everyone.filter(({ id }) => gone.has(id));
  }

  /** @param {HandIn[]} handIns */
  #counted(handIns) {
    const shown = new Set(this.columns.map(({ id }) => id));
    return handIns.filter((one) => shown.has(one.column) && !this.isSetAside(one));
  }

  /**
   * A stand-in for a class list, made of the names on the hand-ins.
   * @returns {ClassList}
   */
  #listOfSignatures() {
    const byColumn = grouped(this.#counted(this.file.handIns), ({ column }) => [column]);
    const learners = signatures(this.columns.flatMap(({ id }) => byColumn.get(id) ?? []));
    for (const one of learners) one.id = this.said.currentId(one.id);
    const rows = learners.map(({ name }) => [name]);
    return { header: [say("roster.name")], rows, separator: "", columns: [0], learners };
  }
}

/** @param {string} name */
const signatureId = (name) => `signed ${key(name)}`;

/**
 * A learner for each name, spelt as in the first hand-in that has it.
 * @param {HandIn[]} handIns
 * @returns {Learner[]}
 */
function signatures(handIns) {
  const names = handIns.map(({ name }) => name).filter(Boolean);
  const spelt = new Map(names.reverse().map((name) => [signatureId(name), name]));
  return [...spelt]
    .sort(
      ([a, ofA], [b, ofB]) => compare(words(ofA).join(" "), words(ofB).join(" ")) || compare(a, b),
    )
    .map(([id, name], row) => ({ id, name, row, spellings: [], group: "" }));
}
