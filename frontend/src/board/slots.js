// Where a board stores its game, its earlier games, and moves that are typed but not yet opened.

import { lessonScope } from "../core/host.js";
import { Saved } from "../learner/progress.js";
import { isGame } from "../learner/stored-game.js";

/** @import { Host } from "../core/host.js" */
/** @import { Board } from "./board.js" */
/** @typedef {Pick<Saved, "read" | "write" | "watch">} Slot */
/** @typedef {{current: Slot, earlier: Slot, typed: Slot}} Slots */

/** @param {any} saved */
const isGameList = ({ games }) => games.every(isGame);

/** @param {any} saved */
const isText = ({ text }) => typeof text === "string";

/** A notebook's kernel holds its game, so nothing is stored. @returns {Slot} */
function inMemory() {
  /** @type {object | undefined} */
  let held;
  return {
    read: () => held,
    write(value) {
      held = value;
    },
    watch() {},
  };
}

/**
 * A page's main board keeps its games for good. Everything else is kept until the tab is closed.
 * @param {Board} board
 * @param {Host} host
 * @returns {Slots}
 */
export function slotsOf({ root, isMain, start }, host) {
  if (host.notebook) return { current: inMemory(), earlier: inMemory(), typed: inMemory() };
  if (isMain) {
    return {
      current: new Saved("game", isGame, { formerKey: `ttt:game:${lessonScope() ?? "book"}` }),
      earlier: new Saved("earlier-games", isGameList),
      typed: new Saved("typed-game", isText, { tabOnly: true }),
    };
  }
  const alike = [...document.querySelectorAll(`[data-widget=${root.dataset.widget}]`)];
  const name = `board:${location.pathname}:${alike.indexOf(root)}:${start.record}`;
  return {
    current: new Saved(name, isGame, { tabOnly: true, formerKey: `ttt:${name}` }),
    earlier: new Saved(`earlier-games:${name}`, isGameList, { tabOnly: true }),
    typed: new Saved(`typed-game:${name}`, isText, { tabOnly: true }),
  };
}
