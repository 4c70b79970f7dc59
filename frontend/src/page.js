// Starts the widgets of a page, where there is no kernel.

import { fromMarkup } from "./core/dom.js";
import { mounter } from "./mount.js";

/** @import { Host } from "./core/host.js" */

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * "Save page as" writes out the page as it then stands, and points its links at the old address.
 * So each widget and inner link keeps its original in an attribute, and a saved copy goes back to it.
 */
function restoreOriginals() {
  for (const root of all(".ttt[data-original]")) {
    root.replaceWith(fromMarkup(root.dataset.original ?? ""));
  }
  for (const link of all("a[data-original]"))
    link.setAttribute("href", link.dataset.original ?? "");
}

function keepOriginals() {
  for (const root of all(".ttt[data-widget]")) root.dataset.original = root.outerHTML;
  for (const link of all("a[href^='#']")) link.dataset.original = link.getAttribute("href") ?? "";
}

/** @param {Parameters<typeof mounter>} args the entry's widgets, its messages and blank pictures */
export function startPage(...args) {
  const mount = mounter(...args);
  const { signal } = new AbortController();
  /** @type {Host} */
  const host = { notebook: false, signal, get() {}, set() {}, watch() {} };

  function mountAll() {
    restoreOriginals();
    keepOriginals();
    // Each starts in a microtask of its own, so that one that fails leaves the others alive.
    for (const root of all(".ttt[data-props]")) queueMicrotask(() => mount(root, host));
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mountAll);
  else mountAll();
}
