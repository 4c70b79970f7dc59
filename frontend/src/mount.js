// What a page and a notebook both do to start a widget.

import { useMessages } from "./core/messages.js";
import { useBlanks } from "./picture/paint.js";

/** @import { Host, Mount } from "./core/host.js" */
/** @import { Catalogue } from "./core/messages.js" */
/** @typedef {{language: string, messages: Catalogue, blanks: Record<string, string>}} Setup */

/** @param {Record<string, {mount: Mount}>} frontEnds @param {Setup} setup */
export function mounter(frontEnds, { language, messages, blanks }) {
  useMessages(language, messages);
  useBlanks(blanks);
  /** @param {HTMLElement} root @param {Host} host */
  return (root, host) => {
    const { widget = "", props = "" } = root.dataset;
    if (!Object.keys(frontEnds).includes(widget)) {
      throw new Error(`There is no front end "${widget}".`);
    }
    root.removeAttribute("data-props");
    frontEnds[widget].mount(root, JSON.parse(props), host);
    root.dataset.live = "";
  };
}
