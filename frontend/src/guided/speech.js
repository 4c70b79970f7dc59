// The snail's speech bubble, and a row of five numbers that light up as the rules come up.

import { element } from "../core/dom.js";
import { placeIn, say } from "../core/messages.js";
import { drawFace, SNAIL } from "../play/faces.js";
import { narrate } from "../ultimate/picture.js";

/** @import { Game } from "../ultimate/rules.js" */
/** @import { Remark } from "./coach.js" */

const RULES = [1, 2, 3, 4, 5];

/**
 * A remark's sentence. The name of its place is in bold, so that the eye joins the cell to the block.
 * @param {Remark} remark
 */
function sentence({ key, rule, block = "A" }) {
  const cellPlace = placeIn("language.cell_places", block);
  const blockPlace = placeIn("language.block_places", block);
  const words = say(key, { cellPlace, blockPlace })
    .split(new RegExp(`(${cellPlace}|${blockPlace})`))
    .map((piece, at) => (at % 2 ? element("b", {}, piece) : piece));
  if (!rule) return element("p", {}, ...words);
  const label = element("strong", {}, say("guided.rule", { number: rule }));
  return element("p", { "data-rule": `${rule}` }, label, " ", ...words);
}

/** What the board and its arrow show, by name. @param {Remark[]} remarks @param {Game} game */
function forScreenReaders(remarks, game) {
  const arrows = remarks.flatMap(({ scene }) => scene?.strokes ?? []);
  const said = arrows.map(([, from, to]) => say("guided.arrow", { from, to }));
  return element("span", { class: "ttt-unseen" }, [narrate(game), ...said].join(" "));
}

export class Speech {
  #bubble = element("div", { class: "ttt-feedback", role: "status" });
  #pips = RULES.map((rule) => element("span", {}, `${rule}`));
  element = element("div", { class: "ttt-speech" }, drawFace(SNAIL), this.#bubble);
  tally = element("p", { class: "ttt-rule-pips", role: "img" }, ...this.#pips);

  /** @param {Remark[]} remarks @param {"" | "won" | "refused"} mood @param {Game} game */
  say(remarks, mood, game) {
    this.#bubble.replaceChildren(...remarks.map(sentence), forScreenReaders(remarks, game));
    this.element.dataset.mood = mood;
  }

  /** @param {Set<number>} rules those that have come up */
  count(rules) {
    for (const rule of RULES) this.#pips[rule - 1].toggleAttribute("data-met", rules.has(rule));
    this.tally.setAttribute("aria-label", say("guided.met", { met: rules.size }));
  }
}
