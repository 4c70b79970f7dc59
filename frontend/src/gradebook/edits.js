// What the teacher has said about a class, as in ttt/grade/gradebook/edits.py. Of two edits with
// one key, the later holds.

import { grouped, last } from "../core/arrays.js";
import { sortedJson } from "../core/digest.js";

/** @import { ClassFile, ClassList, Edit, Learner } from "./class-file.js" */
/** @typedef {[key: string[], value: unknown]} Change */

export class Said {
  /** @type {Map<string, string>} */
  #same;

  /** @param {Edit[]} edits */
  constructor(edits) {
    /** @type {(ClassList | null)[]} */
    const lists = edits.filter(({ key }) => key[0] === "list").map(({ value }) => value);
    this.list = last(lists) ?? null;
    /**
     * Everyone who has been on the list, with their row as it last was.
     * @type {Map<string, [Learner, string[]]>}
     */
    this.everListed = new Map();
    for (const list of lists) {
      for (const one of list?.learners ?? [])
        this.everListed.set(one.id, [one, list?.rows[one.row] ?? []]);
    }
    const joins = edits.filter(({ key }) => key[0] === "same");
    this.#same = joined(
      new Map(joins.map(({ key, value }) => [key[1], value])),
      (this.list?.learners ?? []).map(({ id }) => id),
      [...this.everListed.keys()].reverse(),
    );
    /** For each key, its edits from first to last. */
    this.histories = grouped(edits, ({ key }) => [this.#resolved(key)]);
  }

  /** @param {string[]} key */
  get(...key) {
    return last(this.history(...key))?.value ?? null;
  }

  /** @param {string[]} key */
  history(...key) {
    return this.histories.get(this.#resolved(key)) ?? [];
  }

  /**
   * The learner's current id. It differs if a "same" edit has joined this id to another.
   * @param {string} learner
   */
  currentId(learner) {
    return this.#same.get(learner) ?? learner;
  }

  /** @param {string[]} key */
  #resolved(key) {
    return (key[0] === "mark" ? [key[0], key[1], this.currentId(key[2])] : key).join("\n");
  }
}

/**
 * The time for a new edit, in milliseconds. It follows all others even if the clock is wrong.
 * @param {ClassFile} file
 * @param {number} now
 */
export const moment = ({ edits }, now) => Math.max(now, (last(edits)?.at ?? -1) + 1);

/**
 * Store each change that differs from what holds now. `null` takes back an earlier edit.
 * @param {ClassFile} file
 * @param {number} now
 * @param {Change[]} changes
 */
export function edit(file, now, changes) {
  if (!changes.length) return;
  const [said, at] = [new Said(file.edits), moment(file, now)];
  for (const [key, value] of new Map(changes.map((one) => [one[0].join("\n"), one])).values()) {
    if (sortedJson(said.get(...key)) !== sortedJson(value)) file.edits.push({ at, key, value });
  }
}

/**
 * Restore the values from before these edits. The undo is stored as new edits, so that a merge with
 * an older copy does not reverse it.
 * @param {ClassFile} file
 * @param {number} now
 * @param {Edit[]} edits
 */
export function undo(file, now, edits) {
  const before = new Said(file.edits.filter(({ at }) => at < edits[0]?.at));
  edit(
    file,
    now,
    edits.map(({ key }) => [key, before.get(...key)]),
  );
}

/**
 * For each joined id, the id that stands for its whole group. An id on the current list is
 * preferred, and two ids on that list are never joined.
 * @param {Map<string, string | null>} joins
 * @param {string[]} listed
 * @param {string[]} others
 */
function joined(joins, listed, others) {
  const links = [...joins].flatMap(([one, other]) => (other ? [[one, other]] : []));
  const neighbours = grouped(links, (link) => link);
  const same = new Map(listed.map((one) => [one, one]));
  for (const root of [...listed, ...others].filter((one) => neighbours.has(one))) {
    const reached = (same.get(root) ?? root) === root ? [root] : [];
    for (const one of reached) {
      same.set(one, root);
      reached.push(...(neighbours.get(one) ?? []).flat().filter((other) => !same.has(other)));
    }
  }
  return same;
}
