// What a class list's cells say about it, as in ttt/grade/lists/headings.py.

import { parse, words } from "./names.js";

export const FULL = "class_list.full_name";
export const FAMILY = "class_list.family_name";
export const GIVEN = "class_list.given_name";
export const MIDDLE = "class_list.middle_name";
export const PREFERRED = "class_list.preferred_name";
export const GROUP = "class_list.group_columns";
export const SURNAMES = "class_list.also_surnames";
const IDENTITY = "class_list.identity_columns";
const KINDS = [FULL, FAMILY, GIVEN, MIDDLE, PREFERRED, GROUP, IDENTITY, "class_list.other_columns"];
const NUMBERING = /^\d+[.)]\s*(?=\D)|^\d+\s+(?=\p{L})|^[-–—*•·▪■◦○●‣\uf0a7\uf0b7]\s*/u;
const CLASS_OR_MARK = /(^|[^\p{L}\d])\d\d?[ -]?\p{L}?(?![\p{L}\d])|[*†!?+#"«»“”]/gu;

/** @type {Record<string, string[]>} */
let vocabulary = {};

/** @param {Record<string, string[]>} phrases those of each kind, in every language */
export function useVocabulary(phrases) {
  vocabulary = phrases;
}

/** @param {string} cell @param {string} kind */
export const isA = (cell, kind) => vocabulary[kind].includes(words(cell).join(""));

/**
 * The kind of column that this heading names. Words such as "of the pupil" are ignored.
 * @param {string} cell
 */
export function headingKind(cell) {
  const all = words(cell.replace(/\([^()]*\)/g, ""));
  const kept = all.filter((word) => !isA(word, "class_list.owner_words")).join("");
  return KINDS.find((kind) => isA(cell, kind) || isA(kept, kind));
}

/**
 * The name without a number or a bullet before it.
 * @param {string} name
 */
export const unnumbered = (name) => name.replace(NUMBERING, "");

/**
 * Whether the cell is all letters, apart from a number before and a class or a star after.
 * @param {string} cell
 */
export function isLikeAName(cell) {
  const bare = unnumbered(cell).replace(CLASS_OR_MARK, "$1").replace(CLASS_OR_MARK, "$1");
  return /^\p{L}[\p{L}\p{M}\s.,'’ʼ`()\-‐–]+$/u.test(bare.trim());
}

/** @param {string} cell */
export const hasTitleWord = (cell) => words(cell).some((one) => isA(one, "class_list.title_words"));

/** The one class that the text names: "7B" for "Anna Lee (7 b)". @param {string} text */
export function classIn(text) {
  const labels = parse(`xx ${text}`).labels.filter((one) => /^\d\d?\D$/.test(one));
  return labels.length === 1 ? labels[0].toUpperCase() : "";
}

/** @param {string} text */
export const isClass = (text) => Boolean(classIn(text)) && `${parse(`xx ${text}`).words}` === "xx";

/**
 * The class or the group that a title names, as "List of 7B" and "Group 2" do.
 * @param {string} text
 */
export function sectionIn(text) {
  const own = words(text);
  const isNamed = own.some((word) => isA(word, "class_list.section_words"));
  const isShort = isNamed && own.length === 2 && own.some((word) => word.length <= 2);
  return classIn(text) || (isShort ? text.replace(/^[: ]+|[: ]+$/g, "") : "");
}

/**
 * Whether the row is a total, a section's title or the like.
 * @param {string} name
 * @param {string[]} row
 */
export function isNobody(name, row) {
  if (!words(name).length || isPointsRow(row) || isA(name, "class_list.not_learners")) return true;
  if (isA(words(row[0] || name)[0] ?? "", "class_list.total_words")) return true;
  if (isClass(name) || isClass(row.join(" "))) return true;
  if (!hasTitleWord(name)) return false;
  const others = parse(name).words.filter((word) => /^\p{L}+$/u.test(word) && !hasTitleWord(word));
  return others.length < (/[\d:]/.test(name) ? 2 : 1) || /^\p{L}+ \p{L}$/u.test(name);
}

/** Whether Canvas keeps each column's highest score in this row. @param {string[]} row */
export const isPointsRow = (row) => isA(row[0], "class_list.points_row");

/** @param {string[]} header */
export const isFromCanvas = (header) =>
  /^(Student|LastName,FirstName),ID,/.test(header.join()) && header.includes("Section");

/**
 * Whether it is Moodle's export of grades, which has such headings as "Quiz (Real)".
 * @param {string[]} header
 */
export const isFromMoodle = (header) =>
  [GIVEN, FAMILY].every((kind) => header.slice(0, 2).some((one) => headingKind(one) === kind)) &&
  header.some(
    (one) => one.includes(" ") && isA(one.replace(/.*\(/s, ""), "class_list.moodle_marks"),
  ) &&
  header.some((one) => isA(one, IDENTITY));

/**
 * The columns by which Canvas or Moodle finds a learner, if the list is their gradebook.
 * @param {string[]} header
 */
export function importColumns(header) {
  const all = [...header.keys()];
  if (isFromCanvas(header)) return all.slice(0, header.indexOf("Section") + 1);
  return isFromMoodle(header) ? all.filter((at) => at < 2 || isA(header[at], IDENTITY)) : null;
}

/**
 * The learner's email address, and not a parent's or anybody else's.
 * @param {string[]} header
 * @param {string[]} row
 */
export const ownAddress = (header, row) =>
  row.find((cell, at) => cell.includes("@") && isA(header[at], IDENTITY));
