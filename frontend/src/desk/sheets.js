// A worksheet or a key, cut and pasted from those that Python made for whole chapters.

import { part } from "../core/dom.js";
import { drawn, escaped, filled, parsed } from "./slots.js";

/** @import { Catalogue, Choice } from "./catalogue.js" */

/** @param {Catalogue} catalogue @param {Choice} choice @param {"worksheet" | "key"} kind */
export async function sheetHtml(catalogue, choice, kind) {
  const { exercises } = choice;
  const share = (/** @type {string[]} */ ids) => ids.filter((id) => exercises.includes(id)).length;
  // The sheet with most of the exercises goes round them all, so its blank boards suit them.
  const groups = catalogue.groupsOf(choice).sort((a, b) => share(b.exercises) - share(a.exercises));
  const names = [groups[0].sheets.styles, ...new Set(groups.map(({ sheets }) => sheets.pages))];
  const [styles, ...files] = await Promise.all(names.map((name) => catalogue.load(name)));
  const tasks = await catalogue.partsOf(choice, "tasks");
  const sheets = files.map((file) => parsed(file[`${kind}.html`]));
  const [page] = sheets;
  const all = (/** @type {string} */ selector) =>
    sheets.flatMap((sheet) => /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll(selector)]));

  const [offered, briefs] = [all("[data-task]"), all(".strip > li")];
  const places = exercises.map((id) => offered.findIndex((one) => one.dataset.task === id));
  const questions = places.map((place) => offered[place]);
  questions.forEach((question, at) => {
    part(question, ".number").textContent = `${at + 1}.`;
    question.innerHTML = drawn(question.innerHTML, JSON.parse(tasks[at]));
  });
  if (kind === "worksheet") {
    const notes = all("[data-note]").filter((note) => share(note.dataset.for?.split(" ") ?? []));
    placeNotes(page, notes, catalogue.index.reminders);
    pairUp(page, questions);
  } else {
    // A puzzle's topic is the theme that it was chosen by.
    for (const [at, topic] of (await catalogue.partsOf(choice, "topics")).entries()) {
      part(questions[at], ".side > .how").textContent = topic;
    }
    const strip = places.map((place) => briefs[place]);
    strip.forEach((item, at) => {
      item.replaceChildren(`${at + 1}. `, part(item, "b"));
    });
    for (const old of page.querySelectorAll("[data-task]")) old.remove();
    part(page, ".strip").replaceChildren(...strip);
    part(page, "main").append(...questions);
  }
  const html = `<!doctype html>\n${page.documentElement.outerHTML}\n`;
  return filled(html, (name) => (name === "styles" ? styles : escaped(choice.title)));
}

/** The legend, and the rules that the exercises rest on. @param {Document} page @param {HTMLElement[]} notes @param {string[]} order */
function placeNotes(page, notes, order) {
  const named = (/** @type {string} */ name) =>
    notes.find((one) => one.dataset.note === name) ?? [];
  for (const old of page.querySelectorAll("[data-note]")) old.remove();
  page.querySelector(".legend")?.prepend(...["legend"].flatMap(named), " ");
  page.querySelector("[data-notes]")?.append(...order.flatMap(named));
}

/** Two cards to a row, before the last row, which ends in a blank card. @param {Document} page @param {Element[]} cards */
function pairUp(page, cards) {
  const rows = [...page.querySelectorAll(".pair")];
  const blanks = /** @type {Element} */ (rows.pop());
  for (const row of rows) row.remove();
  for (let at = 0; at < cards.length; at += 2) {
    const row = /** @type {Element} */ (blanks.cloneNode());
    row.append(cards[at], cards[at + 1] ?? part(blanks, ":scope > :last-child").cloneNode(true));
    blanks.before(row);
  }
}
