// Deciding whose each score is, as ttt/classroom/grade/matching.py does.
// Whatever is not certain is left for the teacher.

import { grouped } from "./lists.js";
import { key, parse } from "./names.js";

/** @import { NameIndex } from "./name-index.js" */
/** @typedef {{code: string, name: string, time: number, first: number, final: number}} Score */
/** @typedef {{score: Score, earlier: Score[]}} Work the score that counts, and those it replaces */
/** @typedef {{work: Work, rows: number[], hasNamesakes: boolean}} Stray fits no row, or several */
/**
 * @typedef {object} Decision what the teacher said of a typed name
 * @property {string} name
 * @property {string} learner whose it is, or "" for nobody's
 * @property {string[]} codes those it holds for; with none, every code of that name
 */

/** @param {Score[]} scores @param {NameIndex} index @param {Decision[]} decisions */
export function match(scores, index, decisions) {
  const decidedRow = decider(index, decisions);
  const decided = grouped(scores, decidedRow);
  const open = scores.filter((score) => !decidedRow(score).length);
  const fitting = grouped(open, ({ name }) =>
    index.rows(name).length > 1 ? [] : index.rows(name),
  );
  const signed = new Set(fitting.keys());
  /** @type {Stray[]} */
  const strays = [];
  for (const score of open.filter(({ name }) => index.rows(name).length > 1)) {
    const rows = index.rows(score.name);
    // "Anna Lee" is Anna Lee and not Anna Maria Lee, once the latter has signed in full.
    const [own, ...others] = rows.filter((row) => index.isExact(score.name, row));
    if (
      own !== undefined &&
      !others.length &&
      rows.every((row) => row === own || signed.has(row))
    ) {
      fitting.set(own, [...(fitting.get(own) ?? []), score]);
    } else {
      strays.push({ work: latest([score]), rows, hasNamesakes: true });
    }
  }

  /** @type {Map<number, Work>} */
  const byRow = new Map();
  for (const row of [...new Set([...decided.keys(), ...fitting.keys()])].sort((a, b) => a - b)) {
    const { own, others } = ofOneLearner(fitting.get(row) ?? [], row, index);
    for (const work of byName(others)) strays.push({ work, rows: [row], hasNamesakes: false });
    const all = [...(decided.get(row) ?? []), ...own];
    if (all.length) byRow.set(row, latest(all));
  }
  for (const work of byName(open.filter(({ name }) => !index.rows(name).length))) {
    strays.push({ work, rows: index.similar(work.score.name, byRow), hasNamesakes: false });
  }
  return { byRow, strays };
}

/** A nickname holds for later work too. One of two namesakes' codes does not. @param {Stray} stray @param {string} learner @param {NameIndex} index @returns {Decision} */
export function decisionOn({ work: { score, earlier } }, learner, index) {
  const isNickname = learner && !index.rows(score.name).length;
  const codes = isNickname ? [] : [...earlier, score].map(({ code }) => code);
  return { name: score.name, learner, codes };
}

/** Each typed name's latest score. @param {Score[]} scores */
export const byName = (scores) =>
  [...grouped(scores, ({ name }) => [key(name)]).values()].map(latest);

/** Gives the row that the teacher chose for a score, in a list. @param {NameIndex} index @param {Decision[]} decisions */
function decider(index, decisions) {
  const byCode = new Map(decisions.flatMap((one) => one.codes.map((code) => [code, one.learner])));
  const nicknames = decisions.filter(({ codes }) => !codes.length);
  const byNickname = new Map(nicknames.map(({ name, learner }) => [key(name), learner]));
  return (/** @type {Score} */ { code, name }) => {
    const nicknamed = index.rows(name).length ? undefined : byNickname.get(key(name));
    const row = index.rowOf(byCode.get(code) ?? nicknamed);
    return row === undefined ? [] : [row];
  };
}

/** Two different names that fit one row may be two children. @param {Score[]} scores @param {number} row @param {NameIndex} index */
function ofOneLearner(scores, row, index) {
  const differ = (/** @type {string[]} */ texts) => new Set(texts.filter(Boolean)).size > 1;
  let own = scores;
  if (differ(own.map(({ name }) => parse(name).words.join(" ")))) {
    own = own.filter(({ name }) => index.isExact(name, row));
  }
  if (differ(own.map(({ name }) => (name.includes("@") ? "" : parse(name).labels.join(" "))))) {
    own = own.filter(({ name }) => !parse(name).labels.length);
  }
  const kept = new Set(own);
  return { own, others: scores.filter((score) => !kept.has(score)) };
}

/** @param {Score[]} scores @returns {Work} */
function latest(scores) {
  const earlier = [...scores].sort((a, b) => a.time - b.time);
  return { score: /** @type {Score} */ (earlier.pop()), earlier };
}
