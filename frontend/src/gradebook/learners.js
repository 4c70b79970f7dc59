// Giving a class a new list, in which each learner keeps their id and so their marks, as
// ttt/grade/gradebook/learners.py does.

import { grouped } from "../core/arrays.js";
import { digest } from "../core/digest.js";
import { credit } from "./crediting.js";
import { edit, moment } from "./edits.js";
import { key } from "./lists/names.js";
import { entryOf, pair, returned } from "./pairing.js";
import { Gradebook } from "./table.js";

/** @import { Roster } from "./lists/roster.js" */
/** @import { ClassFile, ClassList } from "./class-file.js" */
/**
 * @typedef {{text: string, columns?: number[], hasHeader?: boolean}} Pasted a list as the desk was
 *   given it
 */

/**
 * The roster as a class list, in which every learner has a new id.
 * @param {Roster} roster
 * @param {number} at
 * @returns {ClassList}
 */
export function classList({ header, rows, separator, columns, names, spellings, groups }, at) {
  const stamp = digest([at, rows]);
  const learners = [...names].map(([row, name]) => ({
    id: `${stamp}-${row}`,
    name,
    row,
    spellings: spellings.get(row) ?? [],
    group: groups.get(row) ?? "",
  }));
  return { header, rows, separator, columns, learners };
}

/**
 * Replace the class's list. A learner who is not certainly on the new list becomes a former
 * learner, and their marks are kept.
 * @param {ClassFile} file
 * @param {number} now
 * @param {Roster} roster
 * @param {Pasted} [pasted]
 */
export function setList(file, now, roster, pasted) {
  const [book, list] = [new Gradebook(file), classList(roster, moment(file, now))];
  const { said } = book;
  // If there was no list, hand-ins are matched again, so only typed marks need their ids kept.
  const marks = file.edits.filter(({ key }) => key[0] === "mark");
  const typed = new Set(marks.map(({ key }) => said.currentId(key[2])));
  const [old, rows] = [
    entriesOf(book.list).filter(({ id }) => said.list || typed.has(id)),
    entriesOf(list),
  ];
  const ids = pair(old, rows, new Set(file.handIns.map(({ name }) => key(name))));
  const kept = new Set(ids.values());
  const inDoubt = new Set(old.filter(({ id }) => !kept.has(id)).map(({ key }) => key));
  const former = [...said.everListed].filter(
    ([id]) => said.currentId(id) === id && !book.byId.has(id),
  );
  const bearers = grouped(rows, ({ key }) => [key]);
  const back = returned(
    former.map(([, [learner, cells]]) => entryOf(learner, cells)),
    rows.filter(
      ({ id, key, facts }) =>
        !ids.has(id) && !inDoubt.has(key) && (facts.length || bearers.get(key)?.length === 1),
    ),
  );
  for (const one of list.learners) one.id = ids.get(one.id) ?? back.get(one.id) ?? one.id;
  edit(file, now, [[["list"], pasted ? { ...list, pasted } : list]]);
  credit(file, now);
}

/** @param {ClassList} list */
export const entriesOf = ({ learners, rows }) => learners.map((one) => entryOf(one, rows[one.row]));
