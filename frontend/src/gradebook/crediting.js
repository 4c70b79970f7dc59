// Deciding whose each hand-in is, once, as ttt/grade/gradebook/crediting.py does.
// Whatever is not certain is left for the teacher.

import { grouped, last } from "../core/arrays.js";
import { IN_DOUBT } from "./class-file.js";
import { edit } from "./edits.js";
import { key, parse } from "./lists/names.js";
import { finalScore, Gradebook } from "./table.js";

/** @import { ClassFile, Column, HandIn, Learner } from "./class-file.js" */
/** @import { Change } from "./edits.js" */

const OFFERED = 5;

/**
 * Add the hand-ins that the class lacks, and give those. A notebook that is marked a second time
 * keeps the better of its two results.
 * @param {ClassFile} file
 * @param {HandIn[]} handIns
 */
export function addHandIns(file, handIns) {
  const known = new Map(file.handIns.map((one) => [one.id, one]));
  const before = file.handIns.length;
  for (const one of handIns) {
    const kept = known.get(one.id) ?? one;
    if (!known.has(one.id)) file.handIns.push(one);
    known.set(one.id, kept);
    kept.learner ||= one.learner;
    if (one.marks && (kept.totals || finalScore(one) > finalScore(kept))) {
      kept.marks = one.marks;
      delete kept.totals;
    }
  }
  return file.handIns.slice(before);
}

/**
 * Credit each unowned hand-in whose name or nickname fits exactly one learner.
 * @param {ClassFile} file
 * @param {number} now
 */
export function credit(file, now) {
  const book = new Gradebook(file);
  if (!book.said.list) return;
  const rowsOf = (/** @type {HandIn} */ { name }) => book.index.rows(name);
  const open = book.unowned.filter((one) => {
    const isSharedNow = isShared(book, one.name);
    if (isSharedNow) one.wasShared = true;
    // A name that once fitted two learners may be from the one who has since left or been renamed.
    return (
      !isSharedNow && (!one.wasShared || book.index.rows(parse(one.name).core.join(" ")).length > 1)
    );
  });
  const fitting = open.filter((one) => rowsOf(one).length === 1);
  for (const handIns of grouped(fitting, (one) => [`${one.column} ${rowsOf(one)}`]).values()) {
    const [row] = rowsOf(handIns[0]);
    const { id } = book.learners[row];
    const cell = book.cellAt(handIns[0].column, id);
    const own = ofOneLearner(book, row, [...cell.handIns, ...handIns]);
    for (const one of handIns.filter((each) => own.has(each.name) && !book.isRuledOut(each, id))) {
      one.learner = id;
      cell.handIns.push(one);
    }
  }
  // A nickname credits only its owner's first hand-in in a column, since a second may be another
  // child's. These credits are stored as edits, like the nickname, so that they can be taken back.
  const ownerOf = (/** @type {HandIn} */ { name }) => nicknamed(book, name);
  const known = open.filter((one) => !rowsOf(one).length && !book.isSetAside(one) && ownerOf(one));
  const alone = [...grouped(known, (one) => [`${one.column} ${ownerOf(one)}`]).values()]
    .flatMap((handIns) => (handIns.length === 1 ? handIns : []))
    .filter((one) => !book.cellAt(one.column, ownerOf(one)).handIns.length);
  edit(
    file,
    now,
    alone.map((one) => [["credit", one.id], { learner: ownerOf(one), not: [] }]),
  );
}

/**
 * Ask again about any of these hand-ins that was set aside before the list last changed. Its sender
 * may have joined the class since then.
 * @param {ClassFile} file
 * @param {number} now
 * @param {HandIn[]} handIns
 */
export function askAgain(file, now, handIns) {
  const [book, ids] = [new Gradebook(file), new Set(handIns.map(({ id }) => id))];
  const dateOf = (/** @type {string[]} */ ...key) => last(book.said.history(...key))?.at ?? 0;
  const older = book.unowned.filter(
    (one) => ids.has(one.id) && book.isSetAside(one) && dateOf("credit", one.id) < dateOf("list"),
  );
  edit(
    file,
    now,
    older.map(({ id }) => [["credit", id], { learner: IN_DOUBT, not: [] }]),
  );
}

/**
 * Store the teacher's decision on some hand-ins of one name, which may become a nickname.
 * @param {ClassFile} file
 * @param {number} now
 * @param {string} name
 * @param {string[]} ids
 * @param {string | null} learner whose they are; "" if not from this class; null to match them
 *   again
 */
export function settle(file, now, name, ids, learner) {
  const book = new Gradebook(file);
  const signed = file.handIns.filter((one) => key(one.name) === key(name));
  const fitting = book.index.rows(name).map((row) => book.learners[row].id);
  /** @type {Change[]} */
  const changes = signed
    .filter(({ id }) => ids.includes(id))
    .map((one) => {
      const not = learner ? [] : [one.learner, ...fitting].filter(Boolean);
      return [["credit", one.id], learner === null ? null : { learner, not }];
    });
  if (name && !fitting.length && book.index.partly(name).length < 2) {
    const others = signed.filter(({ id }) => !ids.includes(id)).map((one) => book.owner(one));
    const isOwn = learner && others.every((other) => !other || other === learner);
    changes.push([["nickname", key(name)], isOwn ? learner : null]);
  }
  edit(file, now, changes);
  credit(file, now);
}

/**
 * Whether the name fits several learners, so that each of its hand-ins is asked about.
 * @param {Gradebook} book
 * @param {string} name
 */
export const isShared = (book, name) => fittedBy(book, name).length > 1;

/**
 * The ids of the learners whom the name fits. If it fits nobody in full, these are the owner of
 * that nickname and the learners whose names contain it.
 * @param {Gradebook} book
 * @param {string} name
 */
function fittedBy(book, name) {
  const idsOf = (/** @type {number[]} */ rows) =>
    rows.slice(0, OFFERED).map((row) => book.learners[row].id);
  const ids = idsOf(book.index.rows(name));
  return ids.length
    ? ids
    : [...new Set([nicknamed(book, name), ...idsOf(book.index.partly(name))])].filter(Boolean);
}

/** @param {Gradebook} book @param {string} name */
function nicknamed({ said, byId }, name) {
  const owner = said.currentId(said.get("nickname", key(name)) ?? "");
  return byId.has(owner) ? owner : "";
}

/**
 * The few learners to suggest for a name. A learner who already has work in the column is suggested
 * only on a closer likeness.
 * @param {Gradebook} book
 * @param {string} name
 * @param {Column} [column]
 * @returns {Learner[]}
 */
export function likelyOwners(book, name, column) {
  const { index, learners, byId } = book;
  const isScored = (/** @type {number} */ row) =>
    Boolean(column && book.cell(column, learners[row]).handIns.length);
  const fitted = fittedBy(book, name).flatMap((id) => byId.get(id) ?? []);
  return fitted.length
    ? fitted.slice(0, OFFERED)
    : index.similar(name, isScored).map((row) => learners[row]);
}

/**
 * Those of the hand-ins' names that can safely be credited to this row. Two different names that
 * fit one row may belong to two children.
 * @param {Gradebook} book
 * @param {number} row
 * @param {HandIn[]} handIns
 */
function ofOneLearner({ index }, row, handIns) {
  const differ = (/** @type {string[]} */ texts) => new Set(texts.filter(Boolean)).size > 1;
  let own = handIns.map(({ name }) => name).filter((name) => `${index.rows(name)}` === `${row}`);
  if (differ(own.map((name) => parse(name).words.join(" ")))) {
    own = own.filter((name) => index.isExact(name, row));
  }
  if (differ(own.map((name) => (name.includes("@") ? "" : parse(name).labels.join(" "))))) {
    own = own.filter((name) => !parse(name).labels.length);
  }
  return new Set(own);
}
