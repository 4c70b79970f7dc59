// The teacher's desk: set work, mark it, keep the term. docs/desk.md says how it is made.

import { element, part, setAttribute } from "../core/dom.js";
import { say, useMessages } from "../core/messages.js";
import { useBlanks } from "../picture/paint.js";
import { Catalogue, scriptReader, unpacked } from "./catalogue.js";
import { Gradebook } from "./gradebook.js";
import { useVocabulary } from "./headings.js";
import { SavedTerm } from "./saved-term.js";
import { reportSection } from "./view/class-report.js";
import { markWork } from "./view/mark-work.js";
import { setWork } from "./view/set-work.js";
import { termTable } from "./view/term-table.js";

/** @param {string} setup packed by ttt/classroom/desk/build.py */
export function start(setup) {
  const { catalogue, messages, keys, blanks, vocabulary, styles } = unpacked(setup);
  useMessages(catalogue.language, messages);
  useBlanks(blanks);
  useVocabulary(vocabulary);
  document.head.append(element("style", {}, styles));

  const saved = new SavedTerm();
  const desk = {
    catalogue: new Catalogue(catalogue, scriptReader()),
    saved,
    gradebook: new Gradebook(saved.term),
  };
  saved.watch(() => {
    desk.gradebook = new Gradebook(saved.term);
  });

  const root = part(document, "#desk");
  const report = reportSection(desk, keys);
  const sections = [setWork(desk), markWork(desk, root, report.turnTo), termTable(desk)];
  const links = sections.map((one) =>
    element("a", { href: `#${one.id}` }, part(one, "h2").textContent ?? ""),
  );
  root.replaceChildren(
    storageWarning(saved),
    element("nav", { "aria-label": say("desk.sections") }, ...links),
    ...sections,
    report.element,
  );
  Object.assign(root.dataset, { widget: "desk", live: "" });
  sections.find(({ id }) => location.hash === `#${id}`)?.scrollIntoView();
}

/** @param {SavedTerm} saved */
function storageWarning(saved) {
  const warning = element("p", { class: "ttt-feedback desk-warning", role: "alert" });
  saved.watch(() => {
    const unreadable = saved.wasUnreadable ? say("desk.storage_damaged") : "";
    const text = saved.isSaved ? unreadable : say("desk.storage_failed");
    if (warning.textContent !== text) warning.textContent = text;
    setAttribute(warning, "data-tone", text && "bad");
  });
  addEventListener("beforeunload", (event) => {
    if (!saved.isSaved && saved.term.columns.length) event.preventDefault();
  });
  return warning;
}
