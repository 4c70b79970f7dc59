// A field in which to type a place's name. The Tab key skips it. Typing on the board moves the
// focus into it, and a screen reader lists it among the page's fields.

import { element, setAttribute } from "../core/dom.js";
import { latin } from "../core/latin.js";
import { say } from "../core/messages.js";

export class PlaceField {
  input = element("input", {
    name: "move",
    tabindex: "-1",
    maxlength: "8",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  element = element("div", { class: "ttt-typing" });
  #error = element("p", { role: "alert" });
  /**
   * The place that had the focus, if the typing began on the board.
   * @type {SVGElement | undefined}
   */
  #origin;

  /**
   * @param {string[]} places
   * @param {object} handlers
   * @param {(place: string) => void} handlers.onPick
   * @param {(place: string) => void} handlers.onPoint gets "" while the text names no place
   */
  constructor(places, { onPick, onPoint }) {
    const { input } = this;
    const range = { first: places[0], last: places[places.length - 1] };
    const label = say(/\d/.test(range.first) ? "picture.type_cell" : "picture.type_block", range);
    this.element.append(element("label", {}, label, input));
    const typed = () => places.find((name) => name === latin(input.value).replace(/[\s-]/g, ""));

    input.addEventListener("input", () => {
      this.#showError("");
      onPoint(typed() ?? "");
    });
    input.addEventListener("blur", () => {
      if (input.value) onPoint("");
      [input.value, this.#origin] = ["", undefined];
      this.#showError("");
    });
    input.addEventListener("keydown", (event) => {
      const origin = this.#origin;
      if (event.key === "Escape" || (origin && event.key.startsWith("Arrow"))) {
        event.preventDefault();
        if (origin) origin.focus();
        else this.#clear(onPoint);
        // An arrow key ends the typing, and is passed on so that it also moves along the board.
        origin?.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, bubbles: true }));
        return;
      }
      if (event.key !== "Enter" || event.shiftKey || !input.value.trim()) return;
      event.preventDefault();
      const place = typed();
      if (!place) {
        input.select();
        return this.#showError(say("picture.no_place", { place: input.value.trim() }));
      }
      input.value = "";
      origin?.focus({ preventScroll: true });
      onPick(place);
    });
  }

  /**
   * Take the focus during a `keydown` on the board, so that its letter lands in this field. The
   * focus goes back to `origin` when the typing ends.
   * @param {SVGElement} origin
   */
  takeOver(origin) {
    this.input.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
    this.#origin = origin;
  }

  /** @param {(place: string) => void} onPoint */
  #clear(onPoint) {
    this.input.value = "";
    this.#showError("");
    onPoint("");
  }

  /** @param {string} text */
  #showError(text) {
    setAttribute(this.input, "aria-invalid", text && "true");
    this.#error.textContent = text;
    if (text) this.element.append(this.#error);
    else this.#error.remove();
  }
}
