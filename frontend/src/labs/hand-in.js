// What a lab adds to a lesson's hand-in card. The teacher hears only the results of checks, so the
// learner is warned of Python that has changed since it was checked.

import { button, controlRow, element, part, setAttribute, setText } from "../core/dom.js";
import { say } from "../core/messages.js";
import { onProgress } from "../learner/progress.js";
import { downloadButton } from "./box.js";

/**
 * @param {{name: string, check: () => Promise<void>, isUnchecked: () => boolean}[]} tasks
 * @param {import("./box.js").Page} page
 */
export function addToHandIn(tasks, { notebook, signal }) {
  const unchecked = () => tasks.filter((task) => task.isUnchecked());
  const words = element("p", { class: "ttt-feedback", role: "status" });
  const checkAll = button("check-all", say("lab_page.check_all"), async () => {
    setText(words, say("lab_page.running"));
    await Promise.all(unchecked().map((task) => task.check()));
    show();
  });
  function show() {
    const names = unchecked().map(({ name }) => name);
    setText(words, names.length ? say("lab_page.unchecked", { names: names.join(", ") }) : "");
    setAttribute(words, "data-tone", names.length > 0 && "bad");
    checkAll.hidden = !names.length;
  }
  // The lesson fills its own card once, as the page is read, and this script runs after that.
  part(document, "#hand-in .ttt-summary").after(
    words,
    controlRow(checkAll, downloadButton(notebook)),
  );
  onProgress(show, signal);
  show();
}
