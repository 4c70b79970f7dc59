// Choosing an assignment.

import { button, element, setAttribute } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { labChoice } from "../catalogue.js";
import { Chooser } from "./chooser.js";
import { giving } from "./giving.js";
import { field, section } from "./parts.js";

/** @import { Choice } from "../catalogue.js" */
/** @import { Desk } from "./parts.js" */

/** @param {Desk} desk */
export function setWork(desk) {
  const { catalogue, classes } = desk;
  const { presets, labs, titleLimit } = catalogue.index;
  const title = element("input", {
    name: "title",
    maxlength: String(titleLimit),
    autocomplete: "off",
  });
  const size = element("p", { role: "status" });
  /** @type {Omit<Choice, "title">} */
  let ticked = { chapters: [], exercises: [] };
  /** The title that came with a ready choice. It is cleared when the ticks are changed. */
  let given = "";
  /** @returns {Choice} */
  const choice = () => ({ ...ticked, title: catalogue.title(title.value, ticked.chapters), resit });
  let resit = 0;
  const again = element("input", { type: "checkbox", name: "resit" });
  const resitting = element(
    "label",
    { class: "desk-tick" },
    again,
    element("span", {}, say("desk.resit")),
  );
  /** The resit number of each time that the class was set the ticked exercises, or this lab. */
  const earlierResits = () =>
    classes.alreadySet
      .filter((one) => `${one.exercises}` === `${ticked.exercises}`)
      .filter((one) => catalogue.labOf(one) === catalogue.labOf(ticked))
      .map((one) => one.resit);
  again.addEventListener("change", () => {
    resit = again.checked ? Math.max(0, ...earlierResits()) + 1 : 0;
    update();
  });
  const showResit = () => {
    again.checked = resit > 0;
    resitting.hidden = !resit && !earlierResits().length;
  };
  const ways = giving(desk, choice);
  const bar = element("div", { class: "desk-bar" }, size, ways.main, ways.status);

  /** @param {Choice} one */
  const sizeOf = (one) => {
    const lab = catalogue.labOf(one);
    const exercises = lab
      ? say("desk.tasks", { n: lab.tasks.length })
      : say("report.exercises", { n: one.exercises.length });
    return say("desk.size", { exercises, minutes: lab?.minutes ?? catalogue.minutes(one) });
  };
  const update = () => {
    const now = choice();
    const isEmpty = !now.exercises.length && !catalogue.labOf(now);
    setAttribute(bar, "data-chosen", !isEmpty);
    title.placeholder = catalogue.title("", now.chapters);
    size.textContent = isEmpty ? say("desk.nothing_chosen") : sizeOf(now);
    for (const { one, card } of cards) card.setAttribute("aria-pressed", String(isSame(one, now)));
    list.selectedIndex = listed().findIndex((one) => isSame(one, now)) + 1;
    showResit();
    ways.reset();
  };
  const chooser = new Chooser(desk, () => {
    [ticked, resit] = [chooser.ticked, 0];
    if (title.value === given) title.value = "";
    update();
  });
  /** @param {Choice} ready */
  const take = (ready) => {
    ticked = { chapters: ready.chapters, exercises: ready.exercises };
    resit = ready.resit ?? 0;
    title.value = given = ready.title;
    chooser.show(ready);
    update();
  };

  const cards = [...presets, ...labs.map((lab) => ({ ...labChoice(lab), kind: "lab" }))]
    .filter(({ kind }) => kind !== "chapter")
    .map((one) => {
      const card = button(one.kind === "lab" ? "lab" : "preset", "", () => take(one));
      card.append(element("b", {}, one.title), " ", element("small", {}, sizeOf(one)));
      return { one, card };
    });
  /** @param {string} kind */
  const cardsOf = (kind) =>
    element(
      "div",
      { class: "desk-presets" },
      ...cards.flatMap((c) => (c.one.kind === kind ? c.card : [])),
    );

  const list = element("select", { name: "preset" });
  const chapters = presets.filter(({ kind }) => kind === "chapter");
  const earlier = () => classes.alreadySet.filter((choice) => catalogue.has(choice));
  const listed = () => [...chapters, ...earlier()];
  list.addEventListener(
    "change",
    () => list.selectedIndex && take(listed()[list.selectedIndex - 1]),
  );
  classes.watch(() => {
    showResit();
    const { selectedIndex } = list;
    list.replaceChildren(
      element("option", {}, say("desk.choose")),
      optionGroup(say("desk.one_chapter"), chapters),
      optionGroup(say("desk.set_before"), earlier()),
    );
    list.selectedIndex = selectedIndex < list.length ? Math.max(selectedIndex, 0) : 0;
  });
  title.addEventListener("input", update);
  update();

  return section(
    "set-work",
    say("desk.set_work"),
    element("h3", {}, say("desk.ready_lessons")),
    cardsOf("lesson"),
    element("h3", {}, say("desk.plan")),
    cardsOf("week"),
    element("h3", {}, say("desk.labs")),
    cardsOf("lab"),
    field(say("desk.other_ready"), list),
    element("h3", {}, say("desk.chapters")),
    chooser.element,
    field(say("desk.title"), title),
    resitting,
    bar,
    ways.others,
  );
}

/** @param {string} label @param {Choice[]} choices */
const optionGroup = (label, choices) =>
  choices.length
    ? element("optgroup", { label }, ...choices.map((one) => element("option", {}, titleOf(one))))
    : "";

/** @param {Choice} choice */
const titleOf = ({ title, resit: number }) =>
  number ? say("grade.resit_column", { title, number }) : title;

/** @param {Choice} a @param {Choice} b */
const isSame = (a, b) =>
  titleOf(a) === titleOf(b) && `${a.chapters} ${a.exercises}` === `${b.chapters} ${b.exercises}`;
