// What a class list's cells say about it, as in ttt/classroom/grade/headings.py.

import { parse, words } from "./names.js";

export const FULL = "class_list.full_name";
export const FAMILY = "class_list.family_name";
export const GIVEN = "class_list.given_name";
export const MIDDLE = "class_list.middle_name";
export const PREFERRED = "class_list.preferred_name";
export const SURNAMES = "class_list.also_surnames";
const KINDS = [FULL, FAMILY, GIVEN, MIDDLE, PREFERRED, "class_list.other_columns"];

/** @type {Record<string, string[]>} */
let vocabulary = {};

/** @param {Record<string, string[]>} phrases those of each kind, in every language */
export function useVocabulary(phrases) {
  vocabulary = phrases;
}

/** @param {string} cell @param {string} kind */
export const isA = (cell, kind) => vocabulary[kind].includes(words(cell).join(""));

/** What the cell heads, words such as "of the pupil" aside. @param {string} cell */
export function headingKind(cell) {
  const all = words(cell.replace(/\([^()]*\)/g, ""));
  const kept = all.filter((word) => !isA(word, "class_list.owner_words")).join("");
  return KINDS.find((kind) => isA(cell, kind) || isA(kept, kind));
}

/** @param {string} name */
export const unnumbered = (name) => name.replace(/^\d+[.)]\s*(?=\D)|^\d+\s+(?=\p{L})/u, "");

/** Whether it is letters, but for a number before it and a class or a star after it. @param {string} cell */
export function isLikeAName(cell) {
  const bare = unnumbered(cell).replace(/\b\d\d?[ -]?\p{L}?(?![\p{L}\d])|[*†!?+#"«»“”]/gu, "");
  return /^\p{L}[\p{L}\p{M}\s.,'’ʼ`()\-‐–]+$/u.test(bare.trim());
}

/** @param {string} cell */
export const hasTitleWord = (cell) => words(cell).some((one) => isA(one, "class_list.title_words"));

/** Whether the row is a total, a section's title or the like. @param {string} name @param {string[]} row */
export function isNobody(name, row) {
  if (!words(name).length || isPointsRow(row) || isA(name, "class_list.not_learners")) return true;
  if (isA(words(row[0] || name)[0] ?? "", "class_list.total_words")) return true;
  if (!hasTitleWord(name)) return false;
  const others = parse(name).words.filter((word) => /^\p{L}+$/u.test(word) && !hasTitleWord(word));
  return others.length < (/[\d:]/.test(name) ? 2 : 1);
}

/** Whether Canvas keeps each column's highest score in this row. @param {string[]} row */
export const isPointsRow = (row) => isA(row[0], "class_list.points_row");

/** @param {string[]} header */
export const isFromCanvas = (header) =>
  /^(Student|LastName,FirstName),ID,/.test(header.join()) && header.includes("Section");
