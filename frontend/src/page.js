// Starts the widgets of a page, where there is no kernel.

import { fromMarkup } from "./core/dom.js";
import { mounter } from "./mount.js";

/** @import { Host } from "./core/host.js" */

/** @type {WeakSet<Element>} */
const seen = new WeakSet();

/** The elements that match a selector and that no earlier call has given. @param {string} selector */
function newElements(selector) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const fresh = all.filter((one) => !seen.has(one));
  for (const one of fresh) seen.add(one);
  return fresh;
}

/**
 * "Save page as" writes out the page as it then stands. So each widget keeps its original markup in
 * an attribute, and in a saved copy it goes back to that before it starts.
 * @param {HTMLElement} root
 */
function asOriginal(root) {
  const { original } = root.dataset;
  const restored = original ? /** @type {HTMLElement} */ (fromMarkup(original)) : root;
  if (original) root.replaceWith(restored);
  restored.dataset.original = restored.outerHTML;
  seen.add(restored);
  return restored;
}

/** A saved copy's links to its own parts point at the old address. @param {HTMLElement} link */
function keepInnerLink(link) {
  link.dataset.original ??= link.getAttribute("href") ?? "";
  link.setAttribute("href", link.dataset.original);
}

/**
 * Start the widgets that stand before this script at once, and the others when the page has been
 * read to its end. So the first board of a long chapter need not wait for the rest of it.
 * @param {Parameters<typeof mounter>} args the entry's widgets, its messages and blank pictures
 */
export function startPage(...args) {
  const mount = mounter(...args);
  const { signal } = new AbortController();
  /** @type {Host} */
  const host = { notebook: false, signal, get() {}, set() {}, watch() {} };

  function startNewWidgets() {
    const roots = newElements(".ttt[data-props], .ttt[data-original]").map(asOriginal);
    newElements("a[href^='#'], a[data-original]").forEach(keepInnerLink);
    // Each starts in a microtask of its own, so that one that fails leaves the others alive.
    for (const root of roots) queueMicrotask(() => mount(root, host));
  }

  startNewWidgets();
  // This comes before `DOMContentLoaded`, which would also wait for every deferred script.
  document.addEventListener("readystatechange", startNewWidgets, { once: true });
}
