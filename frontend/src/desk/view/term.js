// The term's section: the table, a column for paper, and the class's files.

import { button, controlRow, element } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { addColumn, newColumn } from "../../gradebook/columns.js";
import { gradebookCsv } from "../../gradebook/export.js";
import { PUT_AWAY } from "../classes.js";
import { InputError } from "../errors.js";
import { download, fileName, readText } from "../files.js";
import { importColumns } from "../headings.js";
import { count } from "../lists.js";
import { field, fileButton, fold, primaryButton, quiet, Status, section } from "./parts.js";
import { replaced } from "./replaced.js";
import { termTable } from "./term-table.js";

/** @import { Desk } from "./parts.js" */

const MOST_POINTS = 1000;

/** @param {Desk} desk */
export function termSection(desk) {
  const { classes } = desk;
  const status = new Status();
  const imported = element("select", { name: "imported" });
  const importing = field(say("desk.imported"), imported);
  classes.watch(() => {
    const { shown, list } = classes.book;
    const options = shown.map(
      ({ title, id }) => new Option(title, id, false, id === imported.value),
    );
    imported.replaceChildren(new Option(say("desk.all_columns"), ""), ...options);
    importing.hidden = !importColumns(list.header) || shown.length < 2;
  });
  /** With the second, so that no two files share a name. @param {string} ending */
  const named = (ending) => {
    const now = new Date().toLocaleString("sv").replaceAll(":", "");
    return fileName(`${classes.nameOf(classes.slot)} ${now}`, ending);
  };

  const saveGradebook = async () => {
    await desk.finished();
    const { book } = classes;
    if (!book.shown.length) throw new InputError(say("desk.term_empty"));
    const columns = book.shown.filter(({ id }) => [id, ""].includes(imported.value));
    download(named(".csv"), gradebookCsv(book, columns), "text/csv");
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
    termTable(desk, status),
    fold(say("desk.add_column"), () => [paperForm(desk, status)]),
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
  const done = texts.map((text) => ({
    undo: classes.restore(text),
    name: classes.nameOf(classes.slot),
  }));
  const names = [...new Set(done.map(({ name }) => name))].join(", ");
  const undo = () => {
    for (const one of done.reverse()) one.undo();
  };
  return { text: say("desk.restored", { names }), undo };
}

/** @param {Desk} desk @param {Status} status */
function paperForm({ classes, catalogue }, status) {
  const title = element("input", {
    name: "column",
    maxlength: `${catalogue.index.titleLimit}`,
    autocomplete: "off",
  });
  const points = element("input", {
    name: "out-of",
    inputmode: "numeric",
    size: "4",
    autocomplete: "off",
  });
  const add = () => {
    const [name, outOf] = [title.value.trim(), Number(points.value)];
    if (!name || !Number.isInteger(outOf) || outOf < 1 || outOf > MOST_POINTS) {
      throw new InputError(say("desk.bad_column", { most: MOST_POINTS }));
    }
    classes.change((file, now) =>
      addColumn(file, newColumn("paper", [`paper-${now.toString(36)}`], name, outOf)),
    );
    title.value = "";
    return say("desk.assignment_added", { title: name });
  };
  const row = controlRow(
    field(say("desk.title"), title),
    field(say("desk.highest"), points),
    button("add-column", say("desk.add"), () => status.after(add)),
  );
  points.addEventListener("keydown", ({ key }) => key === "Enter" && status.after(add));
  return row;
}
