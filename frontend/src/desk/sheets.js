// Putting a worksheet or a key together from its pieces. This mirrors
// ttt/assign/paper/assembly.py, and ttt/assign/paper/pieces.py explains the pieces.

import { count } from "../core/arrays.js";
import { escaped, filled } from "./slots.js";

/** @import { Catalogue, Choice } from "./catalogue.js" */
/**
 * @typedef {object} PrintedExercise
 * @property {string} card
 * @property {string} brief
 * @property {string} solution
 * @property {string?} layout
 * @property {string} chapter
 * @property {string[]} reminders
 */
/** @typedef {{html: Record<string, string>, reminders: Record<string, string>}} SheetFrames */

/** @param {Catalogue} catalogue @param {Choice} choice @param {"worksheet" | "key"} kind */
export async function sheetHtml(catalogue, choice, kind) {
  const [exercises, frames] = await Promise.all([
    catalogue.printedExercises(choice),
    catalogue.sheetFrames(),
  ]);
  return { worksheet, key }[kind](choice.title, exercises, frames);
}

/** @param {string} title @param {PrintedExercise[]} exercises @param {SheetFrames} frames */
function worksheet(title, exercises, { html, reminders }) {
  const blank = html[blankFor(exercises)];
  const cards = [...numbered(exercises.map((one) => one.card)), blank];
  const rows = [];
  for (let at = 0; at < exercises.length; at += 2) {
    rows.push(filled(html.row, { left: cards[at], right: cards[at + 1] }));
  }
  const needed = new Set(exercises.flatMap((one) => one.reminders));
  const hasUltimate = exercises.some((one) => one.layout === "ultimate");
  const texts = Object.entries(reminders).flatMap(([name, text]) => (needed.has(name) ? text : []));
  return filled(html.worksheet, {
    title: escaped(title),
    legend: needed.size ? html[hasUltimate ? "ultimate_legend" : "legend"] : "",
    rows: rows.join(""),
    reminders: texts.join(""),
    blank,
  });
}

/** @param {string} title @param {PrintedExercise[]} exercises @param {SheetFrames} frames */
function key(title, exercises, { html }) {
  return filled(html.key, {
    title: escaped(title),
    briefs: numbered(exercises.map((one) => one.brief)).join(""),
    solutions: numbered(exercises.map((one) => one.solution)).join(""),
  });
}

/** @param {string[]} pieces */
const numbered = (pieces) => pieces.map((piece, at) => filled(piece, { number: `${at + 1}` }));

/** The name of the blank card that suits most of the exercises. @param {PrintedExercise[]} all */
function blankFor(all) {
  if (all.length && all.every((one) => one.chapter === "crosswords")) return "blank_grid";
  const having = (/** @type {string} */ layout) => count(all, (one) => one.layout === layout);
  return having("classic") > having("ultimate") ? "blank_classic" : "blank_ultimate";
}
