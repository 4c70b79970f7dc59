// The parts that the learner's panel is made of.

import { button, controlRow, element } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { MAX_NAME_LENGTH, tidyName } from "./learners.js";
import { onProgress } from "./progress.js";

/** @param {...Node} parts */
export const column = (...parts) => element("div", { class: "ttt-learners" }, ...parts);

/**
 * A line of news that is wiped when the learner changes or something is undone, since it may no
 * longer be true.
 * @param {AbortSignal} signal
 */
export function newsLine(signal) {
  const news = new Feedback();
  onProgress((afresh) => afresh && news.show(""), signal);
  return news;
}

/**
 * A field for a name, with its label and the button that accepts it.
 * @param {{name: string, label: string, action: string, accept: string}} words
 * @param {(name: string) => void} onName hears only of a name that is not blank
 */
export function nameForm({ name, label, action, accept }, onName) {
  // A browser that filled it in would offer the last learner's name to the next.
  const field = element("input", { name, autocomplete: "off", maxlength: `${MAX_NAME_LENGTH}` });
  const submit = () => (tidyName(field.value) ? onName(tidyName(field.value)) : field.focus());
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // or this Enter would also press the button that gets the focus
    submit();
  });
  const press = button(action, accept, submit);
  press.className = "ttt-primary";
  return { field, row: controlRow(element("label", {}, label, field), press) };
}
