// Choosing, adding and naming a class, and the warning that it is not being stored.

import { button, controlRow, element, part, setAttribute } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { field, redraw } from "./parts.js";

/** @import { Desk } from "./parts.js" */

const NAME_LENGTH = 40;

/** @param {Desk} desk @param {HTMLElement[]} sections each says which class it shows */
export function classBar({ classes }, sections) {
  const tabs = element("div", { class: "ttt-controls", role: "group" });
  tabs.setAttribute("aria-label", say("desk.classes"));
  const name = element("input", {
    name: "class",
    maxlength: `${NAME_LENGTH}`,
    autocomplete: "off",
  });
  const done = () => {
    naming.hidden = true;
    part(tabs, "[aria-pressed=true]").focus();
  };
  const naming = controlRow(
    field(say("desk.class_name"), name),
    button("named", say("desk.done"), done),
  );
  const rename = () => {
    naming.hidden = false;
    name.focus();
    name.select();
  };
  const add = () => {
    classes.change(() => {}); // so that the first class is stored, even if it is empty
    classes.open();
    classes.change(() => {});
    rename();
  };
  naming.hidden = true;
  name.addEventListener("input", () =>
    classes.set(["name"], name.value.trim() || null, { source: name }),
  );
  name.addEventListener(
    "keydown",
    ({ key, isComposing }) => key === "Enter" && !isComposing && setTimeout(done),
  );

  const badges = sections.map((one) => part(one, "h2").appendChild(element("small")));
  const actions = [
    button("rename-class", say("desk.rename"), rename),
    button("add-class", say("desk.add_class"), add),
  ];
  classes.watch((source) => {
    const { slots } = classes;
    const tab = (/** @type {number} */ slot) => {
      const made = button("open-class", classes.nameOf(slot), () => classes.open(slot));
      made.setAttribute("aria-pressed", String(slot === classes.slot));
      return made;
    };
    redraw(tabs, [...slots.map(tab), ...actions]);
    if (source !== name) name.value = classes.said(classes.slot).get("name") ?? "";
    for (const badge of badges)
      badge.textContent = slots.length > 1 ? ` · ${classes.nameOf(classes.slot)}` : "";
  });
  return element("div", { class: "desk-stack desk-classes" }, tabs, naming);
}

/** @param {Desk} desk */
export function storageWarning({ classes }) {
  const warning = element("p", { class: "ttt-feedback desk-warning", role: "alert" });
  classes.onStored = () => {
    const { hasFailed, hasLost, unreadable } = classes.store;
    const texts = [
      hasFailed && say("desk.storage_failed"),
      hasLost && say("desk.storage_lost"),
      (unreadable.size || classes.hasDamagedTerm) && say("desk.storage_damaged"),
    ];
    const text = texts.filter(Boolean).join(" ");
    if (warning.textContent !== text) warning.textContent = text;
    setAttribute(warning, "data-tone", text && "bad");
  };
  return warning;
}
