// The teacher's desk: set work, mark it, keep the term. docs/desk.md says how it is used.

import { element, part } from "../core/dom.js";
import { addFormulas } from "../core/formulas.js";
import { say, useMessages } from "../core/messages.js";
import { useVocabulary } from "../gradebook/lists/headings.js";
import { useBlanks } from "../picture/paint.js";
import { Catalogue, scriptReader, unpacked } from "./catalogue.js";
import { Classes } from "./classes.js";
import { classBar, storageWarning } from "./view/class-bar.js";
import { reportSection } from "./view/class-report.js";
import { markWork } from "./view/mark-work.js";
import { setWork } from "./view/set-work.js";
import { termSection } from "./view/term.js";

/** @param {string} setup packed by ttt/assign/desk/build.py */
export async function start(setup) {
  const {
    catalogue: index,
    messages,
    keys,
    formulas,
    blanks,
    vocabulary,
    styles,
  } = unpacked(setup);
  useMessages(index.language, messages);
  addFormulas(formulas);
  useBlanks(blanks);
  useVocabulary(vocabulary);
  document.head.append(element("style", {}, styles));

  const catalogue = new Catalogue(index, scriptReader());
  const desk = { catalogue, classes: new Classes(catalogue), finished: async () => {} };

  const root = part(document, "#desk");
  const report = reportSection(desk, keys);
  const sections = [setWork(desk), markWork(desk, root, report.turnTo), termSection(desk)];
  const links = sections.map((one) =>
    element("a", { href: `#${one.id}` }, part(one, "h2").textContent ?? ""),
  );
  root.replaceChildren(
    storageWarning(desk),
    element("nav", { "aria-label": say("desk.sections") }, ...links),
    classBar(desk, [...sections, report.element]),
    ...sections,
    report.element,
  );
  const controls = [...root.querySelectorAll("button, input, select, textarea")];
  for (const one of controls) one.toggleAttribute("disabled", true);
  await desk.classes.loaded;
  for (const one of controls) one.toggleAttribute("disabled", false);
  Object.assign(root.dataset, { widget: "desk", live: "" });
  sections.find(({ id }) => location.hash === `#${id}`)?.scrollIntoView();
}
