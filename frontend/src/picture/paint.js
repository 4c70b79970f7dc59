// Updates the picture that ttt/drawing drew, so that it shows another scene.

import { setAttribute, svgElement } from "../core/dom.js";
import { describe, fadedBlocks } from "./scene.js";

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

/** @typedef {{group: Element, kind: string, place: string, shown?: string}} Part */

/** Each picture's places, and what each was last made to show. @type {WeakMap<Element, Part[]>} */
const known = new WeakMap();

/** @param {Element} svg */
function partsOf(svg) {
  const parts =
    known.get(svg) ??
    ["cell", "block", "frame", "pick"].flatMap((kind) =>
      [...svg.querySelectorAll(`[data-${kind}]`)].map(
        (group) => /** @type {Part} */ ({ group, kind, place: group.getAttribute(`data-${kind}`) }),
      ),
    );
  known.set(svg, parts);
  return parts;
}

/** @param {Element} svg @param {Scene} scene @param {Scene} [spoken] the scene to describe */
export function paint(svg, scene, spoken = scene) {
  const faded = svg.matches("[data-layout=ultimate]") ? fadedBlocks(scene) : [];
  for (const part of partsOf(svg)) paintPart(part, scene, faded);
  if (scene.picture) return;
  svg.setAttribute("aria-label", describe(spoken));
  svg.setAttribute("data-turn", scene.turn ?? "");
  svg.setAttribute("data-lit", String(scene.open?.length ?? 0));
  fill(svg, "strokes", () =>
    (scene.strokes ?? []).flatMap((stroke) => drawStroke(svg, stroke, faded)),
  );
  fill(svg, "numbers", () => drawNumbers(svg, scene));
}

/** @param {Part} part @param {Scene} scene @param {string[]} faded */
function paintPart(part, scene, faded) {
  const { group, kind, place } = part;
  const [tone, mark, note] = [scene.tones?.[place], scene.marks?.[place], scene.notes?.[place]];
  const [isOpen, isLast] = [Boolean(scene.open?.includes(place)), place === scene.last];
  const isFaded = Boolean(mark) && faded.includes(place[0]);
  const shown = `${tone} ${mark} ${isOpen} ${isLast} ${isFaded} ${note ?? ""}`;
  if (part.shown === shown) return;
  part.shown = shown;
  setAttribute(group, "data-tone", tone);
  if (kind === "pick") return;
  setAttribute(group, "data-mark", mark);
  setAttribute(group, "data-open", isOpen);
  setAttribute(group, "data-last", isLast);
  setAttribute(group, "data-faded", isFaded);
  for (const outline of group.querySelectorAll("path"))
    setAttribute(outline, "d", SHAPES[mark ?? ""]);
  const text = group.querySelector("text");
  if (!text || kind === "frame") return;
  setAttribute(group, "data-noted", Boolean(note));
  text.textContent = note || place;
}

/**
 * Redraw a layer, if the picture has it. One that is already right is left alone, to spare a layout.
 * @param {Element} svg @param {string} name @param {() => Element[]} draw
 */
function fill(svg, name, draw) {
  const layer = svg.querySelector(`[data-layer=${name}]`);
  if (!layer) return;
  const [shapes, old] = [draw(), layer.children];
  if (old.length !== shapes.length || shapes.some((shape, at) => !shape.isEqualNode(old[at]))) {
    layer.replaceChildren(...shapes);
  }
}

/** @param {Element} svg @param {Scene} scene */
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
  const found = partsOf(svg).find((part) => part.place === place);
  return found?.group.getAttribute("transform")?.match(/\d+/g)?.map(Number);
}

/** @param {Element} svg @param {Stroke} stroke @param {string[]} faded */
function drawStroke(svg, [style, start, end], faded) {
  const [from, to] = [centreOf(svg, start), centreOf(svg, end)];
  if (!from || !to || from.join() === to.join()) return [];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  /** @param {number} along */
  const at = (along, aside = 0) =>
    `${Math.round(from[0] + dx * along - dy * aside)} ${Math.round(from[1] + dy * along + dx * aside)}`;
  const tip = length - 10;
  const d =
    style === "arrow"
      ? `M${at(15)}L${at(tip)}M${at(tip - 10, 7)}L${at(tip)}L${at(tip - 10, -7)}`
      : `M${at(-13)}L${at(length + 13)}`;
  const joins = /^[A-I]$/.test(start) ? "blocks" : "cells";
  const path = svgElement("path", { "data-stroke": style, "data-joins": joins, d });
  setAttribute(path, "data-faded", joins === "cells" && faded.includes(start[0]));
  return [path];
}
