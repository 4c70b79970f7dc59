// Starts the widgets of a page, where there is no kernel: the first at once, the rest just after.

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

/** Whether the reader sees the top of the page, and not a place that a link or "Back" names. */
function opensAtTop() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type === "navigate" && !location.hash && !document.hidden;
}

/**
 * Do some jobs once a frame is drawn, letting the reader's input in between them. They end before
 * the `load` event, which waits for as long as any image is loading.
 * @param {(() => void)[]} jobs
 */
function afterFirstFrame(jobs) {
  const image = new Image();
  const reload = () => image.setAttribute("src", "data:,");
  const stop = () => image.removeEventListener("error", reload);
  image.addEventListener("error", reload);
  reload();
  const queue = () => {
    for (const job of [...jobs, stop]) setTimeout(job);
  };
  requestAnimationFrame(() => setTimeout(queue));
}

/** @param {Parameters<typeof mounter>} args the page's front ends, messages and blank pictures */
export function start(...args) {
  const mount = mounter(...args);
  const { signal } = new AbortController();
  /** @type {Host} */
  const host = { notebook: false, signal, get() {}, set() {}, watch() {} };

  /** @param {HTMLElement} root */
  const job = (root) => () => mount(root, host);

  /** Each has a task of its own, so that one that fails leaves the others alive. */
  function mountAll() {
    restoreOriginals();
    keepOriginals();
    const roots = all(".ttt[data-props]");
    const later = opensAtTop() ? roots.splice(1) : [];
    for (const root of roots) queueMicrotask(job(root));
    if (later.length) afterFirstFrame(later.map(job));
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mountAll);
  else mountAll();
}
