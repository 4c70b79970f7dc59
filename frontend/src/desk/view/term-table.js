// The term: its table, in which marks from paper are typed, and its files.

import { button, controlRow, element, setAttribute } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { InputError } from "../errors.js";
import { download, fileName, readText, today } from "../files.js";
import { sum } from "../lists.js";
import { backupText, emptyTerm, readBackup } from "../term.js";
import {
  fileButton,
  focusOn,
  paged,
  primaryButton,
  quiet,
  Status,
  section,
  table,
  tableRow,
} from "./parts.js";

/** @import { Column } from "../term.js" */
/** @import { Desk } from "./parts.js" */

const ROWS_SHOWN = 100;

/** @param {Desk} desk */
export function termTable(desk) {
  const { saved } = desk;
  const status = new Status();
  const box = element("div", { class: "desk-stack" });
  saved.watch((source) => source === box || box.replaceChildren(...drawn(desk, box, status)));

  const saveGradebook = () => {
    if (!saved.term.columns.length) throw new InputError(say("desk.term_empty"));
    download(fileName(`gradebook ${today()}`, ".csv"), desk.gradebook.csv(), "text/csv");
    const n = sum(desk.gradebook.results.map(({ strays }) => strays.length));
    return `${say("desk.gradebook_saved")} ${n ? say("desk.unsettled", { n }) : ""}`;
  };
  const saveBackup = () => {
    const assignments = saved.term.columns.flatMap((column) => saved.assignmentOf(column) ?? []);
    download(
      fileName(`term ${today()}`, ".json"),
      backupText(saved.term, assignments),
      "application/json",
    );
    return say("desk.backup_saved");
  };
  const startAgain = () => {
    if (!confirm(say("desk.confirm_new"))) return "";
    saved.change((term) => Object.assign(term, emptyTerm()));
    return say("desk.term_started");
  };
  const takeBackup = (/** @type {File[]} */ [file]) =>
    status.after(async () => restore(await readText(file), desk));

  return section(
    "term",
    say("desk.term"),
    box,
    controlRow(
      primaryButton("save-gradebook", say("desk.save_gradebook"), () =>
        status.after(saveGradebook),
      ),
      button("save-backup", say("desk.save_backup"), () => status.after(saveBackup)),
      fileButton("restore", say("desk.restore"), takeBackup, { name: "backup", accept: ".json" }),
      button("new-term", say("desk.new_term"), () => status.after(startAgain)),
    ),
    status.element,
    quiet(say("desk.where_kept")),
  );
}

/** Put a backup's term in place of this one, and say so. @param {string} text @param {Desk} desk */
export function restore(text, { saved }) {
  const { term, assignments } = readBackup(text);
  const isEmpty = !saved.term.columns.length && !saved.term.roster;
  if (!isEmpty && !confirm(say("desk.confirm_restore"))) return "";
  for (const assignment of assignments) saved.hold(assignment);
  saved.change((old) => Object.assign(old, term));
  return say("desk.restored");
}

/** @param {Desk} desk @param {HTMLElement} box @param {Status} status */
function drawn(desk, box, status) {
  const { gradebook } = desk;
  if (!gradebook.results.length) return [element("p", {}, say("desk.term_empty"))];
  const { titles, results, outOf } = gradebook;
  /** @param {string} title @param {number} all */
  const heading = (title, all) =>
    element("span", {}, title, " ", element("small", {}, say("desk.out_of", { all })));
  const headings = results.map(({ column }, at) => heading(titles[at], column.exercises.length));

  const body = element("tbody");
  const line = (/** @type {number} */ row) => {
    const total = element("b", {}, String(gradebook.total(row)));
    const cells = results.map((_, at) => markBox(desk, { row, at, total, box, status }));
    return tableRow(gradebook.labelOf(row), [...cells, total]);
  };
  const more = paged(body, [...gradebook.roster.names.keys()], line, ROWS_SHOWN);
  const removers = results.map(({ column }) => removeButton(column, desk, box));
  const foot = element(
    "tfoot",
    {},
    element("tr", {}, ...["", ...removers, ""].map((one) => element("td", {}, one))),
  );
  const all = [say("roster.name"), ...headings, heading(say("grade.column_total"), outOf)];

  const typed = results.flatMap(({ column }) => column.typed.map(([learner]) => learner));
  const lost = new Set(typed.filter((learner) => gradebook.index.rowOf(learner) === undefined));
  return [
    table(say("desk.term"), all, body, foot),
    more,
    quiet(say(gradebook.roster.names.size ? "desk.typing_hint" : "desk.no_learners")),
    lost.size ? quiet(say("desk.marks_without_row", { names: [...lost].join("; ") })) : "",
  ];
}

/**
 * A learner's points. Emptying the box brings back those of their code.
 * @param {Desk} desk
 * @param {{row: number, at: number, total: HTMLElement, box: HTMLElement, status: Status}} place
 */
function markBox(desk, { row, at, total, box, status }) {
  const { id, title, exercises } = desk.gradebook.results[at].column;
  const [learner, name] = [desk.gradebook.learnerOf(row), desk.gradebook.labelOf(row)];
  const label = `${name}: ${title}`;
  const input = element("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": label,
  });
  const show = () => {
    const results = desk.gradebook.results[at];
    input.value = String(desk.gradebook.points(results, row) ?? "");
    setAttribute(input, "data-typed", results.typed.has(learner));
    total.textContent = String(desk.gradebook.total(row));
  };
  const isValid = () => /^\d*$/.test(input.value.trim()) && Number(input.value) <= exercises.length;

  const typedMark = () => desk.gradebook.results[at].typed.get(learner);
  let before = typedMark();

  input.addEventListener("input", () => {
    setAttribute(input, "aria-invalid", !isValid() && "true");
    // Every key is saved, so a refused 12 must also take back its 1.
    const typed = input.value.trim() ? Number(input.value) : undefined;
    const points = isValid() ? typed : before;
    desk.saved.change((term) => {
      const column = term.columns.find((one) => one.id === id);
      if (!column) return;
      column.typed = column.typed.filter(([other]) => other !== learner);
      if (points !== undefined) column.typed.push([learner, points]);
    }, box);
    total.textContent = String(desk.gradebook.total(row));
  });
  input.addEventListener("change", () => {
    const refusal = say("desk.bad_mark", { name, all: exercises.length });
    if (!isValid()) return status.show(refusal, "bad");
    if (status.element.textContent === refusal) status.show("");
    before = typedMark();
    show();
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    input.closest("tr")?.nextElementSibling?.querySelectorAll("input")[at].focus();
  });
  show();
  return input;
}

/** @param {Column} column @param {Desk} desk @param {HTMLElement} box */
function removeButton({ id, title }, { saved }, box) {
  const made = button("remove-column", say("desk.remove"), () => {
    const { scores = [], typed = [] } = saved.term.columns.find((one) => one.id === id) ?? {};
    if (scores.length + typed.length && !confirm(say("desk.confirm_remove", { title }))) return;
    saved.change((term) =>
      Object.assign(term, { columns: term.columns.filter((c) => c.id !== id) }),
    );
    focusOn(box);
  });
  made.setAttribute("aria-label", `${say("desk.remove")}: ${title}`);
  return made;
}
