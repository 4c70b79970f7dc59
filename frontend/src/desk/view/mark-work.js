// Taking in the class chat, files and the class list.

import { controlRow, element, setAttribute } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { readAssignment } from "../assignment.js";
import { InputError } from "../errors.js";
import { MAX_MEGABYTES, readFiles } from "../files.js";
import { addAssignment, addScores, findAssignment, markTexts } from "../hand-ins.js";
import { sum } from "../lists.js";
import { isBackup } from "../term.js";
import { field, fileButton, paged, primaryButton, quiet, Status, section } from "./parts.js";
import { settling } from "./settling.js";
import { restore } from "./term-table.js";

/** @import { Text } from "../hand-ins.js" */
/** @import { Desk } from "./parts.js" */

const PROBLEMS_SHOWN = 20;
const SKIPPED_SHOWN = 5;
const ASSIGNMENT_FILE = /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"id"/;

/** @param {Desk} desk @param {HTMLElement} dropArea @param {(id: string) => void} onMarked */
export function markWork(desk, dropArea, onMarked) {
  const { catalogue, saved } = desk;
  const chat = textBox("hand-ins", say("desk.chat_hint"));
  const status = new Status();
  const problems = element("div", { class: "desk-problems" });
  const pasted = () => (chat.value.trim() ? [{ source: say("desk.chat"), text: chat.value }] : []);

  /** @param {Text[]} texts @param {string[]} unread why some files were not read */
  async function mark(texts, unread) {
    status.show(say("desk.marking"));
    const batch = await markTexts(texts, (id) => findAssignment(id, catalogue, saved));
    const marked = [...batch.scores].filter(([, scores]) => scores.length);
    const added = saved.change((term) =>
      marked.map(([assignment, scores]) => {
        const column = addAssignment(term, assignment, catalogue, saved);
        onMarked(column.id);
        return addScores(column.scores, scores);
      }),
    );
    showProblems(problems, [...unread, ...batch.problems], batch.hasForeign);
    const n = sum(marked.map(([, scores]) => scores.length));
    const known = n - sum(added);
    return n ? `${say("grade.marked", { n })} ${known ? say("desk.known", { n: known }) : ""}` : "";
  }

  const markPasted = async () => {
    if (!chat.value.trim()) throw new InputError(say("desk.paste_first"));
    if (chat.value.length > MAX_MEGABYTES * 1e6) throw new InputError(say("desk.chat_large"));
    return (await mark(pasted(), [])) || refuse();
  };
  /** @param {File[]} files */
  const takeFiles = async (files) => {
    const { texts, news, unread } = await sortFiles(files, desk);
    // The chat may hold the codes that were waiting for one of these assignments.
    const marked = await mark(news.length ? [...pasted(), ...texts] : texts, unread);
    return [...news, marked].join(" ").trim() || refuse();
  };
  const take = (/** @type {File[]} */ files) => status.after(() => takeFiles(files));
  acceptDrops(dropArea, take);

  return section(
    "mark-work",
    say("desk.mark_work"),
    element(
      "div",
      { class: "desk-columns" },
      element("div", {}, field(say("desk.chat"), chat), quiet(say("desk.drop_hint"))),
      rosterBox(desk),
    ),
    controlRow(
      primaryButton("mark", say("desk.mark"), () => status.after(markPasted)),
      fileButton("add-files", say("desk.add_files"), take, { name: "files", multiple: "" }),
    ),
    status.element,
    problems,
    settling(desk),
  );
}

/** @returns {never} */
function refuse() {
  throw new InputError(say("desk.nothing_marked"));
}

/** Assignments and backups are taken in at once. Any other file may hold codes. @param {File[]} files @param {Desk} desk */
async function sortFiles(files, desk) {
  /** @type {{texts: Text[], news: string[], unread: string[]}} */
  const sorted = { texts: [], news: [], unread: [] };
  for (const file of (await Promise.all(files.map(readFiles))).flat()) {
    try {
      if ("problem" in file) throw new InputError(file.problem);
      const { text } = file;
      if (isBackup(text)) {
        sorted.news.push(restore(text, desk));
      } else if (ASSIGNMENT_FILE.test(text) || /assignment.*\.json$/i.test(file.source)) {
        const assignment = readAssignment(text);
        desk.saved.change((term) => addAssignment(term, assignment, desk.catalogue, desk.saved));
        sorted.news.push(say("desk.assignment_added", { title: assignment.title }));
      } else {
        sorted.texts.push({ source: file.source, text });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      sorted.unread.push(`${file.source}: ${error.message}`);
    }
  }
  return sorted;
}

/** @param {HTMLElement} box @param {string[]} lines @param {boolean} hasForeign */
function showProblems(box, lines, hasForeign) {
  if (!lines.length) return box.replaceChildren();
  const list = element("ul");
  const more = paged(list, lines, (line) => element("li", {}, line), PROBLEMS_SHOWN);
  const heading = element("h3", {}, say("grade.problems", { n: lines.length }));
  box.replaceChildren(heading, list, more, hasForeign ? quiet(say("desk.foreign")) : "");
}

/** The class list, which is kept as it is typed, and how it was read. @param {Desk} desk */
function rosterBox(desk) {
  const box = textBox("roster", say("desk.roster_hint"));
  const account = element("p", { class: "ttt-quiet", role: "status" });
  box.addEventListener("input", () =>
    desk.saved.change((term) => Object.assign(term, { roster: box.value })),
  );
  desk.saved.watch(() => {
    const { roster, rosterProblem, hasClassList } = desk.gradebook;
    if (box.value !== desk.saved.term.roster) box.value = desk.saved.term.roster;
    const skipped = roster.skipped.slice(0, SKIPPED_SHOWN).map((line) => line.slice(0, 60));
    const lines = skipped.join("; ") + (roster.skipped.length > SKIPPED_SHOWN ? "…" : "");
    const read = [
      `${say("report.learners", { n: roster.names.size })}.`,
      lines && say("desk.roster_skipped", { lines }),
    ];
    const text = rosterProblem || (hasClassList ? read.join(" ") : say("desk.roster_optional"));
    if (account.textContent !== text) account.textContent = text;
    setAttribute(box, "aria-invalid", rosterProblem && "true");
  });
  return element("div", {}, field(say("desk.roster"), box), account);
}

/** Long lines are not wrapped, which would take a browser seconds. @param {string} name @param {string} placeholder */
const textBox = (name, placeholder) =>
  element("textarea", { name, placeholder, rows: "6", wrap: "off", spellcheck: "false" });

/** @param {HTMLElement} area is lit while files are over the page @param {(files: File[]) => void} take */
function acceptDrops(area, take) {
  /** @param {string} type @param {boolean} isOver */
  const on = (type, isOver) =>
    addEventListener(type, (event) => {
      const { dataTransfer } = /** @type {DragEvent} */ (event);
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setAttribute(area, "data-dropping", isOver);
      if (type === "drop") take([...dataTransfer.files]);
    });
  on("dragover", true);
  on("dragleave", false);
  on("drop", false);
}
