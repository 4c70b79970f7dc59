// Who stood better after each move: a bar up for X or down for O, solid only where it is proved.

import { element, setAttribute, withNames } from "../core/dom.js";
import { say } from "../core/messages.js";
import { newPicture } from "../picture/create.js";
import { paint } from "../picture/paint.js";
import { sceneOf } from "../ultimate/picture.js";
import { fromRecord } from "../ultimate/records.js";
import { describeWorth } from "./reasons.js";

/** @import { Review } from "../search/review.js" */
/** @import { Worth } from "../search/tree.js" */

const EVEN_WITHIN = 0.1;

/** @param {Worth} worth for X */
const leader = ({ score }) => (score > 0.5 ? "X" : score < 0.5 ? "O" : "");

/** @param {Worth} worth for X */
function summary(worth) {
  if (worth.proved) return describeWorth(worth, "X");
  const even = Math.abs(worth.score - 0.5) < EVEN_WITHIN;
  return even ? say("play.even") : say("play.ahead", { player: leader(worth) });
}

/**
 * The graph in words, with a sentence for each move at which the lead changes.
 * @param {Review} review
 */
function describe({ worths, first }) {
  const summaries = worths.map(summary);
  const changes = summaries.flatMap((standing, n) =>
    n === 1 || (n > 1 && standing !== summaries[n - 1])
      ? say("play.from_move", { number: first + n, standing })
      : [],
  );
  return [say("play.graph"), ...changes].join(" ");
}

/** @param {Worth} worth for X */
function bar(worth) {
  const made = element("div", { class: "ttt-graph-bar", "data-leader": leader(worth) });
  made.style.setProperty("--lead", Math.abs(worth.score - 0.5).toFixed(3));
  setAttribute(made, "data-proved", worth.proved);
  return made;
}

function legend() {
  /** @param {string} swatch @param {string} words */
  const entry = (swatch, words) =>
    element("span", {}, element("span", { "data-swatch": swatch }), words);
  return element(
    "p",
    { class: "ttt-graph-legend ttt-quiet" },
    entry("estimate", say("play.estimate_key")),
    entry("proved", say("play.proved_key")),
  );
}

/**
 * The graph, a slider that goes along it, and the position that the slider is at. The game's own
 * board follows the slider too, but that is usually off the screen.
 * @param {readonly string[]} moves
 * @param {Review} review
 * @param {(at: number) => void} onSlide gets how many moves to show
 */
export function graph(moves, review, onSlide) {
  const { first, worths, turningPoints } = review;
  const bars = worths.map(bar);
  turningPoints.forEach(({ index }, order) => {
    const flag = element("span", { class: "ttt-review-flag" }, `${order + 1}`);
    bars[index + 1 - first].append(flag);
    bars[index + 1 - first].style.setProperty("--order", `${order}`);
  });
  const sides = [..."XO"].map((player) =>
    element("span", { "data-side": player }, say("play.better", { player })),
  );
  const picture = element(
    "div",
    { class: "ttt-graph", role: "img", "aria-label": describe(review) },
    ...bars,
    ...sides,
  );

  const position = newPicture("ultimate", {});
  const readout = element("p", { class: "ttt-graph-readout", "aria-hidden": "true" });
  const slider = element("input", {
    type: "range",
    min: `${first}`,
    max: `${moves.length}`,
    "aria-label": say("play.slider"),
  });
  slider.addEventListener("input", () => onSlide(slider.valueAsNumber));
  // The surrounding page may have its own use for the arrow keys.
  slider.addEventListener(
    "keydown",
    (event) => event.key.startsWith("Arrow") && event.stopPropagation(),
  );

  /** @param {number} at */
  const pointAt = (at) => {
    const [standing, move] = [describeWorth(worths[at - first], "X"), moves[at - 1]];
    const words = say(at ? "play.after_move" : "play.at_start", { number: at, move, standing });
    readout.replaceChildren(...withNames(words));
    paint(position, sceneOf(fromRecord(moves.slice(0, at).join(" "))));
    slider.valueAsNumber = at;
    slider.setAttribute("aria-valuetext", words);
    for (const [index, each] of bars.entries())
      setAttribute(each, "data-current", index === at - first);
  };
  const chart = element("div", {}, picture, slider, readout, legend());
  return { figure: element("div", { class: "ttt-review-figure" }, position, chart), pointAt };
}
