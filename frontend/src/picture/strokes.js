// The shapes of the lines and arrows that are drawn over a board, as in ttt/drawing/strokes.py.

/** @typedef {number[]} Point */

/** @param {Point} start @param {Point} end */
const distance = (start, end) => Math.hypot(end[0] - start[0], end[1] - start[1]);

/**
 * The point that is so far along the way from `start` to `end`, and so far to its right.
 * @param {Point} start @param {Point} end @param {number} along
 */
function towards(start, end, along, aside = 0) {
  const length = distance(start, end);
  const [dx, dy] = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
  return [start[0] + dx * along - dy * aside, start[1] + dy * along + dx * aside];
}

/** @param {Point} point */
const text = (point) => point.map((exact) => Math.round(2 * exact) / 2).join(" ");

/** @param {Point} start @param {Point} end */
export const linePath = (start, end) =>
  `M${text(towards(start, end, -13))}L${text(towards(end, start, -13))}`;

/**
 * An arrow's outline. It arches, and most of all along the diagonal that the letters are on.
 * @param {Point} start @param {Point} end @param {number} shortBy
 */
export function arrowPath(start, end, shortBy) {
  const length = distance(start, end);
  const reach = Math.max(length - shortBy, Math.min(length, 38));
  const tip = towards(start, end, reach);
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const arch = Math.min((reach - Math.min(reach, 38)) * (dx * dy > 0 ? 0.5 : 0.2), 44);
  const bend = towards(start, end, reach / 2, dx > 0 ? -arch : arch);
  const [right, left] = [1, -1].map((side) => ({
    tail: text(towards(start, bend, 14, 1.5 * side)),
    middle: text(towards(bend, tip, 0, 2.5 * side)),
    neck: text(towards(tip, bend, 16, -3 * side)),
    barb: text(towards(tip, bend, 19, -10 * side)),
  }));
  const out = `M${right.tail}Q${right.middle} ${right.neck}L${right.barb}`;
  return `${out}L${text(tip)}L${left.barb}L${left.neck}Q${left.middle} ${left.tail}z`;
}
