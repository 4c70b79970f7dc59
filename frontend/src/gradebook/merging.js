// Joining two files of one class, as ttt/grade/gradebook/merging.py does. Nothing in either is
// lost.

import { sortedJson } from "../core/digest.js";
import { addHandIns, credit } from "./crediting.js";
import { edit, Said } from "./edits.js";
import { entriesOf } from "./learners.js";
import { pair } from "./pairing.js";
import { Gradebook } from "./table.js";

/** @import { ClassFile, Column } from "./class-file.js" */

const OF_A_COLUMN = ["mark", "title", "counts", "removed"];

/**
 * Add the other file to this one. Hand-ins add up, and of two edits the later holds. Learners who
 * have different ids in the two files are joined if their rows can be paired.
 * @param {ClassFile} file
 * @param {number} now
 * @param {ClassFile} given
 */
export function merge(file, now, given) {
  const other = copyOf(given);
  const [ours, theirs] = [new Gradebook(file), new Gradebook(other)];
  const columns = joinColumns(file.columns, other.columns);
  for (const one of other.handIns) one.column = columns.get(one.column) ?? "";
  for (const { key } of other.edits) {
    if (OF_A_COLUMN.includes(key[0])) key[1] = columns.get(key[1]) ?? key[1];
  }
  addHandIns(file, other.handIns);
  file.edits = distinct([...file.edits, ...other.edits]).sort((a, b) => a.at - b.at);
  file.problems = distinct([...file.problems, ...other.problems]);
  file.outputs = distinct([...file.outputs, ...other.outputs]);

  const said = new Said(file.edits);
  const pairs = pair(rowsUnknownTo(ours, theirs, said), rowsUnknownTo(theirs, ours, said));
  edit(
    file,
    now,
    [...pairs].map(([one, twin]) => [["same", one], twin]),
  );
  credit(file, now);
}

/**
 * Undo a merge, but keep whatever was done since. What is taken out is still in the merged file.
 * @param {ClassFile} file
 * @param {ClassFile} before
 * @param {ClassFile} after
 */
export function unmerge(file, before, after) {
  /** @template T @param {(one: ClassFile) => T[]} part @param {(one: T) => string} idOf */
  const without = (part, idOf) => {
    const [had, has] = [before, after].map((one) => new Set(part(one).map(idOf)));
    return part(file).filter((one) => had.has(idOf(one)) || !has.has(idOf(one)));
  };
  const byId = (/** @type {{id: string}} */ { id }) => id;
  const [earlier, merged] = [before, after].map(
    (one) => new Map(one.handIns.map((h) => [h.id, h])),
  );
  file.id = before.id;
  file.edits = without((one) => one.edits, sortedJson);
  file.handIns = without((one) => one.handIns, byId).map((one) =>
    sortedJson(one) === sortedJson(merged.get(one.id)) ? (earlier.get(one.id) ?? one) : one,
  );
  const used = new Set([
    ...without((one) => one.columns, byId).map(byId),
    ...file.handIns.map(({ column }) => column),
    ...file.edits.map(({ key }) => key[1]),
  ]);
  file.columns = file.columns.filter(({ id }) => used.has(id));
}

/** @param {ClassFile} file @returns {ClassFile} */
export const copyOf = (file) => JSON.parse(JSON.stringify(file));

/** @template T @param {T[]} items */
const distinct = (items) => [...new Map(items.map((one) => [sortedJson(one), one])).values()];

/**
 * Add their columns to ours. Gives, for the id of each of theirs, its id among ours.
 * @param {Column[]} ours
 * @param {Column[]} theirs
 */
function joinColumns(ours, theirs) {
  const taken = new Set(theirs.map(({ id }) => id));
  const pairs = theirs.map((column) => {
    const own =
      ours.find(({ id }) => id === column.id) ??
      ours.find(({ id, ids }) => !taken.has(id) && ids.some((one) => column.ids.includes(one))) ??
      column;
    if (own === column) ours.push(column);
    own.ids = distinct([...own.ids, ...column.ids]);
    own.assignment ||= column.assignment;
    taken.add(own.id);
    return /** @type {const} */ ([column.id, own.id]);
  });
  return new Map(pairs);
}

/**
 * The rows of one file's list that the other file has never had.
 * @param {Gradebook} book
 * @param {Gradebook} other
 * @param {Said} said
 */
function rowsUnknownTo(book, other, said) {
  const known = new Set(
    [...other.said.everListed.keys(), ...other.byId.keys()].map((id) => said.currentId(id)),
  );
  return entriesOf(book.list).filter(({ id }) => !known.has(said.currentId(id)));
}
