// The bar at the top of a chapter that shows which step the reader is on.

import { setAttribute } from "../../core/dom.js";

/** A step is the current one from when its top passes this share of the window's height. */
const READING_LINE = 0.4;

/**
 * @param {(anchor: string) => void} onStep hears of each further step that the reader scrolls to
 */
export function connectOutline(onStep) {
  const outline = /** @type {HTMLDetailsElement | null} */ (
    document.querySelector(".outline details")
  );
  if (!outline) return;
  const summary = /** @type {HTMLElement} */ (outline.firstElementChild);
  const [label, track] = summary.children;
  const links = [...outline.querySelectorAll("a")];
  const anchors = links.map((link) => link.dataset.step ?? "");
  const sections = anchors.map((anchor) => document.getElementById(anchor));
  let [current, furthest] = [-1, 0];

  function follow() {
    const line = innerHeight * READING_LINE;
    const tops = sections.map((section) => section?.getBoundingClientRect().top ?? 0);
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 2;
    const passed = isAtEnd ? tops.length : tops.filter((top) => top < line).length;
    const step = scrollY > 0 ? Math.max(passed - 1, 0) : 0;
    if (step === current) return;
    const isArriving = current < 0;
    current = step;
    // The menu and the way home are at the top, so going there is not a step back.
    if (!isArriving && step > furthest) onStep(anchors[step]);
    furthest = Math.max(furthest, step);
    label.textContent = `${step + 1}/${links.length} · ${links[step].textContent}`;
    links.forEach((link, at) => {
      setAttribute(link, "aria-current", at === step && "step");
      track.children[at].classList.toggle("passed", at <= step);
    });
  }

  addEventListener("scroll", follow, { passive: true });
  follow();
  document.addEventListener("click", ({ target }) => {
    if (!summary.contains(/** @type {Node} */ (target))) outline.open = false;
  });
  outline.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    outline.open = false;
    summary.focus();
  });
}
