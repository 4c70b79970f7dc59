// Where a line of Python starts. CodeMirror's own rules read the syntax tree, and misplace `else` in
// a beginner's unevenly indented code. These read only the lines above.

const STEP = 4;
const OPENS = /[:([{]\s*(#[^"']*)?$/;
const LEAVES = /^\s*(return|break|continue|pass|raise)\b/;
const CONTINUES = /^\s*(else|elif|except|finally)\b/;
const CAN_BE_CONTINUED = /^\s*(if|elif|for|while|try|except)\b/;

/** @param {string} line */
const indentOf = (line) => line.length - line.trimStart().length;

/** The indent of the line after this one. @param {string} line */
export function indentAfter(line) {
  const step = OPENS.test(line) ? STEP : LEAVES.test(line) ? -STEP : 0;
  return Math.max(indentOf(line) + step, 0);
}

/**
 * The indent of a line that is being typed. An `else` lines up with the nearest `if` that is open.
 * @param {string} line @param {string[]} above
 */
export function indentWhileTyping(line, above) {
  let deepest = CONTINUES.test(line) ? indentOf(line) : -1;
  for (const earlier of above.filter((one) => !/^\s*(#|$)/.test(one)).reverse()) {
    if (indentOf(earlier) > deepest) continue;
    if (CAN_BE_CONTINUED.test(earlier)) return indentOf(earlier);
    deepest = indentOf(earlier) - 1;
  }
  return indentOf(line);
}
