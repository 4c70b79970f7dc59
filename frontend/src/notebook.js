// Starts widgets in Jupyter, through anywidget.

import { element, part } from "./core/dom.js";
import { Feedback } from "./core/feedback.js";
import { say } from "./core/messages.js";
import { mounter } from "./mount.js";

const PATIENCE_MS = 1500;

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
 * Some boards need Python to answer each move. No notebook tells a widget that its kernel has been
 * shut down or replaced, so such a board calls out at each move and listens for the echo.
 * @param {any} model @param {HTMLElement} root @param {AbortSignal} signal
 * @returns {() => void} a function that calls out
 */
function warnOfSilence(model, root, signal) {
  const warning = new Feedback();
  warning.element.setAttribute("role", "alert");
  const warn = () => {
    part(root, ".ttt-game-state").after(warning.element);
    warning.show(say("widget.no_python"), "bad");
  };
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = 0;
    warning.element.remove();
  };
  model.on("msg:custom", heard);
  signal.addEventListener("abort", () => model.off("msg:custom", heard));
  return () => {
    timer ||= window.setTimeout(warn, PATIENCE_MS);
    try {
      model.send({});
    } catch {
      // Jupyter refuses to send to a kernel that was shut down, and the warning will say so.
    }
  };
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
    // When its editor is reloaded, marimo can lose the style sheet that it gave to a shadow root.
    if (model.get("_css")) el.append(element("style", {}, model.get("_css")));
    keepKeys(el, signal);
    const root = /** @type {HTMLElement} */ (el.firstElementChild);
    const callOut = model.get("_needs_python") ? warnOfSilence(model, root, signal) : () => {};
    mount(root, {
      notebook: true,
      signal,
      get: (name) => model.get(name),
      set(name, value) {
        callOut();
        model.set(name, value);
        // Traits that change together, such as a record and its rules, must reach Python together.
        queueMicrotask(() => model.save_changes());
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
