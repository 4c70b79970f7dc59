// Rows out of pasted text, and back into a CSV as ttt/grade/lists/tables.py writes it.

/**
 * The rows of cells, without empty rows or empty cells at a row's end.
 * @param {string} text
 * @param {string} separator
 */
export function splitRows(text, separator) {
  const plain = `[^${separator}\\n]*`;
  // A quote that is not closed before the cell's end is a part of the name.
  const cell = new RegExp(
    ` *(?:"((?:[^"]|""){0,2000})" *(?![^${separator}\\n])|(${plain}))(.?)`,
    "gs",
  );
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").matchAll(cell)) {
    rows[rows.length - 1].push((quoted?.replaceAll('""', '"') ?? bare).trim());
    if (end !== separator) rows.push([]);
  }
  for (const row of rows) while (row[row.length - 1] === "") row.pop();
  return rows.filter((row) => row.length);
}

/**
 * A CSV with the byte-order mark that makes Excel read it as UTF-8.
 * @param {string[][]} rows
 * @param {string} separator
 * @param {number} teachers how many columns are the teacher's own text. The rest may be a learner's
 */
export function csvText(rows, separator, teachers) {
  const quoted = (/** @type {string} */ cell) =>
    /["\r\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lines = rows.map((row) => row.map((cell, at) => quoted(asText(cell, at < teachers))));
  return `\ufeff${lines.map((cells) => `${cells.join(separator)}\r\n`).join("")}`;
}

/**
 * Put an apostrophe before whatever a spreadsheet would run as a formula.
 * @param {string} cell
 * @param {boolean} isTeachers
 */
function asText(cell, isTeachers) {
  if (/^[-+]?[\d.,]*$/.test(cell)) return cell;
  const start = isTeachers ? "^" : "^|[;,\\t\\n]";
  return cell.replace(new RegExp(`(?:${start})(?=[ "]*[-+=@＝＋－＠])`, "g"), "$&'");
}
