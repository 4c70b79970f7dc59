// Letters that are typed with the keyboard set to the wrong alphabet.

const LATIN = { letter: /\p{Script=Latin}/u, twins: "ABCEHKMOPTXY" };
const CYRILLIC = { letter: /\p{Script=Cyrillic}/u, twins: "АВСЕНКМОРТХУ" };

/** The answer's alphabet, and the one that may be mistaken for it. @param {string} answer */
function alphabetsOf(answer) {
  if (CYRILLIC.letter.test(answer)) return [CYRILLIC, LATIN];
  return LATIN.letter.test(answer) ? [LATIN, CYRILLIC] : [];
}

/**
 * A letter that looks the same in both alphabets is taken as the answer's, since nobody could see
 * what was wrong with it.
 * @param {string} answer
 * @param {string} letter
 */
export function inAlphabetOf(answer, letter) {
  const [own, other] = alphabetsOf(answer);
  return own?.twins[other.twins.indexOf(letter)] ?? letter;
}

/**
 * The first written letter that is of the other alphabet.
 * @param {string} written
 * @param {string} answer
 */
export function strayLetter(written, answer) {
  const [, other] = alphabetsOf(answer);
  return other && written.match(other.letter)?.[0];
}
