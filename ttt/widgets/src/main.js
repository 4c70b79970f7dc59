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
function bringToLife(root, host) {
  const { widget = "", props } = root.dataset;
  if (!props) return;
  root.removeAttribute("data-props");
  const mount = /** @type {Record<string, Mount>} */ (widgets)[widget];
  mount?.(root, JSON.parse(props), host);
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
      queueMicrotask(() => bringToLife(/** @type {HTMLElement} */ (root), host));
    }
  };
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}

/** The module that anywidget expects. @param {Setup} setup */
export function forNotebook(setup) {
  prepare(setup);
  return {
    /** @param {{model: any, el: HTMLElement}} view */
    render({ model, el }) {
      const life = new AbortController();
      el.innerHTML = model.get("_markup");
      // Without this, JupyterLab takes arrows and letters as notebook commands.
      el.dataset.lmSuppressShortcuts = "true";
      // The notebook also takes the focus back at any key that reaches it. Only Escape should.
      el.addEventListener("keydown", (event) => event.key === "Escape" || event.stopPropagation());
      bringToLife(/** @type {HTMLElement} */ (el.firstElementChild), {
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
