// A grid that shows one convention of crosswords. Python has drawn and judged every state of it.
// The reader chooses a state with tabs, or with switches that each flip one bit of its number.

import { button, controlRow, element, fromMarkup, part } from "../core/dom.js";
import { say } from "../core/messages.js";

/** @typedef {{picture: string, facts: [tone: string, text: string][]}} GridState */
/** @typedef {{name: string, on: boolean, left: number, top: number, width: number}} Switch */

/**
 * @param {HTMLElement} root
 * @param {{states?: GridState[], options?: string[], switches?: Switch[]}} props
 */
export function mountGridDemo(root, { states = [], options = [], switches = [] }) {
  let current = 0;

  /** @param {number} state */
  function show(state) {
    current = state;
    const { picture, facts } = states[state];
    part(root, ".ttt-grid").replaceWith(fromMarkup(picture));
    const items = facts.map(([tone, text]) => element("li", { "data-tone": tone }, text));
    part(root, ".ttt-facts").replaceChildren(...items);
    markPressed();
  }

  function markPressed() {
    for (const [at, tab] of tabs.entries()) tab.setAttribute("aria-pressed", `${at === current}`);
    for (const [bit, toggle] of toggles.entries()) {
      toggle.setAttribute("aria-pressed", `${switches[bit].on !== Boolean((current >> bit) & 1)}`);
    }
  }

  const tabs = options.map((label, at) => button("show", label, () => show(at)));
  const toggles = switches.map(({ name, left, top, width }, bit) => {
    const toggle = button("switch", "", () => show(current ^ (1 << bit)));
    toggle.setAttribute("aria-label", say("grid_demo.switch", { cell: name }));
    toggle.style.cssText = `left:${100 * left}%;top:${100 * top}%;width:${100 * width}%`;
    return toggle;
  });
  if (tabs.length) part(root, ".ttt-stage").before(controlRow(...tabs));
  part(root, ".ttt-sheet").append(...toggles);
  markPressed();
}
