// How many answers were right, and how near the reader is to getting five right in a row.

import { element, setText } from "../core/dom.js";
import { say } from "../core/messages.js";

const GOAL = 5;

export class Tally {
  /** Whether the goal has been reached. */
  isDone = false;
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

  /**
   * Once the reader has reached the goal, a later mistake does not take it away.
   * @param {boolean[]} answers whether each was right
   */
  show(answers) {
    const run = answers.reduce((run, isRight) => (run === GOAL ? run : isRight ? run + 1 : 0), 0);
    this.isDone = run === GOAL;
    const right = answers.filter(Boolean).length;
    this.#filled.style.width = `${(100 * run) / GOAL}%`;
    setText(this.#run, say(this.isDone ? "learn.ready" : "learn.run", { run, goal: GOAL }));
    setText(
      this.#count,
      answers.length ? say("learn.count", { right, total: answers.length }) : "",
    );
  }
}
