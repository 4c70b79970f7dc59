// The one text field through which letters reach the grid. A phone's keyboard sends no key codes,
// and may rewrite a whole word while it is typed. So the pen reads the field's value and ignores
// keys.

import { element } from "../core/dom.js";

/** @import { Sheet } from "./sheet.js" */

// With nothing in the field, a phone would not report Backspace.
const PADDING = "\u00a0";

export class Pen {
  field = element("input", {
    class: "ttt-pen",
    type: "text",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /**
   * While a phone's keyboard composes a word, each input repeats the whole word. This undoes what
   * the previous input wrote.
   * @type {(() => void) | undefined}
   */
  #takeBack;

  /** @param {Sheet} sheet @param {() => void} onWrite */
  constructor(sheet, onWrite) {
    const { field } = this;
    if (Object.values(sheet.puzzle.answers).every((text) => /^\d+$/.test(text))) {
      field.inputMode = "numeric";
    }
    field.addEventListener("input", (event) => {
      this.#takeBack?.();
      this.#takeBack = sheet.checkpoint();
      if (field.value) sheet.type(field.value);
      else sheet.erase();
      if (!(event instanceof InputEvent && event.isComposing && field.value)) this.commit();
      onWrite();
    });
    for (const type of ["compositionend", "focus"])
      field.addEventListener(type, () => this.commit());
    this.commit();
  }

  /** Keep what has been written, and empty the field for the next letters. */
  commit() {
    this.#takeBack = undefined;
    this.field.value = PADDING;
  }
}
