// The chapters and their exercises, to tick.

import { element, setAttribute } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { InputError } from "../errors.js";
import { count, grouped } from "../lists.js";
import { allSet } from "../term.js";
import { quiet } from "./parts.js";
import { figure, options } from "./pictures.js";

/** @import { Choice, Group, Pieces } from "../catalogue.js" */
/** @import { Desk } from "./parts.js" */

export class Chooser {
  element = element("div", { class: "desk-groups" });
  /** @type {Set<string>} */
  #exercises = new Set();
  /** Each brings one control up to date. @type {(() => void)[]} */
  #painters = [];
  #desk;
  #onChange;
  /** The groups that each exercise is in. It is listed under the first. */
  #homes;

  /** @param {Desk} desk @param {() => void} onChange */
  constructor(desk, onChange) {
    this.#desk = desk;
    this.#onChange = onChange;
    const { groups } = desk.catalogue.index;
    this.#homes = grouped(groups, (group) => group.exercises);
    for (const group of groups) {
      const own = group.exercises.filter((id) => this.#homes.get(id)?.[0] === group);
      this.element.append(this.#group(group, own));
    }
    desk.saved.watch(() => this.#paint());
  }

  /** An exercise brings its chapter along. */
  get ticked() {
    const chapters = [...this.#exercises].map((id) => this.#homes.get(id)?.[0].name ?? "");
    return this.#desk.catalogue.ordered(new Set(chapters), this.#exercises);
  }

  /** @param {Choice} choice */
  show({ exercises }) {
    this.#exercises = new Set(exercises);
    this.#paint();
  }

  #paint() {
    for (const paint of this.#painters) paint();
  }

  /** @param {string[]} ids @param {boolean} on */
  #tick(ids, on) {
    for (const id of ids) this.#exercises[on ? "add" : "delete"](id);
    this.#paint();
    this.#onChange();
  }

  /** @param {Group} group @param {string[]} own */
  #group(group, own) {
    const box = checkbox({ "data-group": group.name, "aria-label": group.title }, (on) =>
      this.#tick(own, on),
    );
    const tally = element("span", { class: "desk-tally" });
    const summary = element("summary", {}, element("b", {}, group.title), tally);
    const about = quiet(group.teaches);
    const details = element("details", {}, summary, about);
    const { catalogue } = this.#desk;
    for (const [topic, ids] of grouped(own, (id) => [catalogue.exercise(id).topic])) {
      const items = ids.map((id) => this.#exercise(id));
      details.append(element("h4", {}, topic), element("ul", {}, ...items));
    }
    details.addEventListener("toggle", () => details.open && this.#preview(group, details, about));

    const row = element("div", { class: "desk-group" }, element("label", {}, box), details);
    this.#painters.push(() => {
      const [some, n] = [count(own, (id) => this.#exercises.has(id)), own.length];
      box.checked = some > 0;
      box.indeterminate = box.checked && some < n;
      const offered = say("report.exercises", { n });
      tally.textContent = some ? say("lesson.some_of", { some, all: n }) : offered;
      setAttribute(row, "data-ticked", box.checked);
    });
    return row;
  }

  /** @param {string} id */
  #exercise(id) {
    const box = checkbox({ "data-pick": id }, (on) => this.#tick([id], on));
    const badge = element("small", { class: "desk-badge" }, say("desk.already_set"));
    const words = element("span", {}, this.#desk.catalogue.exercise(id).prompt, " ", badge);
    this.#painters.push(() => {
      box.checked = this.#exercises.has(id);
      badge.hidden = !this.#desk.saved.term.columns.some((one) => allSet(one).includes(id));
    });
    return element("li", {}, element("label", {}, box, words));
  }

  /** @param {Group} group @param {HTMLElement} details @param {HTMLElement} about */
  async #preview(group, details, about) {
    try {
      /** @type {Pieces} */
      const { tasks } = await this.#desk.catalogue.load(group.file);
      about.textContent = group.teaches;
      for (const box of details.querySelectorAll("input")) {
        const [task, label] = [JSON.parse(tasks[box.dataset.pick ?? ""]), box.closest("label")];
        if (label?.querySelector(".desk-preview")) continue;
        // The prompt names the box. A screen reader need not hear every mark on the board as well.
        const attributes = { class: "desk-preview", "aria-hidden": "true" };
        label?.append(element("div", attributes, figure(task, task.scene), options(task)));
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      about.textContent = error.message;
    }
  }
}

/** @param {Record<string, string>} attributes @param {(on: boolean) => void} onChange */
function checkbox(attributes, onChange) {
  const box = element("input", { type: "checkbox", autocomplete: "off", ...attributes });
  box.addEventListener("change", () => onChange(box.checked));
  return box;
}
