// Updates the picture that ttt/drawing drew, so that it shows another scene.

import { setAttribute, svgElement } from "../core/dom.js";
import { describe, fadedBlocks, isBlock } from "./scene.js";
import { arrowPath, linePath } from "./strokes.js";

/** @import { Scene, Stroke } from "./scene.js" */

/** @type {Record<string, string>} */
const SHAPES = {
  X: "M-9-9 9 9M9-9-9 9",
  O: "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
  "=": "M-9-4H9M-9 4H9",
};

/** @type {Record<string, string>} */
export const blanks = {};

/** @param {Record<string, string>} drawn an empty picture of each layout */
export function useBlanks(drawn) {
  Object.assign(blanks, drawn);
}

/** @typedef {{group: Element, kind: string, place: string, shown?: string}} DrawnPlace */

/**
 * The places of each picture. A place remembers what it shows, so that it is only touched when that
 * changes.
 * @type {WeakMap<Element, DrawnPlace[]>}
 */
const known = new WeakMap();

/** @param {Element} svg */
function placesOf(svg) {
  const places =
    known.get(svg) ??
    ["cell", "block", "frame", "pick"].flatMap((kind) =>
      [...svg.querySelectorAll(`[data-${kind}]`)].map(
        (group) =>
          /** @type {DrawnPlace} */ ({ group, kind, place: group.getAttribute(`data-${kind}`) }),
      ),
    );
  known.set(svg, places);
  return places;
}

/**
 * @param {Element} svg
 * @param {Scene} scene
 * @param {Scene} [spoken] the scene to describe to a screen reader, if not the one drawn
 */
export function paint(svg, scene, spoken = scene) {
  const faded = svg.matches("[data-layout=ultimate]") ? fadedBlocks(scene) : [];
  for (const drawn of placesOf(svg)) paintPlace(drawn, scene, faded);
  if (scene.picture) return;
  svg.setAttribute("aria-label", describe(spoken));
  svg.setAttribute("data-turn", scene.turn ?? "");
  svg.setAttribute("data-lit", String(scene.open?.length ?? 0));
  redrawLayer(svg, "strokes", () =>
    (scene.strokes ?? []).flatMap((stroke) => drawStroke(svg, stroke, faded)),
  );
  redrawLayer(svg, "numbers", () => drawNumbers(svg, scene));
}

/** @param {DrawnPlace} drawn @param {Scene} scene @param {string[]} faded */
function paintPlace(drawn, scene, faded) {
  const { group, kind, place } = drawn;
  const [tone, mark, note] = [scene.tones?.[place], scene.marks?.[place], scene.notes?.[place]];
  const [isOpen, isLast] = [Boolean(scene.open?.includes(place)), place === scene.last];
  const isFaded = Boolean(mark) && faded.includes(place[0]);
  const shown = `${tone} ${mark} ${isOpen} ${isLast} ${isFaded} ${note ?? ""}`;
  if (drawn.shown === shown) return;
  drawn.shown = shown;
  setAttribute(group, "data-tone", tone);
  if (kind === "pick") return;
  setAttribute(group, "data-mark", mark);
  setAttribute(group, "data-open", isOpen);
  setAttribute(group, "data-last", isLast);
  setAttribute(group, "data-faded", isFaded);
  for (const path of group.querySelectorAll("path:not(.patch, .owner)"))
    setAttribute(path, "d", SHAPES[mark ?? ""]);
  const text = group.querySelector("text");
  if (!text || kind === "frame") return;
  setAttribute(group, "data-noted", Boolean(note));
  text.textContent = note || place;
}

/**
 * Redraw a layer, if the picture has it. A layer that would not change is left alone, so that the
 * browser need not lay it out again.
 * @param {Element} svg
 * @param {string} name
 * @param {() => Element[]} draw
 */
function redrawLayer(svg, name, draw) {
  const layer = svg.querySelector(`[data-layer=${name}]`);
  if (!layer) return;
  const [shapes, old] = [draw(), layer.children];
  if (old.length !== shapes.length || shapes.some((shape, at) => !shape.isEqualNode(old[at]))) {
    layer.replaceChildren(...shapes);
  }
}

/**
 * The notes on cells and, when just one block is open, the numbers of its empty cells.
 * @param {Element} svg
 * @param {Scene} scene
 */
function drawNumbers(svg, { open = [], marks = {}, notes = {} }) {
  const cells = open.length === 1 ? [..."123456789"].map((number) => open[0] + number) : [];
  const empty = cells.filter((cell) => !marks[cell]).map((cell) => [cell, cell[1]]);
  return Object.entries({ ...Object.fromEntries(empty), ...notes }).map(([cell, label]) => {
    const [x, y] = centreOf(svg, cell) ?? [];
    const kind = cell in notes ? "data-note" : "data-number";
    return svgElement("text", { [kind]: cell, x: `${x}`, y: `${y}` }, String(label));
  });
}

/** @param {Element} svg @param {string} place */
export function centreOf(svg, place) {
  const found = placesOf(svg).find((drawn) => drawn.place === place);
  return found?.group.getAttribute("transform")?.match(/\d+/g)?.map(Number);
}

/** @param {Element} svg @param {Stroke} stroke @param {string[]} faded */
function drawStroke(svg, [style, start, end], faded) {
  const [from, to] = [centreOf(svg, start), centreOf(svg, end)];
  if (!from || !to || from.join() === to.join()) return [];
  // An arrow to a block stops short of the middle cell, so as not to point at that cell.
  const d = style === "arrow" ? arrowPath(from, to, isBlock(end) ? 26 : 10) : linePath(from, to);
  const joins = isBlock(start) ? "blocks" : "cells";
  const path = svgElement("path", { "data-stroke": style, "data-joins": joins, d });
  setAttribute(path, "data-faded", joins === "cells" && faded.includes(start[0]));
  return [path];
}
