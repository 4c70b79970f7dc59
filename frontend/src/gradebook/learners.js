// Giving a class a new list, in which each learner keeps their id and so their marks, as
// ttt/grade/gradebook/learners.py does.

import { grouped } from "../core/arrays.js";
import { digest } from "../core/digest.js";
import { credit } from "./crediting.js";
import { edit, moment } from "./edits.js";
import { key } from "./lists/names.js";
import { pair, returned, rowOf } from "./pairing.js";
import { Gradebook } from "./table.js";

/** @import { Roster } from "./lists/roster.js" */
/** @import { ClassFile, ClassList } from "./class-file.js" */
/** @typedef {{text: string, columns?: number[], hasHeader?: boolean}} Pasted a list as the desk was given it */

/** The list with new ids, which no other list has. @param {Roster} roster @param {number} at @returns {ClassList} */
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
 * A learner whom the new list does not plainly hold stays, with their marks, as a former one.
 * @param {ClassFile} file @param {number} now @param {Roster} roster @param {Pasted} [pasted]
 */
export function setList(file, now, roster, pasted) {
  const [book, list] = [new Gradebook(file), classList(roster, moment(file, now))];
  const { said } = book;
  // Of the names in the codes, only those with a typed mark need an id.
  const marks = file.edits.filter(({ key }) => key[0] === "mark");
  const typed = new Set(marks.map(({ key }) => said.who(key[2])));
  const [old, rows] = [
    rowsOf(book.list).filter(({ id }) => said.list || typed.has(id)),
    rowsOf(list),
  ];
  const ids = pair(old, rows, new Set(file.handIns.map(({ name }) => key(name))));
  const kept = new Set(ids.values());
  const inDoubt = new Set(old.filter(({ id }) => !kept.has(id)).map(({ key }) => key));
  const former = [...said.ever].filter(([id]) => said.who(id) === id && !book.byId.has(id));
  const bearers = grouped(rows, ({ key }) => [key]);
  const back = returned(
    former.map(([, [learner, cells]]) => rowOf(learner, cells)),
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
export const rowsOf = ({ learners, rows }) => learners.map((one) => rowOf(one, rows[one.row]));
