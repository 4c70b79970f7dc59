// The search page. It needs searchindex.js and Sphinx's stemmer for the edition's language.

import { element } from "../core/dom.js";

/** @typedef {{address: string, text: string}} Passage */
/** @typedef {{headings: string[], passages: Passage[], excerpt: string}} Section */

const WORD = /[\p{L}\p{N}]+/gu;
const BEFORE = 60;
const AFTER = 140;

const { tttSections, Stemmer } =
  /** @type {{tttSections: Section[], Stemmer: new () => {stemWord(word: string): string}}} */ (
    /** @type {unknown} */ (window)
  );
const stemmer = new Stemmer();
const results = /** @type {HTMLElement} */ (document.getElementById("search-results"));
const field = /** @type {HTMLInputElement} */ (document.querySelector("main input[name=q]"));
/** @type {Map<string, string>} */
const stems = new Map();

/** @param {string} word */
const fold = (word) => word.toLowerCase().replaceAll("ё", "е");

/** @param {string} word */
function stem(word) {
  if (!stems.has(word)) stems.set(word, stemmer.stemWord(word));
  return stems.get(word);
}

/**
 * The words of a text that are a form of a wanted word, or that begin with a wanted word of
 * three letters or more.
 * @param {string} text
 * @param {string[]} wanted
 */
function hits(text, wanted) {
  return [...text.matchAll(WORD)].filter((match) => {
    const word = fold(match[0]);
    return wanted.some((w) => stem(word) === stem(w) || (w.length > 2 && word.startsWith(w)));
  });
}

/**
 * Zero unless the passage has every word. Headings count most, then the words as one phrase.
 * @param {string} heading
 * @param {string} text
 * @param {string[]} wanted
 */
function score(heading, text, wanted) {
  const counts = wanted.map(
    (word) => 10 * hits(heading, [word]).length + Math.min(5, hits(text, [word]).length),
  );
  const hasPhrase = (/** @type {string} */ words) => fold(words).includes(wanted.join(" "));
  const asPhrase = (hasPhrase(heading) ? 16 : 0) + (hasPhrase(text) ? 8 : 0);
  return counts.includes(0) ? 0 : counts.reduce((sum, count) => sum + count, asPhrase);
}

/**
 * The stretch of a text around its first hit, with the hits marked.
 * @param {string} text
 * @param {string[]} wanted
 */
function quote(text, wanted) {
  const first = hits(text, wanted)[0]?.index ?? 0;
  const start = first > BEFORE ? text.lastIndexOf(" ", first - BEFORE) + 1 : 0;
  const end = text.indexOf(" ", first + AFTER);
  const piece = end < 0 ? text.slice(start) : `${text.slice(start, end)} …`;
  const paragraph = element("p", {}, start ? "… " : "");
  let position = 0;
  for (const { 0: word, index } of hits(piece, wanted)) {
    paragraph.append(piece.slice(position, index), element("mark", {}, word));
    position = index + word.length;
  }
  paragraph.append(piece.slice(position));
  return paragraph;
}

/**
 * A section is listed once, by the passage in it that fits best.
 * @param {Section} section
 * @param {string[]} wanted
 */
function bestOf({ headings, passages, excerpt }, wanted) {
  const heading = headings[headings.length - 1];
  const { address, text, points } = passages
    .map((passage) => ({ ...passage, points: score(heading, passage.text, wanted) }))
    .reduce((best, other) => (other.points > best.points ? other : best));
  // Sections that are named after the words all tie, and so keep the order of the book. That puts
  // the chapter that teaches a word before the lab that only uses it more often.
  const isNamed = wanted.every((word) => hits(heading, [word]).length);
  const rank = isNamed ? Number.MAX_VALUE : points;
  return { title: headings.join(" › "), address, text: text || excerpt, rank };
}

function search() {
  const wanted = [...new Set(fold(field.value.normalize()).match(WORD))];
  const found = (wanted.length ? tttSections : [])
    .map((section) => bestOf(section, wanted))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank);
  const [status, list] = results.children;
  const sentence = (found.length ? results.dataset.found : results.dataset.nothing) ?? "";
  status.textContent = wanted.length ? sentence.replace("{count}", String(found.length)) : "";
  const items = found.map(({ title, address, text }) =>
    element("li", {}, element("a", { href: address }, title), quote(text, wanted)),
  );
  list.replaceChildren(...items);
}

/** With the query in the address, Back, a reload and the language switch all find it again. */
function keepQuery() {
  try {
    history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
  } catch {
    // Safari refuses after a hundred changes in half a minute.
  }
}

field.value = (new URLSearchParams(location.search).get("q") ?? "").slice(0, field.maxLength);
field.addEventListener("input", search);
field.addEventListener("input", keepQuery);
if (!field.value) field.focus();
search();
