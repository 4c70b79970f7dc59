// Making, adding and finding a class's columns, as in ttt/grade/gradebook/columns.py.

/** @import { ClassFile, Column } from "./class-file.js" */

/**
 * @param {Column["kind"]} kind
 * @param {string[]} ids
 * @param {string} title
 * @param {number} outOf
 * @returns {Column}
 */
export const newColumn = (kind, ids, title, outOf) => ({
  id: ids[0],
  ids,
  kind,
  title,
  outOf,
  counts: "final",
  assignment: "",
});

/**
 * Add the column, unless the class has one for the same work. Gives the class's column.
 * @param {ClassFile} file
 * @param {Column} column
 */
export function addColumn(file, column) {
  const own = columnFor(file, ...column.ids) ?? { ...column };
  const taken = new Set(file.columns.flatMap(({ ids }) => ids));
  if (!file.columns.includes(own)) file.columns.push(own);
  else own.ids = [...own.ids, ...column.ids.filter((one) => !taken.has(one))];
  own.assignment ||= column.assignment;
  return own;
}

/** @param {ClassFile} file @param {string[]} ids @returns {Column | undefined} */
export const columnFor = ({ columns }, ...ids) =>
  ids.flatMap((id) => columns.find((one) => one.ids.includes(id)) ?? [])[0];
