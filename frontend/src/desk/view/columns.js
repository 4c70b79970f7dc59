// Choosing what each column counts, removing one, and adding one for work on paper.

import { button, controlRow, element } from "../../core/dom.js";
import { InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";
import { addColumn, newColumn } from "../../gradebook/columns.js";
import { field, focusOn, redraw } from "./parts.js";

/** @import { Column } from "../../gradebook/class-file.js" */
/** @import { Desk, Status } from "./parts.js" */

const MOST_POINTS = 1000;

/** @param {Desk} desk @param {Status} status */
export function columnSettings(desk, status) {
  const list = element("ul", { class: "desk-settled" });
  desk.classes.watch((source) => {
    if (source instanceof Node && list.contains(source)) return;
    redraw(
      list,
      desk.classes.book.columns.map((one) => columnControls(one, desk, status)),
    );
  });
  const adding = [element("h3", {}, say("desk.add_column")), paperForm(desk, status)];
  const content = element("div", { class: "desk-stack" }, list, ...adding);
  return element("details", {}, element("summary", {}, say("desk.columns")), content);
}

/** @param {Column} column @param {Desk} desk @param {Status} status */
function columnControls({ id, title, kind, counts }, desk, status) {
  const { classes, catalogue } = desk;
  const remove = button("remove-column", say("desk.remove"), async () => {
    const { slot } = classes;
    await desk.finished();
    const undo = classes.set(["removed", id], true, { slot });
    status.show({ text: say("desk.removed", { title }), undo }, "good");
    focusOn(status.element);
  });
  const name = element("input", { name: "column-title", value: title });
  name.maxLength = catalogue.index.titleLimit;
  const list = element(
    "select",
    { name: "counts" },
    new Option(say("desk.first_counts"), "first", false, counts === "first"),
    new Option(say("desk.final_counts"), "final", false, counts === "final"),
  );
  const label = () => {
    name.setAttribute("aria-label", `${say("desk.title")}: ${title}`);
    list.setAttribute("aria-label", say("desk.counts", { title }));
    remove.setAttribute("aria-label", `${say("desk.remove")}: ${title}`);
  };
  label();
  name.addEventListener("input", () => {
    classes.set(["title", id], name.value.trim() || null, { source: name });
    title = classes.book.columns.find((one) => one.id === id)?.title ?? title;
    label();
  });
  list.addEventListener("change", () => classes.set(["counts", id], list.value));
  return element("li", {}, name, ["codes", "lab"].includes(kind) ? list : "", remove);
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
