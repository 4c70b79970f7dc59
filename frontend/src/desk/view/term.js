// The term's section: the table, its columns, and the class's files.

import { count } from "../../core/arrays.js";
import { button, controlRow, element } from "../../core/dom.js";
import { download } from "../../core/download.js";
import { InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";
import { readText } from "../../gradebook/inbox/files.js";
import { importColumns } from "../../gradebook/lists/headings.js";
import { gradebookCsv } from "../../gradebook/output/export.js";
import { PUT_AWAY } from "../classes.js";
import { fileName } from "../file-names.js";
import { columnSettings } from "./columns.js";
import { field, fileButton, primaryButton, quiet, Status, section } from "./parts.js";
import { replaced } from "./replaced.js";
import { termTable } from "./term-table.js";

/** @import { Gradebook } from "../../gradebook/table.js" */
/** @import { Desk } from "./parts.js" */

/** @param {Desk} desk */
export function termSection(desk) {
  const { classes } = desk;
  const status = new Status(classes);
  const { importing, imported } = importChoice(desk);
  /**
   * A file's name. It has the time to the second, so that no two files share a name.
   * @param {string} ending
   */
  const named = (ending) => {
    const now = new Date().toLocaleString("sv").replaceAll(":", "");
    return fileName(`${classes.nameOf(classes.slot)} ${now}`, ending);
  };

  const saveGradebook = async () => {
    await desk.finished();
    const { book } = classes;
    if (!book.shown.length) throw new InputError(say("desk.term_empty"));
    download(named(".csv"), gradebookCsv(book, imported()), "text/csv");
    const n =
      book.questions.length + count(book.former, ({ id }) => book.said.get("same", id) !== "");
    return `${say("desk.gradebook_saved")} ${n ? say("desk.unsettled", { n }) : ""}`;
  };
  const saveBackup = async () => {
    await desk.finished();
    download(named(".class.json"), `${JSON.stringify(classes.book.file)}\n`, "application/json");
    return say("desk.backup_saved");
  };
  const takeBackups = (/** @type {File[]} */ files) =>
    status.after(async () => {
      await desk.finished();
      return restore(await Promise.all(files.map(readText)), desk);
    });
  const putAway = () => {
    const [{ slot }, name] = [classes, classes.nameOf(classes.slot)];
    const bringBack = classes.set(PUT_AWAY, true);
    return {
      text: say("desk.class_put_away", { name }),
      undo: () => [bringBack(), classes.open(slot)],
    };
  };

  return section(
    "term",
    say("desk.term"),
    termTable(desk),
    columnSettings(desk, status),
    importing,
    controlRow(
      primaryButton("save-gradebook", say("desk.save_gradebook"), () =>
        status.after(saveGradebook),
      ),
      button("save-backup", say("desk.save_backup"), () => status.after(saveBackup)),
      fileButton("restore", say("desk.restore"), takeBackups, {
        name: "backup",
        accept: ".json",
        multiple: "",
      }),
      button("put-away", say("desk.put_away"), () => status.after(putAway)),
    ),
    status.element,
    replaced(desk),
    quiet(say("desk.where_kept")),
  );
}

/** Add each backup to its class, and say so. @param {string[]} texts @param {Desk} desk */
export function restore(texts, { classes }) {
  const done = texts
    .map((text) => classes.read(text))
    .map((file) => ({
      undo: classes.restore(file),
      name: classes.nameOf(classes.slot),
    }));
  const names = [...new Set(done.map(({ name }) => name))].join(", ");
  const undo = () => {
    for (const one of done.reverse()) one.undo();
  };
  return { text: say("desk.restored", { names }), undo };
}

/**
 * The choice of columns for Canvas or Moodle. An import overwrites every mark that it holds, so by
 * default it has only the columns that have changed.
 * @param {Desk} desk
 */
function importChoice({ classes }) {
  const list = element("select", { name: "imported" });
  const importing = field(say("desk.imported"), list);
  /**
   * Every class as this page first found it, since marking may change one that is not open.
   * @type {Map<number, Gradebook>}
   */
  const found = new Map();
  classes.watch(() => {
    for (const slot of classes.slots) if (!found.has(slot)) found.set(slot, classes.bookAt(slot));
    const { book } = classes;
    const all = [
      ["", say("desk.changed_columns")],
      ["all", say("desk.all_columns")],
      ...book.shown.map(({ id, title }) => [id, title]),
    ];
    list.replaceChildren(
      ...all.map(([id, title]) => new Option(title, id, false, id === list.value)),
    );
    importing.hidden = !importColumns(book.list.header) || book.shown.length < 2;
  });
  const imported = () => {
    const [{ book }, before] = [classes, found.get(classes.slot)];
    if (list.value) return book.shown.filter(({ id }) => [id, "all"].includes(list.value));
    const changed = book.shown.filter((column) => {
      const old = before?.columns.find(({ id }) => id === column.id) ?? column;
      return book.learners.some(
        (one) => book.cell(column, one).points(column) !== before?.cell(old, one).points(old),
      );
    });
    return changed.length ? changed : book.shown.slice(-1);
  };
  return { importing, imported };
}
