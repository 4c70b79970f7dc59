// Sorting a chat's codes among the assignments, and marking them.

import { say } from "../core/messages.js";
import { idsOf, readyAssignment } from "./assignment.js";
import { count } from "./lists.js";
import { marker } from "./marking.js";
import { findCodes } from "./scan.js";
import { columnFor } from "./term.js";

/** @import { Assignment } from "./assignment.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Score } from "./matching.js" */
/** @import { SavedTerm } from "./saved-term.js" */
/** @import { Term } from "./term.js" */
/** @typedef {{source: string, text: string}} Text */
/**
 * @typedef {object} Batch
 * @property {Map<Assignment, Score[]>} scores
 * @property {string[]} problems
 * @property {boolean} hasForeign whether some codes are for an assignment that the desk lacks
 */

const SLICE_MS = 20;

/**
 * The page goes on answering meanwhile. A code that is quoted again counts once.
 * @param {Text[]} texts @param {(id: string) => Promise<Assignment | undefined>} find
 */
export async function markTexts(texts, find) {
  /** @type {Batch} */
  const batch = { scores: new Map(), problems: [], hasForeign: false };
  /** @type {Map<string, {scores: Score[], mark: ReturnType<typeof marker>} | undefined>} */
  const markers = new Map();
  const seen = new Set();
  let pauseAt = performance.now() + SLICE_MS;
  for (const { source, text } of texts) {
    let isEmpty = true;
    for (const found of findCodes(text)) {
      isEmpty = false;
      if (performance.now() > pauseAt) {
        await new Promise((resume) => setTimeout(resume));
        pauseAt = performance.now() + SLICE_MS;
      }
      const report = (/** @type {string} */ problem) =>
        batch.problems.push(`${say("code.place", { source, line: found.line })}: ${problem}`);
      if ("problem" in found) {
        report(found.problem);
        continue;
      }
      const { code, name, time, assignment: id } = found;
      if (!markers.has(id)) markers.set(id, markerFor(await find(id), batch));
      const own = markers.get(id);
      const outcomes = own?.mark(found.attempts);
      batch.hasForeign ||= !own;
      if (!own || !outcomes) {
        report(say(own ? "code.misfit" : "code.other_assignment", { name }));
      } else if (!seen.has(code)) {
        seen.add(code);
        const [first, final] = [count(outcomes, (o) => o.first), count(outcomes, (o) => o.final)];
        own.scores.push({ code, name, time, first, final });
      }
    }
    if (isEmpty) batch.problems.push(`${source}: ${say("code.none")}`);
  }
  return batch;
}

/** @param {Assignment | undefined} assignment @param {Batch} batch */
function markerFor(assignment, { scores }) {
  if (!assignment) return;
  const own = scores.get(assignment) ?? [];
  scores.set(assignment, own);
  return { scores: own, mark: marker(assignment.exercises) };
}

/**
 * The assignment that a code names: one of the term's, or a ready one even if it was never set here.
 * @param {string} id @param {Catalogue} catalogue @param {SavedTerm} saved
 */
export async function findAssignment(id, catalogue, saved) {
  const column = saved.term.columns.find(({ accepts }) => accepts.includes(id));
  const own = column && saved.assignmentOf(column);
  return own || readyAssignment(catalogue, id);
}

/** The assignment's column, which is added if it is new. @param {Term} term @param {Assignment} assignment @param {Catalogue} catalogue @param {SavedTerm} saved */
export function addAssignment(term, assignment, catalogue, saved) {
  const column = columnFor(term, assignment, idsOf(assignment, catalogue));
  if (!saved.assignmentOf(column)) column.file = assignment.id;
  saved.hold(assignment);
  return column;
}

/** Add the scores that a column lacks, and say how many those are. @param {Score[]} kept @param {Score[]} scores */
export function addScores(kept, scores) {
  const known = new Set(kept.map(({ code }) => code));
  const added = scores.filter(({ code }) => !known.has(code));
  for (const score of added) kept.push(score);
  return added.length;
}
