// What a page and a notebook both do to start a widget.

import { useRules } from "./board/five-rules.js";
import { useMessages } from "./core/messages.js";
import { useBlanks } from "./picture/paint.js";

/** @import { Host, Mount } from "./core/host.js" */
/** @import { Catalogue } from "./core/messages.js" */
/** @typedef {Record<string, Mount>} Widgets an entry's front ends, by name */
/**
 * What ttt/assets.py gives an entry.
 * @typedef {object} Setup
 * @property {string} language
 * @property {Catalogue} messages
 * @property {Record<string, string>} blanks
 * @property {import("./board/five-rules.js").Rule[]} rules
 */

/** A function that starts one widget. @param {Widgets} widgets @param {Setup} setup */
export function mounter(widgets, { language, messages, blanks, rules }) {
  useMessages(language, messages);
  useBlanks(blanks);
  useRules(rules);
  /** @param {HTMLElement} root @param {Host} host */
  return (root, host) => {
    const { widget = "", props = "" } = root.dataset;
    if (!Object.keys(widgets).includes(widget)) {
      throw new Error(`There is no front end "${widget}".`);
    }
    root.removeAttribute("data-props");
    widgets[widget](root, JSON.parse(props), host);
    root.dataset.live = "";
  };
}
