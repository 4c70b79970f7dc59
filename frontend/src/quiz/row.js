// The row of numbers above a quiz. It has a button for each exercise that is on offer, and one that
// offers the rest.

import { button, element, setAttribute } from "../core/dom.js";
import { say } from "../core/messages.js";
import { stateOf } from "../learner/progress.js";

const STATES = {
  untried: "exercise.untried",
  wrong: "exercise.tried",
  solved: "exercise.solved",
  revealed: "exercise.revealed",
};

export class Row {
  element = element("div", {
    class: "ttt-levels",
    role: "group",
    "aria-label": say("exercise.levels"),
  });
  /** @type {Map<string, HTMLElement>} */
  #chips = new Map();
  #more;
  #onOpen;

  /** @param {(id: string) => void} onOpen @param {() => void} onMore */
  constructor(onOpen, onMore) {
    this.#onOpen = onOpen;
    this.#more = button("more", say("exercise.more"), onMore);
    this.#more.setAttribute("aria-label", say("exercise.more_label"));
    this.element.append(this.#more);
  }

  /**
   * @param {string[]} ids the exercises on offer, in order
   * @param {string} current the one on show, or "" if none is
   * @param {boolean} hasMore whether there are others
   */
  show(ids, current, hasMore) {
    for (const [id, chip] of this.#chips) if (!ids.includes(id)) chip.remove();
    let following = this.#more;
    for (const [index, id] of [...ids.entries()].reverse()) {
      const [chip, state] = [this.#chip(id), stateOf(id)];
      // A button that is moved loses the focus, so one that is in its place is left there.
      if (chip.nextSibling !== following) following.before(chip);
      following = chip;
      chip.textContent = `${index + 1}`;
      chip.dataset.standing = state;
      const label = say("exercise.level", { number: index + 1, state: say(STATES[state]) });
      chip.setAttribute("aria-label", label);
      setAttribute(chip, "aria-current", id === current && "step");
    }
    this.#more.hidden = !hasMore;
    this.element.hidden = this.element.querySelectorAll("button:not([hidden])").length === 1;
  }

  /** On a phone the row scrolls sideways. @param {string} id */
  scrollTo(id) {
    const row = this.element;
    requestAnimationFrame(() => {
      row.scrollLeft = this.#chip(id).offsetLeft - row.clientWidth / 2;
    });
  }

  /** @param {string} id */
  #chip(id) {
    const chip = this.#chips.get(id) ?? button("level", "", () => this.#onOpen(id));
    this.#chips.set(id, chip);
    return /** @type {HTMLButtonElement} */ (chip);
  }
}
