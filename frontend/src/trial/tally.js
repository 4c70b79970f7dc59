// How many answers were right, and how near the reader is to a run of them.

import { element } from "../core/dom.js";
import { say } from "../core/messages.js";

const GOAL = 5;

export class Tally {
  #filled = element("span");
  #run = element("p", { class: "ttt-run" });
  #count = element("p", { class: "ttt-quiet" });
  element = element(
    "div",
    { class: "ttt-tally", role: "status" },
    this.#run,
    element("span", { class: "ttt-bar" }, this.#filled),
    this.#count,
  );

  /** A run that reaches the goal stays reached. @param {boolean[]} answers whether each was right */
  show(answers) {
    const run = answers.reduce((run, isRight) => (run === GOAL ? run : isRight ? run + 1 : 0), 0);
    const right = answers.filter(Boolean).length;
    this.#filled.style.width = `${(100 * run) / GOAL}%`;
    reword(this.#run, say(run === GOAL ? "learn.ready" : "learn.run", { run, goal: GOAL }));
    reword(this.#count, answers.length ? say("learn.count", { right, total: answers.length }) : "");
  }
}

/** A screen reader would repeat text that is written again. @param {Element} line @param {string} text */
function reword(line, text) {
  if (line.textContent !== text) line.textContent = text;
}
