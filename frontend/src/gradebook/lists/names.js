// When a name as a learner typed it is a name on a class list, as in ttt/grade/lists/names.py.

import { count } from "../../core/arrays.js";

/**
 * @typedef {object} Name
 * @property {string[]} words sorted, as are the others
 * @property {string[]} core the words without the middle names
 * @property {string[]} labels a class or a number
 */

const MAX_LENGTH = 200;
const CLASS_WORD = "(?:class|form|grade|year|group|класс|класса|кл|группа)";
const LABEL = new RegExp(
  String.raw`(?:^| )(?:${CLASS_WORD} )?(\p{Nd}+)(?: ?([^\p{Nd} ]))?(?: ${CLASS_WORD})?(?= |$)`,
  "gu",
);
const PATRONYMIC = /.(?:ич|вна|чна|vich|vna)$/;
const plainLetters = translator("øłđıς", "oldiσ");
const cyrillicTwins = translator("abcehkmoptxy", "авсенкмортху");

/**
 * Whether these are one name, but for a middle name or a class left out.
 * @param {Name} typed
 * @param {Name} listed
 */
export function fits(typed, listed) {
  if (typed.labels.length && listed.labels.length && !same(typed.labels, listed.labels))
    return false;
  const [short, full] =
    typed.words.length > listed.words.length ? [listed, typed] : [typed, listed];
  if (same(short.words, full.words)) return true;
  const hasInitials = full.core.some(isInitial);
  return !hasInitials && within(full.core, short.words) && within(short.words, full.words);
}

/** The parts of "Anna Maria Lee", "Lee, Anna Maria" or "Ли Анна Петровна 7Б". */
export const parse = remembering(
  /** @returns {Name} */ (name) => {
    const [family, ...rest] = name.split(",");
    const given = rest.join(",");
    const text = [...words(given), ...words(family)].join(" ");
    const labels = [...text.matchAll(LABEL)].map(([, number, letter = ""]) => number + letter);
    const written = text.replace(LABEL, "").split(" ").filter(Boolean);
    if (!written.length) return { words: sortedWords(name), core: sortedWords(name), labels: [] };
    const patronymic = written.findIndex((word, at) => at && PATRONYMIC.test(word));
    let core = [written[0], written[written.length - 1]];
    if (written.length <= 2) core = [...written];
    else if (patronymic > 0 && !given) core = written.filter((_, at) => at !== patronymic);
    return { words: written.sort(), core: core.sort(), labels: labels.sort() };
  },
);

/** The words of a name, without case, accents or punctuation. Ё is Е, but Й is not И. */
export const words = remembering((name) => {
  const letters = [...name.slice(0, 2 * MAX_LENGTH)].slice(0, MAX_LENGTH).join("");
  const plain = plainLetters(letters.normalize("NFKD").toLowerCase())
    .replaceAll("ß", "ss")
    .replaceAll("и\u0306", "й")
    .replace(/\p{M}|\u200d|['’ʼ`\u00ad\u200b\u200c\ufeff]/gu, "");
  /** @type {string[]} */
  const found = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  // A Russian word with a Latin letter in it was typed on the wrong keyboard layout.
  return found.map((word) => (/[а-я]/.test(word) ? cyrillicTwins(word) : word));
});

/**
 * What two spellings of one name share, whichever way round they were typed.
 * @param {string} name
 */
export const key = (name) => sortedWords(name).join(" ");

/** @param {string} word */
export const isInitial = (word) => [...word].length === 1;

/** @param {string[]} a @param {string[]} b */
export const same = (a, b) => a.length === b.length && a.every((word, at) => word === b[at]);

/** @param {string} name */
const sortedWords = (name) => (words(name).length ? [...words(name)].sort() : [name]);

/** @param {string[]} some @param {string[]} others */
const within = (some, others) =>
  some.every((word) => count(some, (w) => w === word) <= count(others, (w) => w === word));

/** @param {string} from @param {string} to */
function translator(from, to) {
  const pattern = new RegExp(`[${from}]`, "g");
  return (/** @type {string} */ text) => text.replace(pattern, (one) => to[from.indexOf(one)]);
}

/** @template T @param {(text: string) => T} work @returns {(text: string) => T} */
function remembering(work) {
  const known = new Map();
  return (text) => {
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text);
  };
}
