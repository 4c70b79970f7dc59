// Fields for typed answers. An exercise uses one of them in the same way as it uses `Options`.

import { button, controlRow, element, enable, setAttribute } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { writtenAnswer } from "../learner/progress.js";
import { numberToken, OTHER_NUMBER } from "./marking.js";

/** @import { Task } from "./marking.js" */

const MAX_WRITTEN_LENGTH = 10_000;

export class NumberField {
  #input = element("input", { inputmode: "numeric", autocomplete: "off", enterkeyhint: "done" });
  #problem = new Feedback();
  #check;
  element;

  /** @param {Task} task @param {(token: string) => void} onPick @param {() => void} onEdit */
  constructor(task, onPick, onEdit) {
    const check = () => {
      const token = numberToken(task, this.#input.value);
      this.#problem.show(token ? "" : say("typed.not_a_number"));
      if (token) onPick(token);
    };
    this.#check = button("answer", say("exercise.check"), check);
    this.#check.className = "ttt-primary";
    this.#input.addEventListener("keydown", ({ key }) => key === "Enter" && this.#check.click());
    this.#input.addEventListener("input", () => {
      this.#problem.show("");
      onEdit();
    });
    const row = controlRow(element("label", {}, say("typed.number"), this.#input), this.#check);
    this.element = element("div", { class: "ttt-typed" }, row, this.#problem.element);
  }

  /** @param {Record<string, string>} tones by token */
  show(tones) {
    const [[token, tone] = []] = Object.entries(tones);
    const isOver = tone === "good";
    if (isOver && token !== OTHER_NUMBER) this.#input.value = token ?? "";
    else if (this.#input.readOnly) this.#input.value = "";
    this.#input.readOnly = isOver;
    enable(this.#check, !isOver);
    setAttribute(this.#input, "data-tone", tone);
  }

  focus() {
    this.#input.focus({ preventScroll: true });
    this.#input.select();
  }
}

export class WrittenField {
  #input = element("textarea", { rows: "4", maxlength: `${MAX_WRITTEN_LENGTH}` });
  #problem = new Feedback();
  #saved;
  /** The text that was last stored or loaded. It tells our own changes from another tab's. */
  #kept = "";
  element;

  /** @param {Task} task @param {() => void} onCompare */
  constructor({ id }, onCompare) {
    this.#saved = writtenAnswer(id);
    this.#input.addEventListener("input", () => {
      this.#kept = this.#input.value;
      this.#saved.write({ text: this.#kept });
      const isFull = this.#kept.length >= MAX_WRITTEN_LENGTH;
      this.#problem.show(isFull ? say("typed.full", { limit: MAX_WRITTEN_LENGTH }) : "");
    });
    const compare = button("compare", say("typed.compare"), () => {
      if (this.#input.value.trim()) return onCompare();
      this.#problem.show(say("typed.write_first"));
      this.focus();
    });
    compare.className = "ttt-primary";
    this.element = element(
      "div",
      { class: "ttt-typed" },
      element("label", {}, say("typed.written"), this.#input),
      element("p", { class: "ttt-quiet" }, say("typed.unmarked")),
      controlRow(compare),
      this.#problem.element,
    );
  }

  /** Take up the stored text, which another tab may have changed. */
  show() {
    const text = this.#saved.read()?.text ?? "";
    if (text !== this.#kept) this.#input.value = this.#kept = text;
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }
}
