// The list of a proof's cases, with a tick for each that the learner has closed on any board.

import { element, part, setAttribute, setText } from "../core/dom.js";
import { say } from "../core/messages.js";
import { onProgress, Saved } from "../learner/progress.js";

/** @import { Spot } from "./walk.js" */
/**
 * A case that does not split into smaller ones. `start` and `end` are the records of the positions
 * where it begins and where it is closed.
 * @typedef {{name: string, start: string, end: string}} Case
 */

/** @type {import("../learner/storage.js").Check} */
const isTick = ({ closed }) => closed === true;

export class CaseList {
  #root;
  #cases;
  #player;
  #ticks;
  #rows;
  #progress = element("p", { class: "ttt-case-progress", role: "status" });

  /**
   * @param {HTMLElement} root @param {{cases: Case[], player: string}} props
   * @param {AbortSignal} signal @param {(record: string) => void} onChoose
   */
  constructor(root, { cases, player }, signal, onChoose) {
    this.#root = root;
    this.#cases = cases;
    this.#player = player;
    this.#ticks = new Map(cases.map(({ name }) => [name, new Saved(`proof:${name}`, isTick)]));
    this.#rows = [...root.querySelectorAll(".ttt-case")].map((drawn) => {
      const { start = "", end = "" } = /** @type {HTMLElement} */ (drawn).dataset;
      const tick = element("span", { class: "ttt-tick" }, element("span", { class: "ttt-unseen" }));
      const row = element(
        "button",
        { type: "button", class: "ttt-case" },
        ...drawn.childNodes,
        tick,
      );
      row.addEventListener("click", () => onChoose(start));
      drawn.replaceWith(row);
      return { row, start, end };
    });
    if (cases.length > 1) part(root, ".ttt-cases").before(this.#progress);
    onProgress(() => this.#showTicks(), signal);
    this.#showTicks();
  }

  /** The cases that are not closed yet, in order. */
  open() {
    return this.#cases.filter(({ name }) => !this.#ticks.get(name)?.read());
  }

  /** @param {string} name */
  close(name) {
    new Saved(`proof:${name}`, isTick).write({ closed: true });
  }

  /** Mark the row whose moves are on the board. @param {Spot} spot */
  point(spot) {
    const passed = this.#rows.filter(({ start }) => spot.foldedRecord.startsWith(start));
    const current = this.#rows.length > 1 && passed[passed.length - 1];
    for (const entry of this.#rows)
      setAttribute(entry.row, "aria-current", entry === current && "true");
  }

  #showTicks() {
    const open = this.open();
    for (const { row, end } of this.#rows) {
      const closed = !open.some((still) => still.end.startsWith(end));
      setAttribute(row, "data-closed", closed);
      part(row, ".ttt-unseen").textContent =
        ` ${say(closed ? "proof.is_closed" : "proof.is_open")}`;
    }
    this.#root.toggleAttribute("data-moved", !open.length);
    const total = this.#cases.length;
    const text = open.length
      ? say("proof.progress", { done: total - open.length, total })
      : say("proof.all_closed", { player: this.#player });
    setText(this.#progress, text);
  }
}
