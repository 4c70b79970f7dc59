// The class list: its text, which learners were read from it, and choosing other columns.

import { element, setAttribute } from "../../core/dom.js";
import { attempt, InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";
import { edit } from "../../gradebook/edits.js";
import { setList } from "../../gradebook/learners.js";
import { key } from "../../gradebook/lists/names.js";
import { pastedTable, readRoster } from "../../gradebook/lists/roster.js";
import { Store } from "../../learner/storage.js";
import { DRAFT } from "../classes.js";
import { field, Status, textBox } from "./parts.js";

/** @import { ClassList } from "../../gradebook/class-file.js" */
/** @import { Pasted } from "../../gradebook/learners.js" */
/** @import { Desk } from "./parts.js" */

const [NAMES_SHOWN, SKIPPED_SHOWN, QUOTE_LENGTH] = [3, 5, 60];

/**
 * The box for the class list. Its text is only a draft until the teacher leaves the box, because a
 * half-typed name could match the wrong learner.
 * @param {Desk} desk
 */
export function classList({ classes }) {
  const box = textBox("roster", say("desk.roster_hint"));
  const account = element("p", { class: "ttt-quiet", role: "status" });
  const details = element("div", { class: "desk-stack" });
  const fold = element("details", {}, element("summary", {}, say("desk.roster_check")), details);
  const [status, drafts] = [new Status(classes), new Store("sessionStorage")];
  /** What is in the box, and for which class. @type {{slot: number, pasted: Pasted}} */
  let shown = { slot: -1, pasted: { text: "" } };
  const draft = () => drafts.read(DRAFT + shown.slot, ({ text }) => typeof text === "string");

  const show = () => {
    const { roster, problem } = read(shown.pasted);
    const text = problem || (roster ? summary(roster) : say("desk.roster_optional"));
    if (account.textContent !== text) account.textContent = text;
    setAttribute(box, "aria-invalid", problem && "true");
    fold.hidden = !shown.pasted.text.trim();
    const names = [...(roster?.names.values() ?? [])].map((name) => element("li", {}, name));
    if (!fold.open) return;
    const focused = [...details.querySelectorAll("input")].findIndex((one) =>
      one.matches(":focus"),
    );
    details.replaceChildren(
      choices(shown.pasted, roster?.columns ?? [], choose),
      element("ol", {}, ...names),
    );
    details.querySelectorAll("input")[focused]?.focus();
  };
  /** @param {Pasted} pasted */
  const choose = (pasted, isFinished = true) => {
    shown.pasted = pasted;
    drafts.write(DRAFT + shown.slot, pasted, () => true);
    if (isFinished) apply();
    show();
  };
  const apply = () => {
    if (!draft()) return;
    const [{ slot, pasted }, { roster, problem }] = [shown, read(shown.pasted)];
    if (problem) return;
    drafts.remove(DRAFT + slot);
    const before = classes.bookAt(slot);
    const undo = classes.change(
      (file, now) =>
        roster ? setList(file, now, roster, pasted) : edit(file, now, [[["list"], null]]),
      { slot },
    );
    const { learners } = classes.bookAt(slot);
    const kept = new Set(
      learners.filter(({ id }) => before.byId.has(id)).map(({ name }) => key(name)),
    );
    const renamed = learners.flatMap(({ id, name, row }) => {
      const old = before.byId.get(id)?.name ?? name;
      if (!before.said.everListed.has(id) && kept.has(key(name)))
        return say("desk.new_namesake", { name, row: row + 1 });
      return old === name ? [] : say("grade.now_named", { old, name });
    });
    const text = [say("desk.list_changed"), ...renamed.slice(0, SKIPPED_SHOWN)].join(" ");
    status.show(before.said.list ? { text, undo } : "");
  };

  box.addEventListener("input", (event) => {
    // The chosen columns hold through a small edit, but another table may have others.
    const isNew = attempt(() => width(box.value) !== width(shown.pasted.text)) ?? true;
    const isPaste = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    const isFirst = isPaste && !shown.pasted.text;
    choose({ ...(isNew ? {} : shown.pasted), text: box.value }, isFirst);
  });
  fold.addEventListener("toggle", show);
  onceLeft(box, apply);
  addEventListener("beforeunload", apply, { capture: true });
  classes.watch(() => {
    const isOther = shown.slot !== classes.slot;
    if (isOther) status.show("");
    else if (draft() && document.activeElement === box) return;
    shown.slot = classes.slot;
    const { v: _, ...pasted } = draft() ?? pastedOf(classes.book.said.list);
    if (!isOther && JSON.stringify(pasted) === JSON.stringify(shown.pasted)) return;
    shown = { slot: classes.slot, pasted };
    box.value = pasted.text;
    show();
    if (isOther) queueMicrotask(apply);
  });
  return {
    element: element("div", {}, field(say("desk.roster"), box), account, fold),
    status,
    apply,
  };
}

/**
 * The text to show for a list. A list from `ttt grade` has no pasted text, so its cells are joined.
 * @param {ClassList | null} list
 * @returns {Pasted}
 */
function pastedOf(list) {
  if (!list || list.pasted) return { ...(list?.pasted ?? { text: "" }) };
  const sign = [",", ";"].includes(list.separator) ? list.separator : "\t";
  const quoted = (/** @type {string} */ cell) =>
    /["\n]/.test(cell) || cell.includes(sign) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lines = [list.header, ...list.rows].map((row) => row.map(quoted).join(sign));
  return { text: lines.join("\n"), columns: list.columns, hasHeader: true };
}

/** @param {Pasted} pasted */
function read({ text, ...chosen }) {
  try {
    return { roster: text.trim() ? readRoster(text, chosen) : undefined };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
}

/** @param {string} text */
const width = (text) => Math.max(0, ...pastedTable(text).rows.map((row) => row.length));

/** @param {import("../../gradebook/lists/roster.js").Roster} roster */
function summary({ names, skipped }) {
  /** @param {string[]} all @param {number} most */
  const some = (all, most) =>
    all
      .slice(0, most)
      .map((one) => one.slice(0, QUOTE_LENGTH))
      .join("; ") + (all.length > most ? "…" : ".");
  const first = some([...names.values()], NAMES_SHOWN);
  const learners = `${say("report.learners", { n: names.size })}: ${first}`;
  const lines = some(skipped, SKIPPED_SHOWN);
  return skipped.length ? `${learners} ${say("desk.roster_skipped", { lines })}` : learners;
}

/**
 * A tick box for each column, and one for the header.
 * @param {Pasted} pasted
 * @param {number[]} used
 * @param {(pasted: Pasted) => void} choose
 */
function choices(pasted, used, choose) {
  const table = attempt(() => pastedTable(pasted.text));
  if (!table) return "";
  const [rows, columns] = [table.rows.slice(table.start), pasted.columns ?? used];
  /** @param {string} label @param {boolean} checked @param {(on: boolean) => object} changed */
  const tick = (label, checked, changed) => {
    const input = Object.assign(element("input", { type: "checkbox" }), { checked });
    input.addEventListener("change", () => choose({ ...pasted, ...changed(input.checked) }));
    return element("label", { class: "desk-tick" }, input, element("span", {}, label));
  };
  const ticks = [...Array(width(pasted.text)).keys()].map((at) => {
    const sample = rows.flatMap((row) => row[at] || []).slice(0, 2);
    const others = columns.filter((one) => one !== at);
    return tick(
      `${at + 1}. ${sample.join(", ").slice(0, QUOTE_LENGTH)}`,
      columns.includes(at),
      (on) => ({
        columns: on ? [...others, at].sort((a, b) => a - b) : others,
      }),
    );
  });
  const header = tick(
    say("desk.has_header"),
    pasted.hasHeader ?? table.header >= 0,
    (hasHeader) => ({ hasHeader }),
  );
  return element("fieldset", {}, element("legend", {}, say("desk.name_columns")), ...ticks, header);
}

/**
 * Call `action` once the box has lost the focus. If a click took it, wait for the click to end, so
 * that the page does not shift under the pointer.
 * @param {HTMLElement} box
 * @param {() => void} action
 */
function onceLeft(box, action) {
  let isPressing = false;
  box.addEventListener("blur", () => isPressing || !document.hasFocus() || setTimeout(action));
  for (const type of ["pointerdown", "click", "pointercancel", "keydown"]) {
    const listener = () => {
      isPressing = type === "pointerdown";
      if (!isPressing && document.activeElement !== box) setTimeout(action);
    };
    addEventListener(type, listener, { capture: true });
  }
}
