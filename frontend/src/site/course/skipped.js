// A lesson may set the exercises of only a small part of a chapter. The chapter's other steps are
// then folded under their headings, so that the learner does not have to scroll past them.

import { element } from "../../core/dom.js";

/**
 * A chapter's steps, each as its heading and the elements under it. The first heading of all is the
 * chapter's title.
 * @param {Element} chapter
 */
function stepsOf(chapter) {
  const level = chapter.querySelectorAll(":scope > :is(h1, h2, h3)")[1]?.tagName;
  /** @type {Element[][]} */
  const steps = [];
  for (const child of chapter.children) {
    if (child.tagName === level) steps.push([]);
    steps[steps.length - 1]?.push(child);
  }
  return steps;
}

/** @param {Element[]} step @param {string} selector */
const holds = (step, selector) => step.some((one) => one.querySelector(selector));

export function foldSkippedSteps() {
  for (const chapter of document.querySelectorAll(".lesson-part")) {
    const steps = stepsOf(chapter);
    const set = steps.filter((step) => holds(step, "[data-widget=quiz]"));
    const skipped = steps.filter((step) => holds(step, ".lesson-skipped") && !set.includes(step));
    if (!set.length || skipped.length <= set.length) continue;
    for (const [heading, ...text] of skipped) {
      const fold = element("details", { class: "lesson-folded searchable" });
      heading.before(fold);
      fold.append(element("summary", {}, heading), ...text);
    }
  }
}
