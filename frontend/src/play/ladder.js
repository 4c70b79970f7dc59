// The ladder of animals, on which the reader chooses an opponent and a side and sees whom they
// have beaten.

import { houseRulesGroup } from "../board/house-switches.js";
import { element, setAttribute, setText } from "../core/dom.js";
import { say } from "../core/messages.js";
import { LEVELS } from "../search/levels.js";
import { opponentOf } from "../ultimate/geometry.js";
import { changeOpponent, settingsFor, startGame } from "./choices.js";
import { drawFace, FRIEND } from "./faces.js";
import { opponentAt } from "./opponents.js";
import { isCounting, NO_RESULTS } from "./results.js";

/** @import { Board } from "../board/board.js" */
/** @import { Saved } from "../learner/progress.js" */

/** One of several choices, as a radio button that fills its label. */
class Choice {
  /** @param {string} name @param {string} value @param {...(Node | string)} shown */
  constructor(name, value, ...shown) {
    this.input = element("input", { type: "radio", name, value });
    this.label = element("label", {}, this.input, ...shown);
  }
}

/** @param {string} legend @param {Choice[]} choices */
const group = (legend, choices) =>
  element(
    "fieldset",
    {},
    element("legend", { class: "ttt-quiet" }, legend),
    element("div", {}, ...choices.map(({ label }) => label)),
  );

export class Ladder {
  #animals = LEVELS.map((level) => {
    const { face, names } = opponentAt(level);
    return new Choice("opponent", level, face(), names.name);
  });
  #friend = new Choice("opponent", "", drawFace(FRIEND), say("play.friend"));
  #opponents = [...this.#animals, this.#friend];
  #sides = [..."XO"].map((player) => new Choice("side", player, say("play.as", { player })));
  #sideGroup = group(say("play.side"), this.#sides);
  #about = element("p", { "aria-live": "polite" });
  #tally = element("p", { class: "ttt-quiet" });
  // A form keeps these radio buttons apart from those of another board in the page.
  #form = element(
    "form",
    { class: "ttt-ladder", autocomplete: "off" },
    group(say("play.opponent"), this.#opponents),
    this.#about,
    this.#tally,
    this.#sideGroup,
  );
  #houseRules;
  #board;
  #saved;

  /** @param {Board} board @param {Saved} [saved] the learner's results, if games here count */
  constructor(board, saved) {
    this.#board = board;
    this.#saved = saved;
    this.#form.addEventListener("change", () => this.#choose());
    this.#houseRules = houseRulesGroup(board);
    this.element = element("div", {}, this.#form, this.#houseRules);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    // The surrounding page may have its own use for the arrow keys.
    this.#form.addEventListener(
      "keydown",
      (event) => event.key.startsWith("Arrow") && event.stopPropagation(),
    );
    board.onChange(() => this.show());
  }

  show() {
    const { game, settings } = this.#board;
    const { computer, level = "" } = settings;
    const { levels } = this.#saved?.read() ?? NO_RESULTS;
    // With no computer, the hidden choice follows whose turn it is. So if the reader chooses an
    // animal in the middle of a game, the next move is still the reader's.
    const side = computer ? opponentOf(computer) : game.result ? "X" : game.turn;
    for (const { input } of this.#sides) input.checked = input.value === side;
    for (const { input } of this.#opponents) input.checked = input.value === level;
    for (const { input, label } of this.#animals) {
      const isBeaten = Boolean(levels[input.value]?.includes("W"));
      setAttribute(label, "data-beaten", isBeaten);
      const spoken = isBeaten && say("play.beaten_label", opponentAt(input.value).names);
      setAttribute(input, "aria-label", spoken);
    }
    this.#sideGroup.hidden = !computer;
    this.#houseRules.hidden = Boolean(computer);
    setAttribute(this.#form, "data-house-rules", Boolean(game.rules));
    setText(this.#about, level ? opponentAt(level).line : say("play.friend_plays"));
    this.#showTally(level, levels[level]);
  }

  /** @param {string} level @param {string} [games] */
  #showTally(level, games) {
    this.#tally.hidden = !games;
    if (!games) return;
    const [wins, draws, losses] = [..."WDL"].map((outcome) => games.split(outcome).length - 1);
    setText(this.#tally, say("play.tally", { ...opponentAt(level).names, wins, draws, losses }));
  }

  /**
   * A finished game gives way to a new one. Any other goes on against the new opponent, unless it has
   * house rules.
   */
  #choose() {
    const board = this.#board;
    const chosen = new FormData(this.#form);
    const level = `${chosen.get("opponent")}`;
    const settings = settingsFor(level && opponentOf(`${chosen.get("side")}`), level);
    if (board.game.result) return startGame(board, settings);
    if (board.game.rules) {
      this.show();
      return setText(this.#about, say("house.no_computer"));
    }
    changeOpponent(board, settings);
    const results = this.#saved?.read() ?? NO_RESULTS;
    if (level && this.#saved && !isCounting(results, board.game.moves, settings)) {
      board.view.feedback.show(say("play.takes_over", opponentAt(level).names));
    }
  }
}
