// The panel under the header's button. A page fetches this script only when the panel is wanted.

import { button, element } from "../core/dom.js";
import { say, useMessages } from "../core/messages.js";
import { learnerPanel } from "../learner/panel.js";
import { chapterFilter } from "../learner/progress.js";

/**
 * What ttt/site/learner.py writes ahead of this script.
 * @type {{language: string, messages: import("../core/messages.js").Catalogue, styles: string}}
 */
const { language, messages, styles } = /** @type {any} */ (window).tttPanel;
const opener = /** @type {HTMLElement} */ (document.querySelector("[data-action=learner]"));

/** The ticks of a chapter's turns are kept by the page, and not by one of its widgets. */
function isInChapter() {
  const isOfWidgets = chapterFilter();
  const turns = `work:turn:${document.querySelector("main")?.dataset.chapter}:`;
  return (
    isOfWidgets && ((/** @type {string} */ name) => isOfWidgets(name) || name.startsWith(turns))
  );
}

useMessages(language, messages);
// The page's own widgets have some of the same rules, and theirs must still come last.
document.head.prepend(element("style", {}, styles));

const title = element("h2", { id: "learner-title", tabindex: "-1" }, say("learner.who"));
const close = button("close", "×", () => opener.click());
close.setAttribute("aria-label", say("learner.close"));
const card = element(
  "div",
  { class: "ttt", "data-widget": "learner-panel", "data-live": "" },
  element("div", { class: "ttt-panel-title" }, title, close),
  learnerPanel({ home: title, isInChapter: isInChapter() }, new AbortController().signal),
);
document.getElementById("learner-panel")?.prepend(card);
