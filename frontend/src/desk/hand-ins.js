// Marking a chat's codes, and sorting them among the columns and the classes.

import { grouped } from "../core/arrays.js";
import { say } from "../core/messages.js";
import { addColumn, columnFor } from "../gradebook/columns.js";
import { addHandIns, askAgain, credit } from "../gradebook/crediting.js";
import { edit, Said } from "../gradebook/edits.js";
import { labMarker, marker } from "../gradebook/inbox/marking.js";
import { findCodes } from "../gradebook/inbox/scan.js";
import { makeAssignment, readyAssignment } from "./assignment.js";
import { columnsOf, labChoiceOf } from "./assignment-columns.js";
import { labChoice } from "./catalogue.js";

/** @import { ClassFile, HandIn } from "../gradebook/class-file.js" */
/** @import { Assignment } from "./assignment.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Desk } from "./view/parts.js" */
/** @typedef {{source: string, text: string}} Text */
/**
 * @typedef {object} Batch
 * @property {HandIn[]} handIns with the id in their code for a `column`, or for a lab the id of its
 *   column
 * @property {Map<string, Assignment | undefined>} assignments by that id
 * @property {string[]} problems
 */

const SLICE_MS = 20;

/**
 * Find and mark the codes in the texts, with pauses that keep the page responsive. A code that is
 * quoted again counts once.
 * @param {Text[]} texts
 * @param {(id: string) => Promise<Assignment | undefined>} find
 * @param {Catalogue} catalogue
 * @returns {Promise<Batch>}
 */
export async function markTexts(texts, find, catalogue) {
  const [handIns, assignments, markers] = [new Map(), new Map(), new Map()];
  /** @type {string[]} */
  const problems = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const { source, text } of texts) {
    let isEmpty = true;
    for (const found of findCodes(text)) {
      isEmpty = false;
      if (performance.now() > pauseAt) {
        await new Promise((resume) => setTimeout(resume));
        pauseAt = performance.now() + SLICE_MS;
      }
      const place = say("code.place", { source, line: found.line });
      if ("problem" in found) {
        problems.push(`${place}: ${found.problem}`);
        continue;
      }
      const { code: id, name, time, assignment: inCode } = found;
      if (!markers.has(inCode)) {
        const assignment = await find(inCode);
        markers.set(inCode, markerFor(inCode, assignment, catalogue));
        assignments.set(markers.get(inCode).column, assignment);
      }
      const { column, mark } = markers.get(inCode);
      const marks = mark?.(found.attempts);
      if (marks === undefined) {
        const problem = mark ? "code.misfit" : "code.other_assignment";
        problems.push(`${place}: ${say(problem, { name })}`);
      } else if (!handIns.has(id)) {
        handIns.set(id, { id, column, name, time, place, marks, learner: "" });
      }
    }
    if (isEmpty) problems.push(`${source}: ${say("code.none")}`);
  }
  return { handIns: [...handIns.values()], assignments, problems };
}

/** @param {string} inCode @param {Assignment | undefined} assignment @param {Catalogue} catalogue */
function markerFor(inCode, assignment, catalogue) {
  const [first] = assignment?.exercises.length === 0 ? columnsOf(assignment, catalogue) : [];
  if (first?.kind === "lab") return { column: first.id, mark: labMarker(first.outOf) };
  return { column: inCode, mark: assignment && marker(assignment.exercises) };
}

/**
 * The assignment with this id. It may be any class's, or a ready one that was never set here.
 * @param {string} id
 * @param {Desk} desk
 */
export async function findAssignment(id, { catalogue, classes }) {
  const files = [...classes.store.files.values()];
  const columns = files.flatMap((file) => columnFor(file, id) ?? []);
  return (
    columns.map((one) => classes.assignmentOf(one)).find(Boolean) ??
    (await readyAssignment(catalogue, id)) ??
    labAssignment(id, files, catalogue)
  );
}

/**
 * The lab whose link gives codes with this id. A resit is known only by a class's column for it.
 * @param {string} id
 * @param {ClassFile[]} files
 * @param {Catalogue} catalogue
 */
export async function labAssignment(id, files, catalogue) {
  const columns = files.flatMap((file) => file.columns);
  const set = columns.flatMap((one) => labChoiceOf(one, catalogue) ?? []);
  const choices = [...catalogue.index.labs.map(labChoice), ...set];
  const made = await Promise.all(choices.map((one) => makeAssignment(catalogue, one)));
  return made.find((one) => one.id === id);
}

/**
 * Put each hand-in in a class. Gives, for each such class, its hand-ins and which of them are new.
 * @param {Batch} batch
 * @param {number} open the class that was open
 * @param {Desk} desk
 */
export function fileHandIns({ handIns, assignments }, open, { catalogue, classes }) {
  const [here, others] = [classes.bookAt(open), classes.slots.filter((slot) => slot !== open)];
  /**
   * The other classes that have both a learner of this name and a column for this work.
   * @param {HandIn} handIn
   */
  const rivals = ({ name, column }) =>
    others.filter((slot) => {
      const book = classes.bookAt(slot);
      return book.said.list && book.index.rows(name).length && columnFor(book.file, column);
    });
  const homes = grouped(handIns, (one) => {
    const fitsHere =
      !here.said.list || here.index.rows(one.name).length || here.index.partly(one.name).length;
    return fitsHere || rivals(one).length !== 1 ? [open] : rivals(one);
  });
  // A name that fits two classes is asked about, unless the open class has this work and none of
  // the chat's other codes went to the other class.
  for (const one of homes.get(open) ?? []) {
    if (rivals(one).some((slot) => homes.has(slot) || !columnFor(here.file, one.column)))
      one.wasShared = true;
  }
  return [...homes].map(([slot, own]) => {
    /** @type {HandIn[]} */
    let added = [];
    classes.change(
      (file, now) => {
        for (const [id, some] of grouped(own, ({ column }) => [column])) {
          const [made, ...others] = columnsOf(
            /** @type {Assignment} */ (assignments.get(id)),
            catalogue,
          );
          const known = columnFor(file, id);
          // An earlier release may have made two columns for one piece of work. Each keeps its own
          // codes.
          const column = addColumn(file, {
            ...made,
            ids: known ? [id, ...made.ids] : [...new Set([...made.ids, id])],
          });
          for (const other of others) addColumn(file, other);
          for (const one of some) one.column = column.id;
        }
        added = addHandIns(file, own);
        credit(file, now);
        askAgain(file, now, own);
      },
      { slot },
    );
    return { slot, handIns: own, added };
  });
}

/**
 * Give the open class an assignment's columns, and bring back any that were removed.
 * @param {Assignment} assignment
 * @param {Desk} desk
 * @param {boolean} [isRetitled] whether they take its title
 */
export function addAssignment(assignment, { catalogue, classes }, isRetitled = false) {
  const columns = columnsOf(assignment, catalogue);
  classes.change((file, now) => {
    for (const column of columns) {
      const [{ id, title }, said] = [addColumn(file, column), new Said(file.edits)];
      edit(file, now, [[["removed", id], null]]);
      const isNew = isRetitled && column.title !== (said.get("title", id) ?? title);
      if (isNew) edit(file, now, [[["title", id], column.title]]);
    }
  });
  return columns;
}
