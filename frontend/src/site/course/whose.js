// The header's button, which says whose work it is and opens the learner's panel.

import { element, part, setText } from "../../core/dom.js";
import { isFirefox } from "../../learner/lasting.js";
import { nameOf } from "../../learner/learners.js";
import { owner } from "../../learner/progress.js";

const opener = () => part(document, "[data-action=learner]");

export function showLearner() {
  const button = opener();
  const { guest = "", label = "" } = button.dataset;
  const name = nameOf(owner()) || guest;
  setText(part(button, "span"), name);
  button.title = label.replace("{name}", () => name);
  button.setAttribute("aria-label", button.title);
}

export function connectLearner() {
  const [button, panel] = [opener(), part(document, "#learner-panel")];
  /** @type {Promise<unknown> | undefined} */
  let fetching;
  // A page that was saved after the panel had been open has a lifeless copy of it.
  panel.querySelector(".ttt")?.remove();

  if (location.protocol === "file:" && isFirefox()) {
    document.head.append(element("script", { src: panel.dataset.script ?? "" }));
  }

  function fetchPanel() {
    fetching ??= new Promise((onload, onerror) => {
      const script = element("script", { src: button.dataset.script ?? "" });
      document.head.append(Object.assign(script, { onload, onerror }));
    }).catch(() => {
      fetching = undefined;
    });
    return fetching;
  }

  const isOpen = () => button.getAttribute("aria-expanded") === "true";
  /** @param {boolean} open */
  async function setOpen(open) {
    button.setAttribute("aria-expanded", String(open));
    if (open) await fetchPanel();
    part(panel, "[data-note=unreachable]").hidden = Boolean(fetching);
    panel.hidden = !isOpen();
    if (isOpen()) panel.querySelector("h2")?.focus({ preventScroll: true });
  }

  button.addEventListener("pointerenter", fetchPanel, { once: true });
  button.addEventListener("click", () => {
    if (isOpen()) button.focus();
    setOpen(!isOpen());
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && isOpen() && button.click());
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      const isInside = [button, panel].some((one) => event.composedPath().includes(one));
      if (isOpen() && !isInside) setOpen(false);
    });
  }
}
