// What a page and a notebook both do to start a widget.

import { useMessages } from "./core/messages.js";
import { useBlanks } from "./picture/paint.js";

/** @import { Host, Mount } from "./core/host.js" */
/** @import { Catalogue } from "./core/messages.js" */
/** @typedef {Record<string, Mount>} Widgets an entry's front ends, by name */
/**
 * What ttt/assets.py gives an entry.
 * @typedef {{language: string, messages: Catalogue, blanks: Record<string, string>}} Setup
 */

/** A function that starts one widget. @param {Widgets} widgets @param {Setup} setup */
export function mounter(widgets, { language, messages, blanks }) {
  useMessages(language, messages);
  useBlanks(blanks);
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
