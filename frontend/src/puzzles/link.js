// A puzzle in an address: `#puzzle=7e60d4&v=1`, `#puzzle=today` or `#theme=fork`.

/** @typedef {{puzzle: string, theme: string}} Choice either may be empty */

export const TODAY = "today";
const VERSION = "1";

/** @param {Choice} choice */
export const toHash = ({ puzzle, theme }) =>
  `#puzzle=${puzzle}${theme && `&theme=${theme}`}&v=${VERSION}`;

/**
 * The choice in an address, or null if the address names an ordinary place in the page. Punctuation
 * that a sentence has left on the end of the link is ignored.
 * @param {string} hash
 * @returns {(Choice & {isReadable: boolean}) | null}
 */
export function fromHash(hash) {
  const named = new URLSearchParams(hash.slice(1).toLowerCase());
  if (!named.has("puzzle") && !named.has("theme")) return null;
  /** @param {string} name */
  const read = (name) => (named.get(name) ?? "").replace(/[^a-z0-9]+$/, "");
  const isReadable = ["", VERSION].includes(read("v"));
  return { puzzle: read("puzzle"), theme: read("theme"), isReadable };
}
