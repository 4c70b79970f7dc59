// Writes the hand-in code that ttt/assign/stored/code.py reads. docs/formats.md gives the layout.

export const PREFIX = "TTT";
export const VERSION = 1;
export const SYMBOLS = "BCDFGHJKLMNPQRSVWXYZ0123456789";
const BASE = 15n;
export const CHECKSUM_LENGTH = 6;
const CHECKSUM_PRIME = 728_999_993;

export const MAX_NAME_LENGTH = 60;

/**
 * What a learner did in one exercise. An answer is positions in the exercise's list of tokens.
 * @typedef {{first: number[] | null, last: number[] | null, revealed: boolean}} Attempt
 */

/**
 * @param {{assignment: string, time: number, name: string, attempts: Attempt[]}} handIn
 * @returns {string}
 */
export function writeCode({ assignment, time, name, attempts }) {
  const letters = [...name.slice(0, MAX_NAME_LENGTH)].map((letter) => letter.codePointAt(0) ?? 0);
  const head = [Number.parseInt(assignment, 16), Math.max(time, 0), letters.length, ...letters];
  const body = spell(head) + spellAttempts(attempts);
  const signed = VERSION + spell([body.length]) + body;
  return PREFIX + signed + checksum(signed);
}

/**
 * The part of a code that holds the answers. A learning system keeps it between visits.
 * @param {Attempt[]} attempts
 */
export function spellAttempts(attempts) {
  return attempts.map(spellAttempt).join("");
}

/**
 * @param {string} text what `spellAttempts` gave
 * @returns {Attempt[]}
 */
export const readAttempts = (text) => attemptsIn(readNumbers(text));

/** @param {bigint[]} spelled @returns {Attempt[]} */
export function attemptsIn(spelled) {
  const numbers = [...spelled].reverse();
  const attempts = [];
  while (numbers.length) {
    const state = Number(numbers.pop());
    const first = state % 3 ? readAnswer(numbers) : null;
    const last = state % 3 === 2 ? readAnswer(numbers) : first;
    attempts.push({ first, last, revealed: state >= 3 });
  }
  return attempts;
}

/** @param {bigint[]} numbers those not yet read, the next one last */
function readAnswer(numbers) {
  let number = Number(numbers.pop() ?? 0);
  if (number === 0) {
    const bits = [...(numbers.pop() ?? 0n).toString(2)].reverse();
    return bits.flatMap((bit, token) => (bit === "1" ? [token] : []));
  }
  const tokens = [];
  for (; number && number % 2 === 0; number = Number(numbers.pop() ?? 0)) {
    tokens.push(number / 2 - 1);
  }
  return [...tokens, Math.floor(number / 2)];
}

/** @param {string} text */
export function readNumbers(text) {
  const numbers = [];
  let number = 0n;
  for (const symbol of text) {
    const digit = BigInt(Math.max(SYMBOLS.indexOf(symbol), 0));
    number = number * BASE + (digit % BASE);
    if (digit < BASE) {
      numbers.push(number);
      number = 0n;
    }
  }
  return numbers;
}

/** @param {Attempt} attempt */
function spellAttempt({ first, last, revealed }) {
  const answers = new Set([first, last].flatMap((one) => (one ? [spellAnswer(one)] : [])));
  return spell([answers.size + (revealed ? 3 : 0)]) + [...answers].join("");
}

/**
 * The tokens one by one or, where they ascend and it is shorter, as the bits of one number.
 * @param {number[]} answer
 */
function spellAnswer(answer) {
  const asSet = spell([0, answer.reduce((mask, token) => mask | (1n << BigInt(token)), 0n)]);
  if (!answer.length) return asSet;
  const asList = spell(answer.map((token, at) => 2 * token + (at < answer.length - 1 ? 2 : 1)));
  const ascending = answer.every((token, at) => at === 0 || answer[at - 1] < token);
  return ascending && asSet.length < asList.length ? asSet : asList;
}

/** @param {(number | bigint)[]} numbers */
function spell(numbers) {
  const words = numbers.map(BigInt).map((number) => {
    let word = SYMBOLS[Number(number % BASE)];
    for (let rest = number / BASE; rest; rest /= BASE) {
      word = SYMBOLS[Number(BASE + (rest % BASE))] + word;
    }
    return word;
  });
  return words.join("");
}

/** @param {string} signed */
export function checksum(signed) {
  const base = SYMBOLS.length;
  const rest = [...signed].reduce(
    (sum, s) => (sum * base + SYMBOLS.indexOf(s)) % CHECKSUM_PRIME,
    0,
  );
  const digits = [...rest.toString(base).padStart(CHECKSUM_LENGTH, "0")];
  return digits.map((digit) => SYMBOLS[Number.parseInt(digit, base)]).join("");
}
