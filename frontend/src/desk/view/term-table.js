// The class's table, in which any mark can be typed.

import { element, setAttribute } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { edit } from "../../gradebook/edits.js";
import { repeatNote, titles } from "../../gradebook/output/export.js";
import { labelOf, paged, quiet, redraw, Status, table, tableRow } from "./parts.js";

/** @import { Column, Edit, Learner } from "../../gradebook/class-file.js" */
/** @import { Desk } from "./parts.js" */

const [ROWS_SHOWN, CELLS_SHOWN] = [100, 2000];

/** @param {Desk} desk */
export function termTable(desk) {
  const [box, refusal] = [element("div", { class: "desk-stack" }), new Status()];
  refusal.element.classList.add("desk-refusal");
  desk.classes.watch((source) => {
    if (source === box) return;
    refusal.show("");
    redraw(box, drawn(desk, { box, refusal }));
  });
  return element("div", { class: "desk-stack" }, box, refusal.element);
}

/** @typedef {{box: HTMLElement, refusal: Status}} Places */

/** @param {Desk} desk @param {Places} places */
function drawn(desk, places) {
  const { classes } = desk;
  const { book } = classes;
  const { columns, learners } = book;
  if (!columns.length) return [element("p", {}, say("desk.term_empty"))];
  const headings = titles(book, columns).map((title, at) => {
    const { outOf: all, counts } = columns[at];
    const scale = say(counts === "first" ? "desk.out_of_first" : "desk.out_of", { all });
    return element("span", {}, title, " ", element("small", {}, scale));
  });
  const totals = new Map();
  const showTotals = () => {
    for (const [learner, total] of totals) {
      const outOf = element("small", {}, say("desk.out_of", { all: classes.book.outOf(learner) }));
      total.replaceChildren(element("b", {}, `${classes.book.total(learner)}`), " ", outOf);
    }
  };
  const line = (/** @type {Learner} */ learner) => {
    totals.set(learner, element("span"));
    const cells = columns.map((column) =>
      markBox(desk, column, learner, { ...places, showTotals }),
    );
    return tableRow(labelOf(book, learner), [...cells, totals.get(learner)]);
  };
  const body = element("tbody");
  const more = paged(
    body,
    learners,
    line,
    Math.min(ROWS_SHOWN, Math.ceil(CELLS_SHOWN / columns.length)),
  );
  more.addEventListener("click", showTotals);
  showTotals();
  const all = [say("roster.name"), ...headings, say("grade.column_total")];
  return [
    table(say("desk.term"), all, body),
    more,
    quiet(say(learners.length ? "desk.typing_hint" : "desk.no_learners")),
    body.querySelector("sup") ? quiet(say("desk.several_hint")) : "",
  ];
}

/**
 * A learner's mark. Emptying the box brings back that of their hand-ins.
 * @param {Desk} desk @param {Column} column @param {Learner} learner
 * @param {Places & {showTotals: () => void}} places
 */
function markBox({ classes }, column, learner, { box, refusal, showTotals }) {
  const [name, cell] = [labelOf(classes.book, learner), () => classes.book.cell(column, learner)];
  const [repeated, all] = [repeatNote(cell()), column.outOf];
  const label = `${name}: ${column.title}${repeated && `. ${repeated}`}`;
  const input = element("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": label,
  });
  const show = () => {
    input.value = String(cell().points(column) ?? "");
    setAttribute(input, "data-typed", cell().typed !== undefined);
  };
  /**
   * The edit from the last keystroke. Each keystroke replaces it, so that typing a mark of 12 that
   * is refused does not leave a mark of 1.
   * @type {Edit | undefined}
   */
  let unfinished;
  input.addEventListener("input", () => {
    const text = input.value.trim();
    const isValid = /^\d*$/.test(text) && Number(text) <= all;
    setAttribute(input, "aria-invalid", !isValid && "true");
    refusal.show(isValid ? "" : say("desk.bad_mark", { name, title: column.title, all }));
    // The tone is set here and not through `show`, which would scroll away from the box.
    setAttribute(refusal.element, "data-tone", !isValid && "bad");
    classes.change(
      (file, now) => {
        file.edits = file.edits.filter((one) => one !== unfinished);
        const { length } = file.edits;
        if (isValid)
          edit(file, now, [[["mark", column.id, learner.id], text ? Number(text) : null]]);
        unfinished = file.edits[length];
      },
      { source: box },
    );
    showTotals();
  });
  input.addEventListener("blur", () => {
    unfinished = undefined;
    if (!input.hasAttribute("aria-invalid")) show();
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", ({ key }) => {
    const at = input.closest("td")?.cellIndex ?? 0;
    if (key === "Enter")
      input.closest("tr")?.nextElementSibling?.children[at].querySelector("input")?.focus();
  });
  show();
  const sign = element(
    "sup",
    { title: repeated, "aria-hidden": "true" },
    `×${cell().handIns.length}`,
  );
  return repeated ? element("span", { class: "desk-several" }, input, sign) : input;
}
