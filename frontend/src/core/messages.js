// Sentences from ttt/locale, worded as Python words them.

/** @typedef {Record<string, string | Record<string, string>>} Catalogue */
/** @typedef {[key: string, values: Record<string, any>]} Message */
/** @typedef {string | number | Message} Phrase */

/**
 * A value's name. A player may have a word for X and a word for O after it, and a cell or a block
 * may have the key of a message that lists the nine places.
 */
const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]+)\|([^|{}]+)|:(\w+\.\w+))?\}/g;

/** @type {Catalogue} */
let catalogue = {};
let locale = "en";
/**
 * This is made on first use, because making it loads the language's data and would delay the page.
 * @type {Intl.PluralRules | undefined}
 */
let plurals;

/** @param {string} language @param {Catalogue} messages */
export function useMessages(language, messages) {
  catalogue = messages;
  locale = language;
  plurals = undefined;
}

/** @param {Phrase} n */
function pluralCategory(n) {
  plurals ??= new Intl.PluralRules(locale);
  return plurals.select(Number(n));
}

/** @param {string} key @param {Record<string, Phrase>} [values] @returns {string} */
export function say(key, values = {}) {
  const entry = catalogue[key];
  if (entry === undefined) throw new Error(`There is no message "${key}".`);
  const template =
    typeof entry === "string" ? entry : (entry[pluralCategory(values.n)] ?? entry.other);
  return template.replace(PLACEHOLDER, (_, name, forX, forO, places) => {
    const value = word(values[name]);
    if (places) return placeIn(places, value);
    return (value === "X" && forX) || (value === "O" && forO) || value;
  });
}

/**
 * Where a cell or a block stands, in the words of a message that lists the nine places.
 * @param {string} key @param {string} name a cell's number or a block's letter
 */
export const placeIn = (key, name) => say(key).split("|")["123456789ABCDEFGHI".indexOf(name) % 9];

/**
 * The text of a phrase from Python. A message is looked up, and a string or number is used as it
 * is.
 * @param {Phrase} phrase
 */
export function word(phrase) {
  return Array.isArray(phrase) ? say(...phrase) : String(phrase);
}

/**
 * Join names as in "A, B and C".
 * @param {readonly string[]} names
 * @param {"and" | "or"} [joiner]
 */
export function listed(names, joiner = "and") {
  if (names.length < 2) return names.join("");
  const [head, last] = [names.slice(0, -1).join(", "), names[names.length - 1]];
  return say(joiner === "or" ? "language.or" : "language.and", { head, last });
}
