// The two ways in: a page with no kernel, and Jupyter through anywidget.

import { useMessages } from "./core/messages.js";
import { useBlanks } from "./picture/paint.js";
import * as widgets from "./widgets.js";

/** @import { Host, Mount } from "./core/host.js" */
/** @import { Catalogue } from "./core/messages.js" */
/** @typedef {{language: string, messages: Catalogue, blanks: Record<string, string>}} Setup */

/** @param {Setup} setup */
function prepare({ language, messages, blanks }) {
  useMessages(language, messages);
  useBlanks(blanks);
}

/** @param {HTMLElement} root @param {Host} host */
function mount(root, host) {
  const { widget = "", props } = root.dataset;
  if (!props) return;
  root.removeAttribute("data-props");
  const frontEnd = /** @type {Record<string, Mount>} */ (widgets)[widget];
  frontEnd?.(root, JSON.parse(props), host);
  root.dataset.live = "";
}

/** Bring to life every widget in the page. @param {Setup} setup */
export function startPage(setup) {
  prepare(setup);
  const start = () => {
    const { signal } = new AbortController();
    /** @type {Host} */
    const host = { notebook: false, signal, get() {}, set() {}, watch() {} };
    for (const root of document.querySelectorAll(".ttt[data-widget]")) {
      // A task of its own for each, so that one that fails leaves the others alive.
      queueMicrotask(() => mount(/** @type {HTMLElement} */ (root), host));
    }
  };
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}

/**
 * A notebook takes letters and arrows as commands ("x" cuts the cell), and takes back the focus.
 * Leave it only Escape, Shift+Enter and keys with Ctrl or Command.
 * @param {HTMLElement} el @param {AbortSignal} signal
 */
function keepKeys(el, signal) {
  /** @param {KeyboardEvent} event */
  const isOurs = ({ key, ctrlKey, metaKey, shiftKey }) =>
    !(key === "Escape" || ctrlKey || metaKey || (shiftKey && key === "Enter"));
  /** Jupyter looks for this on the focused element itself. @param {KeyboardEvent} event */
  const claim = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (el.contains(target)) target.toggleAttribute("data-lm-suppress-shortcuts", isOurs(event));
  };
  addEventListener("keydown", claim, { capture: true, signal });
  el.addEventListener("keydown", (event) => isOurs(event) && event.stopPropagation());
}

/** The module that anywidget expects. @param {Setup} setup */
export function forNotebook(setup) {
  prepare(setup);
  return {
    /** @param {{model: any, el: HTMLElement}} view */
    render({ model, el }) {
      const life = new AbortController();
      el.innerHTML = model.get("_markup");
      keepKeys(el, life.signal);
      mount(/** @type {HTMLElement} */ (el.firstElementChild), {
        notebook: true,
        signal: life.signal,
        get: (name) => model.get(name),
        set(name, value) {
          model.set(name, value);
          model.save_changes();
        },
        watch(name, listener) {
          const changed = () => listener(model.get(name));
          model.on(`change:${name}`, changed);
          life.signal.addEventListener("abort", () => model.off(`change:${name}`, changed));
        },
      });
      return () => life.abort();
    },
  };
}
