// The puzzles, as Python lists them: one row each, the easiest first.

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number} within the player to move wins in this many moves
 * @property {string} moves the record, without spaces
 * @property {string} answers see answers.js
 * @property {string[]} themes
 * @property {number} difficulty its rank among all the puzzles, scaled from 1 to `HARDEST`
 */

export const HARDEST = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {string[]} rows @returns {Puzzle[]} */
export function readPuzzles(rows) {
  return rows.map((row, at) => {
    const [id, within, moves, answers, themes] = row.split(" ");
    const difficulty = 1 + Math.floor((HARDEST * at) / rows.length);
    return { id, within: Number(within), moves, answers, themes: themes.split(","), difficulty };
  });
}

/** @param {Puzzle[]} puzzles @param {string} theme empty for any */
export const ofTheme = (puzzles, theme) =>
  puzzles.filter(({ themes }) => !theme || themes.includes(theme));

/**
 * A win in two or three moves, which is the same for everyone on a given date. The puzzles take
 * turns in the order of their ids. Ids are hashes, so that order looks random.
 * @param {Puzzle[]} puzzles
 * @param {Date} date
 */
export function puzzleOfTheDay(puzzles, date) {
  const fitting = puzzles.filter(({ within }) => within === 2 || within === 3);
  fitting.sort((one, other) => (one.id < other.id ? -1 : 1));
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return fitting[Math.abs(day) % fitting.length];
}
