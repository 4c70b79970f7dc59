// Choosing an opponent and a side. In a notebook, the choice is kept equal to Python's `computer`
// and `level`.

import { controlRow, element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { LEVELS } from "../search/levels.js";
import { opponentOf } from "../ultimate/geometry.js";

/** @import { Board } from "../board/board.js" */
/** @import { Settings } from "../search/settings.js" */
/** @import { Host } from "../core/host.js" */

/** @param {string | null} computer @param {string | number} level @returns {Settings} */
export const settingsFor = (computer, level) => (computer ? { computer, level: `${level}` } : {});

/** A level as the reader's language writes it. @param {string} level */
export const levelName = (level) => level.replace(".", say("play.decimal_point"));

/** @param {string} name @param {string} label @param {string[][]} options a value and its words */
function labelledSelect(name, label, options) {
  const choices = options.map(([value, words]) => element("option", { value }, words));
  const select = element("select", { name }, ...choices);
  return {
    select,
    label: element("label", {}, element("span", { class: "ttt-quiet" }, label), select),
  };
}

/** @param {Board} board @param {Host} host */
export function choices(board, host) {
  const levels = LEVELS.map((level) => [level, say("play.level", { level: levelName(level) })]);
  const opponent = labelledSelect("opponent", say("play.opponent"), [
    ["", say("play.friend")],
    ...levels,
  ]);
  const side = labelledSelect("side", say("play.side"), [
    ["X", "X"],
    ["O", "O"],
  ]);

  /** @param {string | null} computer @param {string | number} level */
  const choose = (computer, level) => {
    const settings = settingsFor(computer, level);
    if (JSON.stringify(settings) === JSON.stringify(board.settings)) return;
    board.settings = settings;
    board.changed("settings");
  };
  const read = () => {
    const level = opponent.select.value;
    choose(level && opponentOf(side.select.value), level);
  };
  opponent.select.addEventListener("change", read);
  side.select.addEventListener("change", read);
  host.watch("computer", (computer) => choose(computer, host.get("level")));
  host.watch("level", (level) => choose(board.settings.computer ?? null, level));

  board.onChange((game) => {
    const { computer, level } = board.settings;
    opponent.select.value = level ?? "";
    // With no computer, the hidden list follows whose turn it is. So if the reader chooses a
    // computer in the middle of a game, the next move is still the reader's.
    side.select.value = computer ? opponentOf(computer) : game.turn;
    side.label.hidden = !computer;
    if (level) host.set("level", Number(level));
    host.set("computer", computer ?? null);
  });

  const row = controlRow(opponent.label, side.label);
  row.classList.add("ttt-opponent");
  return row;
}
