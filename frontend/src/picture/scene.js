// A scene is the data that a picture shows, as in ttt/drawing/scene.py. This file also describes a
// scene in words, for screen readers.

import { listed, say } from "../core/messages.js";

/** @typedef {[style: string, from: string, to: string]} Stroke */
/**
 * @typedef {object} Scene
 * @property {Record<string, string>} [marks]
 * @property {string[]} [open]
 * @property {string[]} [unclosed]
 * @property {string} [turn]
 * @property {string} [last]
 * @property {Stroke[]} [strokes]
 * @property {Record<string, string>} [tones]
 * @property {Record<string, string>} [notes]
 * @property {string} [picture]
 */

/** @param {string} place */
export const isBlock = (place) => /^[A-I]$/.test(place);

/**
 * A scene with more marks, strokes and tones.
 * @param {Scene} scene
 * @param {Scene} extra
 * @returns {Scene}
 */
export function overlaid(scene, extra) {
  return {
    ...scene,
    ...extra,
    marks: { ...scene.marks, ...extra.marks },
    tones: { ...scene.tones, ...extra.tones },
    strokes: [...(scene.strokes ?? []), ...(extra.strokes ?? [])],
  };
}

/**
 * The closed blocks whose cells are drawn faintly. A block does not fade while one of its cells is
 * pointed out, or holds the last move of a game that is still going on. Nor does one in which a house
 * rule lets play go on.
 * @param {Scene} scene
 */
export function fadedBlocks({ marks = {}, tones, notes, strokes = [], unclosed = [], turn, last }) {
  const pointers = strokes.filter(([style]) => style === "arrow" || style === "guide");
  const pointed = [...Object.keys({ ...tones, ...notes }), ...pointers.map(([, from]) => from)];
  pointed.push(...unclosed);
  if (turn && last) pointed.push(last);
  return [..."ABCDEFGHI"].filter((block) => marks[block] && !pointed.some((p) => p[0] === block));
}

/**
 * The scene in words. It says no more than the picture shows, so it gives away no answer.
 * @param {Scene} scene
 */
export function describe({ marks = {}, last, open = [], tones = {} }) {
  const places = Object.keys(marks).sort();
  /** @param {string} sign @param {boolean} blocks */
  const held = (sign, blocks) => places.filter((p) => marks[p] === sign && isBlock(p) === blocks);
  /** @type {string[]} */
  const sentences = [];
  /** @param {string} key @param {string} name @param {string[]} names */
  const add = (key, name, names, player = "") =>
    names.length && sentences.push(say(key, { player, [name]: listed(names) }));
  for (const player of "XO") {
    add("picture.cells", "cells", held(player, false), player);
    add("picture.won", "blocks", held(player, true), player);
  }
  add("picture.drawn", "blocks", held("=", true));
  if (!sentences.length) sentences.push(say("picture.empty"));
  add("picture.last", "move", last ? [last] : []);
  add("picture.open", "places", places.length ? open : []);
  add("picture.marked", "places", Object.keys(tones));
  return sentences.join(" ");
}

/** What a screen reader says on one place. @param {Scene} scene @param {string} place */
export function describePlace({ marks = {}, open = [] }, place) {
  const mark = marks[place];
  if (isBlock(place)) {
    const key = !mark
      ? "picture.block"
      : mark === "="
        ? "picture.block_drawn"
        : "picture.block_won";
    return say(key, { block: place, player: mark ?? "" });
  }
  const allowed = open.includes(place) || open.includes(place[0]);
  const key = mark
    ? "picture.cell_marked"
    : allowed
      ? "picture.cell_allowed"
      : "picture.cell_empty";
  return say(key, { cell: place, player: mark ?? "" });
}
