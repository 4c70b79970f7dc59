// Which rows of two class lists are the same learner, as in ttt/grade/gradebook/pairing.py.
// A row that is in doubt stays unpaired.

import { count, grouped, last } from "../core/arrays.js";
import { fits, key, parse, words } from "./lists/names.js";

/** @import { Learner } from "./class-file.js" */
/**
 * @typedef {object} Entry a learner's row, in the form in which it is compared
 * @property {string} id
 * @property {string} name
 * @property {string} key
 * @property {string[]} facts what its other cells say, such as a class or an address
 * @property {string} numbers its small numbers, which may change when the list is numbered again
 */
/** @typedef {(olds: Entry[], news: Entry[]) => Entry[][]} Rule */

const MOST_COMPARED = 50; // more namesakes than this are told apart only by their order
const SMALL_NUMBERS = /^[0-9]{1,3}( [0-9]{1,3})*$/;

/** @param {Learner} learner @param {string[]} cells @returns {Entry} */
export function entryOf({ id, name, group }, cells) {
  const own = words(name);
  const said = cells.map((cell) => without(words(cell), own).join(" "));
  const numbers = said.filter((one) => SMALL_NUMBERS.test(one));
  const facts = without([...said, words(group).join(" ")], ["", ...numbers]);
  return { id, name, key: key(name), facts: [...new Set(facts)], numbers: numbers.join() };
}

/**
 * For the id of each new row that can be paired, the id of its old row.
 * @param {Entry[]} old
 * @param {Entry[]} now
 * @param {Set<string>} [signed] given when the teacher edits a list: the keys of the names on the
 *   hand-ins. Only in an edit can a similar name be a corrected spelling. If hand-ins have both
 *   spellings, they are taken for two children
 */
export function pair(old, now, signed) {
  const gist = (/** @type {Entry} */ row) => [row.key, ...[...row.facts].sort()].join("\n");
  const known = new Set(old.filter(({ facts }) => facts.length).map(gist));
  const isSteady = now.some((row) => known.has(gist(row)));
  /** @type {Map<string, string>} */
  const pairs = new Map();
  /** @param {Rule} rule @param {(row: Entry) => unknown} by */
  const take = (rule, by = (row) => row.key) => {
    for (const [olds, news] of groups(old, now, pairs, by)) {
      for (const [a, b] of rule(olds, news))
        if (!(isSteady && differWholly(a, b))) pairs.set(b.id, a.id);
    }
  };
  const [before, after] = [old, now].map((rows) => grouped(rows, (row) => [row.key]));
  /** @type {Rule} */
  const inOrder = (olds, all) => {
    const [first] = olds;
    const hasGrown = Number(after.get(first.key)?.length) > Number(before.get(first.key)?.length);
    const news =
      signed && hasGrown && all.length > olds.length
        ? all.filter((one) => haveSameFacts(one, first)).slice(0, olds.length)
        : all;
    const [were, are] = [olds, news].map((rows) => rows.map(({ numbers }) => numbers));
    const isShuffled =
      were.join("/") !== are.join("/") && were.sort().join("/") === are.sort().join("/");
    return olds.length === news.length && !isShuffled ? olds.map((one, at) => [one, news[at]]) : [];
  };

  take(unique((a, b) => 2 * shared(a, b) + Number(haveSameFacts(a, b))));
  take(unique(() => true));
  if (!isNumbered(now)) take(byNumbers);
  const places = new Map(old.map(({ id }, at) => [id, at]));
  const kept = now.flatMap(({ id }) => places.get(pairs.get(id) ?? "") ?? []);
  if (kept.some((place, at) => at && kept[at - 1] > place)) return pairs;
  const paired = new Map([...pairs.values()].map((id) => [id, id]));
  const gaps = new Map([...pairedRowAbove(old, paired), ...pairedRowAbove(now, pairs)]);
  take(inOrder, (row) => `${row.key}\n${gaps.get(row.id)}`);
  /** @type {Rule} */
  const respelt = (olds, news) =>
    unique((a, b) => agree(a, b) && isRespelling(a, b))(olds, news).filter(
      (two) => !two.every((row) => signed?.has(row.key)),
    );
  if (signed) take(respelt, (row) => gaps.get(row.id));
  return pairs;
}

/**
 * As `pair`, for learners who have come back to the list. Their other cells must agree.
 * @param {Entry[]} former
 * @param {Entry[]} now
 */
export function returned(former, now) {
  const found = groups(former, now, new Map(), (row) => row.key).flatMap(([olds, news]) =>
    unique(agree)(olds, news),
  );
  return new Map(found.map(([one, two]) => [two.id, one.id]));
}

/**
 * @param {Entry[]} old
 * @param {Entry[]} now
 * @param {Map<string, string>} pairs
 * @param {(row: Entry) => unknown} by
 */
function groups(old, now, pairs, by) {
  const paired = new Set(pairs.values());
  const olds = grouped(old, (row) => (paired.has(row.id) ? [] : [by(row)]));
  const news = grouped(now, (row) => (pairs.has(row.id) ? [] : [by(row)]));
  return [...olds].flatMap(([one, rows]) => (news.has(one) ? [[rows, news.get(one) ?? []]] : []));
}

/**
 * The pairs of rows that are more like each other than either is like any other row.
 * @param {(a: Entry, b: Entry) => number | boolean} likeness
 * @returns {Rule}
 */
const unique = (likeness) => (olds, news) => {
  if (Math.max(olds.length, news.length) > MOST_COMPARED) return [];
  const table = olds.map((one) => news.map((two) => Number(likeness(one, two))));
  return table.flatMap((scores, row) => {
    const best = Math.max(...scores);
    const at = scores.indexOf(best);
    const rivals = [...scores, ...table.map((others) => others[at])];
    return best && count(rivals, (score) => score >= best) === 2 ? [[olds[row], news[at]]] : [];
  });
};

/** @type {Rule} */
function byNumbers(olds, news) {
  const [before, after] = [olds, news].map((rows) => rows.map(({ numbers }) => numbers));
  const areKept = !without(before, after).length || !without(after, before).length;
  return unique((a, b) => areKept && a.numbers === b.numbers && a.numbers !== "")(olds, news);
}

/** @param {string[]} some @param {string[]} others */
const without = (some, others) => some.filter((one) => !others.includes(one));
/** @param {Entry} a @param {Entry} b */
const shared = (a, b) => count(a.facts, (fact) => b.facts.includes(fact));
/** @param {Entry} a @param {Entry} b */
const agree = (a, b) => shared(a, b) === Math.min(a.facts.length, b.facts.length);
/** @param {Entry} a @param {Entry} b */
const haveSameFacts = (a, b) => agree(a, b) && a.facts.length === b.facts.length;
/**
 * Whether all the other cells have changed, such as both the class and the address. In a list that
 * is otherwise the same, that means another child.
 * @param {Entry} a
 * @param {Entry} b
 */
const differWholly = (a, b) => Math.min(a.facts.length, b.facts.length) > 1 && !shared(a, b);

/**
 * Whether the names differ only by a middle name, or by one typing slip in one word.
 * @param {Entry} one
 * @param {Entry} other
 */
function isRespelling(one, other) {
  if (one.key === other.key || fits(parse(one.name), parse(other.name))) {
    return one.key !== other.key;
  }
  const [own, others] = [one, other].map((row) => [...new Set(row.key.split(" "))]);
  const [gone, come] = [without(own, others), without(others, own)];
  if (gone.length !== 1 || come.length !== 1) return false;
  const [a, b] = [[...gone[0]], [...come[0]]];
  const isAWord = Math.max(a.length, b.length) > 2 && !/[0-9]/.test(gone[0] + come[0]);
  while (a.length && a[0] === b[0]) for (const word of [a, b]) word.shift();
  while (a.length && last(a) === last(b)) for (const word of [a, b]) word.pop();
  const isSwap = a.length === 2 && `${a}` === `${b.reverse()}`;
  return isAWord && (Math.max(a.length, b.length) === 1 || isSwap);
}

/** Whether the rows count up from 1, perhaps afresh in each section. @param {Entry[]} rows */
function isNumbered(rows) {
  const numbers = rows.map((row) => Number.parseInt(row.numbers, 10));
  return numbers.every((number, at) => number === 1 || number === numbers[at - 1] + 1);
}

/**
 * For each row, the nearest paired row above it.
 * @param {Entry[]} rows
 * @param {Map<string, string>} paired
 * @returns {[string, string][]}
 */
function pairedRowAbove(rows, paired) {
  let above = "";
  return rows.map(({ id }) => {
    above = paired.get(id) ?? above;
    return [id, above];
  });
}
