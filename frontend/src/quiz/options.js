// The options of a multiple-choice exercise.

import { button, element, fromMarkup, setAttribute } from "../core/dom.js";
import { withFormulas } from "../core/formulas.js";

/** @import { Task } from "./marking.js" */

export class Options {
  element = element("div", { class: "ttt-options" });

  /** @param {Task} task @param {(token: string) => void} onPick */
  constructor({ options, tokens }, onPick) {
    options.forEach(({ text, picture }, index) => {
      const option = button("choose", "", () => onPick(tokens[index]));
      option.append(element("span", {}, ...withFormulas(text)));
      // A screen reader cannot enter a formula that is inside a button, so it hears the TeX.
      for (const formula of option.querySelectorAll("[data-formula]")) {
        formula.setAttribute("role", "img");
        formula.setAttribute("aria-label", formula.getAttribute("data-formula") ?? "");
      }
      option.dataset.option = tokens[index];
      if (picture) option.prepend(fromMarkup(picture));
      this.element.append(option);
    });
    const areSmall = options.every(({ text, picture }) => picture || text.length < 12);
    this.element.classList.toggle("ttt-small-options", areSmall);
    const areShort = options.every(({ text }) => text.length < 36);
    this.element.classList.toggle("ttt-short-options", areShort);
    this.element.hidden = !options.length;
  }

  /** @param {Record<string, string>} tones by token @param {boolean} areToggles */
  show(tones, areToggles) {
    for (const option of this.element.children) {
      const tone = tones[option.getAttribute("data-option") ?? ""];
      setAttribute(option, "data-tone", tone);
      if (areToggles) option.setAttribute("aria-pressed", String(Boolean(tone)));
    }
  }

  focus() {
    this.element.querySelector("button")?.focus({ preventScroll: true });
  }
}
