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
    /** Everyone who has been on the list, with their row as it last was. @type {Map<string, [Learner, string[]]>} */
    this.ever = new Map();
    for (const list of lists) {
      for (const one of list?.learners ?? [])
        this.ever.set(one.id, [one, list?.rows[one.row] ?? []]);
    }
    const joins = edits.filter(({ key }) => key[0] === "same");
    this.#same = joined(
      new Map(joins.map(({ key, value }) => [key[1], value])),
      (this.list?.learners ?? []).map(({ id }) => id),
      [...this.ever.keys()].reverse(),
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

  /** The id that a learner goes by, among those that have been joined. @param {string} learner */
  who(learner) {
    return this.#same.get(learner) ?? learner;
  }

  /** @param {string[]} key */
  #resolved(key) {
    return (key[0] === "mark" ? [key[0], key[1], this.who(key[2])] : key).join("\n");
  }
}

/** In milliseconds, and after every edit so far, whatever the clock says. @param {ClassFile} file @param {number} now */
export const moment = ({ edits }, now) => Math.max(now, (last(edits)?.at ?? -1) + 1);

/** Add the changes that are news. `null` takes back what was said. @param {ClassFile} file @param {number} now @param {Change[]} changes */
export function edit(file, now, changes) {
  if (!changes.length) return;
  const [said, at] = [new Said(file.edits), moment(file, now)];
  for (const [key, value] of new Map(changes.map((one) => [one[0].join("\n"), one])).values()) {
    if (sortedJson(said.get(...key)) !== sortedJson(value)) file.edits.push({ at, key, value });
  }
}

/** Say again what held before these edits. That is an edit too, so it outlasts a merge. @param {ClassFile} file @param {number} now @param {Edit[]} edits */
export function undo(file, now, edits) {
  const before = new Said(file.edits.filter(({ at }) => at < edits[0]?.at));
  edit(
    file,
    now,
    edits.map(({ key }) => [key, before.get(...key)]),
  );
}

/**
 * Joined ids go by the one that is on the list. Two on the list are never one learner.
 * @param {Map<string, string | null>} joins @param {string[]} listed @param {string[]} others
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
