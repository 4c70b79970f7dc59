// A set of places on a 3×3 grid is nine bits, the lowest for the top left. The same tables serve
// the cells of a block and the blocks of the scoreboard.

export const ALL = 0o777;

const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/** @param {number} set */
const members = (set) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((place) => set & (1 << place));

/** @param {(set: number) => number} entry */
const table = (entry) => Uint16Array.from({ length: ALL + 1 }, (_, set) => entry(set));

/** How many places a set has. */
export const COUNT = table((set) => members(set).length);

/** 1 if a set holds a whole line. */
export const HAS_LINE = table((set) => Number(LINES.some((line) => (set & line) === line)));

/** The places that would each give a set a line. */
export const COMPLETING = table((set) =>
  members(ALL & ~set).reduce((found, place) => found | (HAS_LINE[set | (1 << place)] << place), 0),
);

/**
 * The first place of a set that is not empty.
 * @param {number} set
 */
export const lowest = (set) => 31 - Math.clz32(set & -set);
