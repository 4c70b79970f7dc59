// Starts widgets in Jupyter, through anywidget.

import { mounter } from "./mount.js";

/**
 * A notebook takes letters and arrows as commands ("x" cuts the cell), and takes back the focus.
 * Leave it only Escape, Shift+Enter and keys with Ctrl or Command.
 * @param {HTMLElement} el @param {AbortSignal} signal
 */
function keepKeys(el, signal) {
  /** @param {KeyboardEvent} event */
  const isOurs = ({ key, ctrlKey, metaKey, shiftKey }) =>
    !(key === "Escape" || ctrlKey || metaKey || (shiftKey && key === "Enter"));
  /** Jupyter looks for the attribute on the focused element itself. @param {KeyboardEvent} event */
  const claimKey = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (el.contains(target)) target.toggleAttribute("data-lm-suppress-shortcuts", isOurs(event));
  };
  addEventListener("keydown", claimKey, { capture: true, signal });
  el.addEventListener("keydown", (event) => isOurs(event) && event.stopPropagation());
}

/**
 * The module of the one unseen widget that carries the front end. The others borrow its `render`.
 * In marimo, every widget has this module as its own.
 * @param {Parameters<typeof mounter>} args the entry's widgets, its messages and blank pictures
 */
export function startNotebook(...args) {
  const mount = mounter(...args);

  /** @param {{model: any, el: HTMLElement, signal: AbortSignal}} view */
  function render({ model, el, signal }) {
    el.innerHTML = model.get("_markup");
    keepKeys(el, signal);
    mount(/** @type {HTMLElement} */ (el.firstElementChild), {
      notebook: true,
      signal,
      get: (name) => model.get(name),
      set(name, value) {
        model.set(name, value);
        model.save_changes();
      },
      watch(name, listener) {
        const changed = () => listener(model.get(name));
        model.on(`change:${name}`, changed);
        signal.addEventListener("abort", () => model.off(`change:${name}`, changed));
      },
    });
  }

  return { initialize: () => ({ render }), render };
}
