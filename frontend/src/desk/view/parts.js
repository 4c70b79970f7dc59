// Small parts that the desk's sections share.

import { button, element, setAttribute } from "../../core/dom.js";
import { bringIntoView } from "../../core/feedback.js";
import { say } from "../../core/messages.js";
import { InputError } from "../errors.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @import { Gradebook } from "../gradebook.js" */
/** @import { SavedTerm } from "../saved-term.js" */
/**
 * @typedef {object} Desk what every section works on
 * @property {Catalogue} catalogue
 * @property {SavedTerm} saved
 * @property {Gradebook} gradebook made anew with every change
 */

/** The line that says how the last action went. */
export class Status {
  element = element("p", { class: "ttt-feedback", role: "status" });

  /** @param {string} text @param {"good" | "bad" | ""} [tone] */
  show(text, tone = "") {
    this.element.textContent = text;
    setAttribute(this.element, "data-tone", tone);
    if (tone) bringIntoView(this.element);
  }

  /** Do something, and show what it says or why it was refused. @param {() => Promise<string> | string} action */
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

/** A fold that is filled when it is first opened. @param {string} title @param {() => (Node | string)[]} content */
export function fold(title, content) {
  const made = element("details", {}, element("summary", {}, title));
  made.addEventListener("toggle", () => made.append(...content()), { once: true });
  return made;
}

/** A button that asks for files. @param {string} action @param {string} label @param {(files: File[]) => void} take @param {Record<string, string>} attributes */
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

/** A table that scrolls sideways on a narrow screen. @param {string} label @param {(Node | string)[]} headings @param {HTMLElement} body @param {...Node} rest */
export function table(label, headings, body, ...rest) {
  const cells = headings.map((heading) => element("th", { scope: "col" }, heading));
  const made = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...cells)),
    body,
    ...rest,
  );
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
