// Small parts that the desk's sections share.

import { count } from "../../core/arrays.js";
import { button, element, setAttribute } from "../../core/dom.js";
import { InputError } from "../../core/errors.js";
import { bringIntoView } from "../../core/feedback.js";
import { say } from "../../core/messages.js";
import { ownAddress } from "../../gradebook/lists/headings.js";
import { key } from "../../gradebook/lists/names.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @import { Learner } from "../../gradebook/class-file.js" */
/** @import { Gradebook } from "../../gradebook/table.js" */
/** @import { Classes } from "../classes.js" */
/**
 * @typedef {object} Desk what every section works on
 * @property {Catalogue} catalogue
 * @property {Classes} classes
 * @property {() => Promise<void>} finished waits for any marking, and takes in a list being typed
 */
/** @typedef {string | {text: string, undo?: () => void}} News */

/** The line that says how the last action went, and offers to take it back. */
export class Status {
  element = element("p", { class: "ttt-feedback", role: "status" });
  #classes;
  #isLatest = () => true;

  /**
   * With `classes`, an offer to undo is withdrawn when the class next changes.
   * @param {Classes} [classes]
   */
  constructor(classes) {
    this.#classes = classes;
    classes?.watch(() => this.#isLatest() || this.element.querySelector("button")?.remove());
  }

  /** @param {News} news @param {"good" | "bad" | ""} [tone] */
  show(news, tone = "") {
    const { text, undo } = typeof news === "string" ? { text: news, undo: undefined } : news;
    if (this.#classes) this.#isLatest = this.#classes.unchanged();
    const takeBack = () => {
      undo?.();
      this.show(say("desk.undone"));
      focusOn(this.element);
    };
    this.element.replaceChildren(
      ...(undo
        ? [`${text} `, button("take-back", say("desk.undo"), takeBack)]
        : text
          ? [text]
          : []),
    );
    setAttribute(this.element, "data-tone", tone);
    if (tone) bringIntoView(this.element);
  }

  /**
   * Do something, and show what it says or why it was refused.
   * @param {() => Promise<News> | News} action
   */
  async after(action) {
    try {
      const news = await action();
      this.show(news, news ? "good" : "");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.show(error.message, "bad");
    }
  }
}

/**
 * Put new content in a box, and keep the keyboard's place, the open folds and the scrolling.
 * @param {HTMLElement} box
 * @param {(Node | string)[]} content
 */
export function redraw(box, content) {
  const controls = () => [
    .../** @type {NodeListOf<HTMLElement>} */ (
      box.querySelectorAll("button, input, select, summary")
    ),
  ];
  const focused = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const isOpen = box.querySelector(":scope > details")?.hasAttribute("open");
  const { scrollLeft = 0, scrollTop = 0 } = box.querySelector(".desk-table") ?? {};
  box.replaceChildren(...content);
  if (isOpen) box.querySelector(":scope > details")?.setAttribute("open", "");
  if (scrollLeft || scrollTop) box.querySelector(".desk-table")?.scrollTo(scrollLeft, scrollTop);
  if (focused >= 0 && controls()[focused]) controls()[focused].focus({ preventScroll: true });
  else if (focused >= 0) focusOn(box);
}

/**
 * A learner's name. One with a namesake also gets their class, their row and, unless the label is
 * public, their own email address. The list's other cells may be private, and are never shown.
 * @param {Gradebook} book @param {Learner} learner @param {{isPublic?: boolean}} [options]
 */
export function labelOf(
  { index, list, byId, learners },
  { id, name, row, group },
  { isPublic } = {},
) {
  const isTwin = (/** @type {number} */ at) => key(learners[at].name) === key(name);
  if (!byId.has(id) || count(index.rows(name), isTwin) < 2) return name;
  const cells = [name, group, isPublic ? "" : ownAddress(list.header, list.rows[row])];
  return say("desk.row", { cells: cells.filter(Boolean).join(", "), row: row + 1 });
}

/** A line of a list, with its buttons. @param {string} text @param {...Node} buttons */
export const entry = (text, ...buttons) => element("li", {}, element("span", {}, text), ...buttons);

/** @param {string} id @param {string} title @param {...Node} children */
export const section = (id, title, ...children) =>
  element("section", { id, class: "desk-card" }, element("h2", {}, title), ...children);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  element("label", { class: "desk-field" }, element("span", {}, label), control);

/** @param {...(Node | string)} children */
export const quiet = (...children) => element("p", { class: "ttt-quiet" }, ...children);

/** @param {Parameters<typeof button>} args */
export function primaryButton(...args) {
  const made = button(...args);
  made.className = "ttt-primary";
  return made;
}

/**
 * A fold that is filled when it is first opened.
 * @param {string} title
 * @param {() => (Node | string)[]} content
 */
export function fold(title, content) {
  const made = element("details", {}, element("summary", {}, title));
  made.addEventListener("toggle", () => made.append(...content()), { once: true });
  return made;
}

/**
 * A button that asks for files.
 * @param {string} action
 * @param {string} label
 * @param {(files: File[]) => void} take
 * @param {Record<string, string>} attributes
 */
export function fileButton(action, label, take, attributes) {
  const input = element("input", { type: "file", hidden: "", ...attributes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) take(files);
  });
  return element(
    "span",
    {},
    button(action, label, () => input.click()),
    input,
  );
}

/**
 * Fill a list a page at a time, so that thousands of items do not hold the page up.
 * @template T @param {HTMLElement} list @param {T[]} items @param {(item: T) => Node} draw
 * @param {number} size @returns {HTMLElement} the button for more
 */
export function paged(list, items, draw, size) {
  const more = button("more", "", () => {
    add();
    if (more.hidden) focusOn(list);
  });
  const add = () => {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + size).map(draw));
    more.hidden = shown + size >= items.length;
    more.textContent = say("desk.more", { n: items.length - list.children.length });
  };
  add();
  return more;
}

/**
 * A table that scrolls sideways on a narrow screen.
 * @param {string} label
 * @param {(Node | string)[]} headings
 * @param {HTMLElement} body
 */
export function table(label, headings, body) {
  const cells = headings.map((heading) => element("th", { scope: "col" }, heading));
  const made = element("table", {}, element("thead", {}, element("tr", {}, ...cells)), body);
  const attributes = { class: "desk-table", role: "group", tabindex: "0", "aria-label": label };
  return element("div", attributes, made);
}

/** @param {Node | string} heading @param {(Node | string)[]} cells */
export const tableRow = (heading, cells) =>
  element(
    "tr",
    {},
    element("th", { scope: "row" }, heading),
    ...cells.map((cell) => element("td", {}, cell)),
  );

/** Keep the keyboard's place near a control that has gone. @param {HTMLElement} target */
export function focusOn(target) {
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** @param {number} seconds since 1970 */
export const timeText = (seconds) => new Date(seconds * 1000).toLocaleString("sv").slice(0, -3);

/**
 * A box to paste text into. It does not wrap lines, since wrapping very long ones takes a browser
 * seconds.
 * @param {string} name
 * @param {string} placeholder
 */
export const textBox = (name, placeholder) =>
  element("textarea", { name, placeholder, rows: "6", wrap: "off", spellcheck: "false" });
