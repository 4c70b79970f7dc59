// An assignment's columns, as in ttt/grade/columns.py: one for its codes, one for written
// answers, and one for each lab.

import { say } from "../core/messages.js";
import { idsOf, isQuiz, labsOf } from "../desk/assignment.js";

/** @import { Assignment } from "../desk/assignment.js" */
/** @import { Catalogue } from "../desk/catalogue.js" */
/** @import { ClassFile, Column } from "./class-file.js" */

/** @param {Column["kind"]} kind @param {string[]} ids @param {string} title @param {number} outOf @returns {Column} */
export const newColumn = (kind, ids, title, outOf) => ({
  id: ids[0],
  ids,
  kind,
  title,
  outOf,
  counts: "final",
  assignment: "",
});

/** The same work has the same ids in any words, and a lab in any assignment. @param {Assignment} assignment @param {Catalogue} catalogue */
export function columnsOf(assignment, catalogue) {
  const { title, exercises, written, resit, text } = assignment;
  const [ids, labs] = [idsOf(assignment, catalogue), labsOf(assignment, catalogue)];
  /** @type {Column[]} */
  const columns = [];
  if (exercises.length) {
    const counts = isQuiz(assignment) ? "first" : "final";
    columns.push({ ...newColumn("codes", ids, title, exercises.length), counts, assignment: text });
  }
  if (written.length) {
    const own = ids.map((one) => `${one}-written`);
    columns.push(
      exercises.length
        ? newColumn("written", own, say("grade.written_column", { title }), written.length)
        : { ...newColumn("written", [...own, ...ids], title, written.length), assignment: text },
    );
  }
  const isAlone = !columns.length && labs.length === 1;
  for (const lab of labs) {
    const own = [resit ? `${lab.name}-${resit}` : lab.name];
    columns.push(newColumn("lab", own, isAlone ? title : lab.title, lab.outOf));
  }
  for (const one of resit ? columns : []) {
    one.title = say("grade.resit_column", { title: one.title, number: resit });
    one.isResit = true;
  }
  return columns;
}

/** The class's own column for the same work, which is added if it is new. @param {ClassFile} file @param {Column} column */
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
