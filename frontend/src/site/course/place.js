// Which step of this chapter Continue will lead back to.

import { rememberPlace, stoppedAt } from "./standing.js";

/** A control of a widget that the reader has not finished with. */
const UNFINISHED = "[data-widget]:not([data-moved], [data-widget=progress]) button";

/**
 * The place is the step in which the reader last did something. Merely opening a page does not move
 * it. Scrolling moves it on, but never past a step that has something left to do.
 * @param {string} chapter
 * @param {HTMLElement} main
 * @returns {(step: string) => void} call this with each step that the reader scrolls on to
 */
export function followPlace(chapter, main) {
  const links = [...document.querySelectorAll(".outline a[data-step]")];
  const steps = links.map((link) => link.getAttribute("data-step") ?? "");
  const sections = steps.map((step) => document.getElementById(step)?.closest("section"));
  /**
   * The first section may hold all the others, so the last that fits is the one.
   * @param {Node} node
   */
  const stepOf = (node) => sections.map((section) => section?.contains(node)).lastIndexOf(true);
  /** @param {number} at */
  const remember = (at) => rememberPlace(chapter, at > 0 ? steps[at] : "");

  /** @param {Event} event */
  function onAction(event) {
    const target = /** @type {Element} */ (event.target);
    const isPassing = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    if (isPassing || target === main || target.closest("[data-widget=progress]")) return;
    if (event.type === "keydown" || target.closest("[data-widget], button, summary")) {
      remember(stepOf(target));
    }
  }
  for (const type of ["click", "keydown"]) main.addEventListener(type, onAction, { capture: true });
  for (const [at, link] of links.entries()) link.addEventListener("click", () => remember(at));

  return (step) => {
    // The learner's panel may be taller than the screen, and scrolling through it is not reading.
    if (document.querySelector("#learner-panel:not([hidden])")) return;
    const stopped = stoppedAt();
    const from = stopped?.chapter === chapter ? Math.max(steps.indexOf(stopped.step), 0) : 0;
    const unfinished = [...main.querySelectorAll(UNFINISHED)]
      .map(stepOf)
      .filter((at) => at >= from);
    remember(Math.max(from, Math.min(steps.indexOf(step), ...unfinished)));
  };
}
