// Switches that draw what the habits look at over a board, and say the same in words.

import { button, element, setText } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { isUsingKeyboard } from "../core/gestures.js";
import { listed, say } from "../core/messages.js";
import { overlaid } from "../picture/scene.js";
import { blockAt, lineName } from "../ultimate/geometry.js";
import { openLines, safeCells } from "../ultimate/habits.js";
import {
  deadBlocks,
  deadBlocksScene,
  openLinesScene,
  safeCellsScene,
} from "../ultimate/overlays.js";

/** @import { Scene } from "../picture/scene.js" */
/** @import { Game } from "../ultimate/rules.js" */
/** @import { GameView } from "./view.js" */
/** @typedef {{label: () => string, scene: (game: Game) => Scene, words: (game: Game) => string}} Overlay */

/** @param {string} player @returns {Overlay} */
const linesOf = (player) => ({
  label: () => say("overlay.lines", { player }),
  scene: (game) => openLinesScene(game, player),
  words({ scoreboard }) {
    const lines = openLines(scoreboard, player).map(
      ({ line, points }) => `${lineName(line.map(blockAt))} (${points})`,
    );
    const key = lines.length ? "overlay.open_lines" : "overlay.no_lines";
    return say(key, { player, lines: lines.join(", ") });
  },
});

/** @type {Record<string, Overlay>} */
const OVERLAYS = {
  "lines-X": linesOf("X"),
  "lines-O": linesOf("O"),
  dead: {
    label: () => say("overlay.dead"),
    scene: deadBlocksScene,
    words(game) {
      const blocks = listed(deadBlocks(game));
      return say(blocks ? "overlay.dead_blocks" : "overlay.no_dead", { blocks });
    },
  },
  safe: {
    label: () => say("overlay.safe"),
    scene: safeCellsScene,
    words(game) {
      const safe = safeCells(game);
      const names = { player: game.turn, cells: listed(safe) };
      if (!safe.length) return say("overlay.no_safe", names);
      const isAll = safe.length === game.legalMoves.length;
      return say(isAll ? "overlay.all_safe" : "overlay.safe_cells", names);
    },
  },
};

/**
 * The switches for a board's overlays. The entry needs `switches.css` and the messages of the group
 * "overlay".
 * @param {GameView} view
 * @param {Record<string, boolean>} offered the overlays on offer, and whether each starts on
 */
export function overlaySwitches(view, offered) {
  const names = Object.keys(offered);
  const on = new Set(names.filter((name) => offered[name]));
  const words = element("p", { class: "ttt-quiet", role: "status" });
  const switches = names.map((name) => {
    const made = button("overlay", OVERLAYS[name].label(), () => {
      if (!on.delete(name)) on.add(name);
      made.setAttribute("aria-pressed", String(on.has(name)));
      view.overlay(sceneFor);
      // On a phone the switches may be a screen away from the board that they draw on.
      const { top, bottom } = view.picture.getBoundingClientRect();
      if (top + bottom < 0 && !isUsingKeyboard()) bringIntoView(view.picture);
    });
    made.dataset.overlay = name;
    made.setAttribute("aria-pressed", String(on.has(name)));
    return made;
  });

  /** @param {Game} game */
  function sceneFor(game) {
    const shown = game.result || game.rules ? [] : names.filter((name) => on.has(name));
    const said = shown.map((name) => OVERLAYS[name].words(game)).join("\n");
    setText(words, game.rules && on.size ? say("house.no_overlays") : said);
    return shown.map((name) => OVERLAYS[name].scene(game)).reduce(overlaid, {});
  }

  const group = { class: "ttt-controls", role: "group", "aria-label": say("overlay.switches") };
  view.overlay(sceneFor);
  return element("div", { class: "ttt-switches" }, element("div", group, ...switches), words);
}
