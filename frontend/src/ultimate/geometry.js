// The 3×3 grid, as in ttt/geometry.py. A grid is a string of nine characters, and its places are
// numbered 1 to 9.

export const BLOCKS = [..."ABCDEFGHI"];
export const PLACES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const EMPTY_GRID = ".........";
export const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"].map((line) =>
  [...line].map(Number),
);

/** @param {string} player */
export const opponentOf = (player) => (player === "X" ? "O" : "X");

/** @param {number} place */
export const blockAt = (place) => BLOCKS[place - 1];

/** @param {string} block */
export const placeOf = (block) => BLOCKS.indexOf(block) + 1;

/** A line of blocks as it is written: "A–E–I". @param {string[]} blocks */
export const lineName = (blocks) => blocks.join("–");

/** The block that a move such as "E3" points at. @param {string} move */
export const pointsAt = (move) => blockAt(Number(move[1]));

/** @param {string} grid @param {number} place @param {string} mark */
export const marked = (grid, place, mark) => grid.slice(0, place - 1) + mark + grid.slice(place);

/** @param {string} grid */
export const freePlaces = (grid) => PLACES.filter((place) => grid[place - 1] === ".");

/**
 * A line of one player's, if there is one. A house rule lets drawn blocks count in it.
 * @param {string} grid @param {string} mark
 */
export const lineOf = (grid, mark, drawnCount = false) =>
  LINES.find((line) =>
    line.every((place) => grid[place - 1] === mark || (drawnCount && grid[place - 1] === "=")),
  );

/** "X", "O", "draw", or null while the grid is open. @param {string} grid */
export function outcome(grid) {
  const winner = [..."XO"].find((mark) => lineOf(grid, mark));
  if (winner) return winner;
  return grid.includes(".") ? null : "draw";
}

/**
 * The free places where one more mark would complete a line.
 * @param {string} grid
 * @param {string} mark
 */
export const winningPlaces = (grid, mark) =>
  freePlaces(grid).filter((place) => outcome(marked(grid, place, mark)) === mark);
