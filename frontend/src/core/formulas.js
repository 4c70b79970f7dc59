// Formulas in an exercise's words. Python finds them and turns them into MathML.

import { fromMarkup, withNames } from "./dom.js";

/** @type {Map<string, string>} */
const known = new Map();

/**
 * @param {Record<string, string>} formulas the MathML of each, by the text that its author typed
 */
export function addFormulas(formulas = {}) {
  for (const [typed, mathml] of Object.entries(formulas)) known.set(typed, mathml);
}

/**
 * Text for the page, with each known formula drawn, and with names marked as by `withNames`.
 * @param {string} text
 */
export function withFormulas(text) {
  const parts = [];
  let from = 0;
  for (let at = text.indexOf("$"); at >= 0; at = text.indexOf("$", Math.max(at + 1, from))) {
    const [typed, mathml] = [...known].find(([one]) => text.startsWith(one, at)) ?? [];
    if (!typed || !mathml) continue;
    const formula = fromMarkup(`<span>${mathml}</span>`);
    formula.setAttribute("data-formula", typed.replaceAll("$", ""));
    parts.push(...withNames(text.slice(from, at)), formula);
    from = at + typed.length;
  }
  return [...parts, ...withNames(text.slice(from))];
}
