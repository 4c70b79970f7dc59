// An assignment's columns, as in ttt/grade/gradebook/columns.py: one for its codes, one for written
// answers, and one for each lab.

import { say } from "../core/messages.js";
import { newColumn } from "../gradebook/columns.js";
import { idsOf, isQuiz, labsOf } from "./assignment.js";
import { labChoice } from "./catalogue.js";

/** @import { Assignment } from "./assignment.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Column } from "../gradebook/class-file.js" */

/**
 * The assignment's columns. Their ids do not depend on its wording, and a lab has the same id in
 * every assignment.
 * @param {Assignment} assignment
 * @param {Catalogue} catalogue
 */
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
    columns.push(newColumn("lab", own, isAlone ? title : lab.title, lab.tasks.length));
  }
  for (const one of resit ? columns : []) {
    one.title = say("grade.resit_column", { title: one.title, number: resit });
    one.isResit = true;
  }
  return columns;
}

/**
 * The lab and the resit that a column's id names, as a choice. Its link gives the codes for that
 * column, whichever assignment the column came from.
 * @param {Column} column
 * @param {Catalogue} catalogue
 */
export function labChoiceOf({ ids }, { index }) {
  const choices = ids.flatMap((id) => {
    const [, name, resit = 0] = id.match(/^(.+?)(?:-(\d+))?$/) ?? [];
    const lab = index.labs.find((one) => one.name === name);
    return lab ? { ...labChoice(lab), resit: Number(resit) } : [];
  });
  return choices.length ? choices[0] : undefined;
}
