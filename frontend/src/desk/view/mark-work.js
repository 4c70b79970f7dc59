// Taking in the class chat and files.

import { last, sum } from "../../core/arrays.js";
import { button, controlRow, element, setAttribute } from "../../core/dom.js";
import { InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";
import { isClassFile, MAX_MEGABYTES, readFiles } from "../../gradebook/inbox/files.js";
import { readAssignment } from "../assignment.js";
import { addAssignment, fileHandIns, findAssignment, markTexts } from "../hand-ins.js";
import { classList } from "./class-list.js";
import {
  field,
  fileButton,
  focusOn,
  paged,
  primaryButton,
  quiet,
  Status,
  section,
  textBox,
} from "./parts.js";
import { settling } from "./settling.js";
import { restore } from "./term.js";

/** @import { Text } from "../hand-ins.js" */
/** @import { Desk, News } from "./parts.js" */

const PROBLEMS_SHOWN = 20;
const ASSIGNMENT_FILE = /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"id"/;

/** @param {Desk} desk @param {HTMLElement} dropArea @param {(id: string) => void} onMarked */
export function markWork(desk, dropArea, onMarked) {
  const { classes } = desk;
  const [chat, list] = [textBox("hand-ins", say("desk.chat_hint")), classList(desk)];
  /** @type {Promise<unknown>} */
  let marking = classes.loaded;
  const status = new Status(classes);
  const problems = element("div", { class: "desk-problems" });
  const pasted = () => (chat.value.trim() ? [{ source: say("desk.chat"), text: chat.value }] : []);

  /**
   * @param {Text[]} texts
   * @param {string[]} unread why some files were not read
   * @returns {Promise<string>}
   */
  async function mark(texts, unread) {
    const { slot } = classes;
    status.show(say("desk.marking"));
    const batch = await markTexts(texts, (id) => findAssignment(id, desk), desk.catalogue);
    const filed = fileHandIns(batch, slot, desk);
    const hasForeign = [...batch.assignments.values()].includes(undefined);
    showProblems(problems, [...unread, ...batch.problems], hasForeign);
    const own = filed.find((one) => one.slot === slot)?.handIns ?? [];
    if (own.length) onMarked(last([...new Set(own.map(({ column }) => column))]) ?? "");
    const late = classes.book.removed.filter(({ id }) => own.some(({ column }) => column === id));
    for (const { id, title } of late) {
      const offer = element(
        "div",
        { class: "ttt-controls desk-offer" },
        say("desk.late_for_removed", { title }),
      );
      offer.append(
        button("bring-back", say("desk.bring_back"), () => {
          classes.set(["removed", id], null, { slot });
          offer.remove();
          focusOn(status.element);
        }),
      );
      problems.prepend(offer);
    }
    const n = batch.handIns.length;
    const known = n - sum(filed.map(({ added }) => added.length));
    const elsewhere = filed
      .filter((one) => one.slot !== slot)
      .map((one) =>
        say("desk.elsewhere", {
          name: classes.nameOf(one.slot),
          names: [...new Set(one.handIns.map(({ name }) => name))]
            .slice(0, PROBLEMS_SHOWN)
            .join("; "),
        }),
      );
    const news = [
      say("grade.marked", { n }),
      known ? say("desk.known", { n: known }) : "",
      ...elsewhere,
    ];
    return n ? news.filter(Boolean).join(" ") : "";
  }

  const markPasted = async () => {
    if (!chat.value.trim()) throw new InputError(say("desk.paste_first"));
    if (chat.value.length > MAX_MEGABYTES * 1e6) throw new InputError(say("desk.chat_large"));
    return (await mark(pasted(), [])) || refuse();
  };
  /** @param {File[]} files @returns {Promise<News>} */
  const takeFiles = async (files) => {
    const { texts, news, unread, undos } = await sortFiles(files, desk);
    // The chat may hold the codes that were waiting for one of these assignments.
    const waiting = news.length > undos.length ? pasted() : [];
    const text = [...news, await mark([...waiting, ...texts], unread)].join(" ").trim() || refuse();
    const undo = () => {
      for (const one of undos.reverse()) one();
    };
    return undos.length ? { text, undo } : text;
  };
  desk.finished = async () => {
    await marking;
    list.apply();
  };
  /** @param {() => Promise<News>} action */
  const run = (action) => {
    const next = desk.finished().then(() => status.after(action));
    marking = Promise.allSettled([next]);
    return next;
  };
  const take = (/** @type {File[]} */ files) => run(() => takeFiles(files));
  acceptDrops(dropArea, take);
  let { slot } = classes;
  classes.watch(() => {
    if (slot === classes.slot) return;
    slot = classes.slot;
    status.show("");
    problems.replaceChildren();
  });

  return section(
    "mark-work",
    say("desk.mark_work"),
    element(
      "div",
      { class: "desk-columns" },
      element("div", {}, field(say("desk.chat"), chat), quiet(say("desk.drop_hint"))),
      list.element,
    ),
    controlRow(
      primaryButton("mark", say("desk.mark"), () => run(markPasted)),
      fileButton("add-files", say("desk.add_files"), take, { name: "files", multiple: "" }),
    ),
    status.element,
    list.status.element,
    problems,
    settling(desk),
  );
}

/** @returns {never} */
function refuse() {
  throw new InputError(say("desk.nothing_marked"));
}

/**
 * Add the assignments and backups among the files, and give the texts of the others for marking.
 * @param {File[]} files
 * @param {Desk} desk
 */
async function sortFiles(files, desk) {
  /** @type {{texts: Text[], news: string[], unread: string[], undos: (() => void)[]}} */
  const sorted = { texts: [], news: [], unread: [], undos: [] };
  for (const file of files) {
    for (const read of await readFiles(file)) {
      try {
        if ("problem" in read) throw new InputError(read.problem);
        if (isClassFile(read.text) || /\.class\.json$/i.test(read.source)) {
          const { text, undo } = restore([read.text], desk);
          sorted.news.push(text);
          sorted.undos.push(undo);
        } else if (ASSIGNMENT_FILE.test(read.text) || /assignment[^/]*\.json$/i.test(read.source)) {
          const assignment = readAssignment(read.text);
          if (!addAssignment(assignment, desk).length)
            throw new InputError(say("desk.nothing_to_mark"));
          sorted.news.push(say("desk.assignment_added", { title: assignment.title }));
        } else {
          sorted.texts.push(read);
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        sorted.unread.push(`${read.source}: ${error.message}`);
      }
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

/**
 * @param {HTMLElement} area is lit while files are over the page
 * @param {(files: File[]) => void} take
 */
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
