// The questions that only the teacher can answer, and the answers so far.

import { button, controlRow, element } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { credit, isShared, likelyOwners, settle } from "../../gradebook/crediting.js";
import { edit } from "../../gradebook/edits.js";
import { readCode } from "../../gradebook/inbox/read-code.js";
import { finalScore } from "../../gradebook/table.js";
import { entry, focusOn, fold, labelOf, paged, quiet, redraw, timeText } from "./parts.js";

/** @import { Column, HandIn, Learner } from "../../gradebook/class-file.js" */
/** @import { Gradebook } from "../../gradebook/table.js" */
/** @import { Action } from "../classes.js" */
/** @import { Desk } from "./parts.js" */
/** @typedef {(action: Action) => void} Decide */

const SHOWN = 10;
const OFFERED = 5;
const CLASS_SIZE = 60;
const CODE_END = 6;

/** @param {Desk} desk */
export function settling({ classes }) {
  const box = element("div", { class: "desk-settling" });
  /** @type {Decide} */
  const decide = (action) => {
    classes.change(action);
    focusOn(box);
  };
  classes.watch(() => {
    const { book } = classes;
    const former = book.former.filter(({ id }) => book.said.get("same", id) !== "");
    const questions = [
      ...former.map((one) => () => aboutLearner(one, book, decide)),
      ...book.questions.map((one) => () => aboutHandIn(one, book, decide)),
    ];
    const list = element("ul", { class: "desk-doubts" });
    const more = paged(list, questions, (draw) => draw(), SHOWN);
    const heading = element("h3", {}, say("desk.to_settle", { n: questions.length }));
    redraw(box, [...(questions.length ? [heading, list, more] : []), settled(book, decide)]);
  });
  return box;
}

/** @param {HandIn} handIn @param {Gradebook} book @param {Decide} decide */
function aboutHandIn(handIn, book, decide) {
  const { id, name } = handIn;
  const column = /** @type {Column} */ (book.columns.find((one) => one.id === handIn.column));
  const likely = likelyOwners(book, name, column);
  const missing = book.learners.filter(
    (one) => book.cell(column, one).points(column) === undefined,
  );
  const asked = name
    ? say(isShared(book, name) ? "desk.which" : "desk.who", { name })
    : say("desk.whose");
  return question(
    book,
    [asked, described(handIn, book), say("desk.nobody")],
    likely.length ? likely : missing,
    (learner) => decide((file, now) => settle(file, now, name, [id], learner)),
  );
}

/**
 * The hand-in's score, and a clue for finding it among the files or in the chat.
 * @param {HandIn} handIn
 * @param {Gradebook} book
 */
function described(handIn, book) {
  const { title, outOf, kind } = /** @type {Column} */ (
    book.columns.find(({ id }) => id === handIn.column)
  );
  const clue = say("desk.clue", { time: timeText(handIn.time), end: handIn.id.slice(-CODE_END) });
  const score = say("desk.scored", { title, some: finalScore(handIn), all: outOf });
  const isNotebook = kind === "lab" && !("attempts" in readCode(handIn.id));
  return `${score} ${isNotebook ? handIn.place : clue}`;
}

/** @param {Learner} former @param {Gradebook} book @param {Decide} decide */
function aboutLearner(former, book, decide) {
  const [{ id, name, row }, cells] = [former, [...book.cells.values()]];
  const marks = book.columns.flatMap((column) => {
    const some = book.cell(column, former).points(column);
    return some === undefined
      ? []
      : say("desk.scored", { title: column.title, some, all: column.outOf });
  });
  const about = [say("desk.kept_marks", { row: row + 1 }), ...marks.slice(-OFFERED)].join(" ");
  const newcomers = book.learners.filter((one) => !cells.some((own) => own.has(one.id)));
  const likely = likelyOwners(book, name);
  return question(
    book,
    [say("desk.former", { name }), about, say("desk.has_left")],
    likely.length ? likely : newcomers,
    (learner) => decide(joining(id, learner)),
  );
}

/** @param {string} id @param {string | null} learner @returns {Action} */
const joining = (id, learner) => (file, now) => {
  edit(file, now, [[["same", id], learner]]);
  credit(file, now);
};

/**
 * @param {Gradebook} book
 * @param {string[]} texts the question, what helps to answer it, and "nobody"
 * @param {Learner[]} likely
 * @param {(learner: string) => void} answer
 */
function question(book, [asked, about, nobody], likely, answer) {
  const choice = (/** @type {Learner} */ one) =>
    button("settle", labelOf(book, one), () => answer(one.id));
  const everyone = () => {
    const row = controlRow();
    return [row, paged(row, book.learners, choice, CLASS_SIZE)];
  };
  return element(
    "li",
    {},
    element("p", {}, element("b", {}, asked)),
    quiet(about),
    controlRow(
      ...likely.slice(0, OFFERED).map(choice),
      button("leave-out", nobody, () => answer("")),
    ),
    fold(say("desk.someone_else"), everyone),
  );
}

/** @param {Gradebook} book @param {Decide} decide */
function settled(book, decide) {
  const { said, file } = book;
  const columns = new Set(book.columns.map(({ id }) => id));
  const named = (/** @type {string} */ id) => {
    const learner = book.byId.get(said.currentId(id)) ?? said.everListed.get(id)?.[0];
    return learner ? labelOf(book, learner) : id.replace(/^\S+ /, "");
  };
  const handIns = file.handIns.filter(
    (one) =>
      columns.has(one.column) &&
      said.get("credit", one.id) &&
      book.isSetAside(one) === !book.owner(one),
  );
  const ofHandIn = (/** @type {HandIn} */ one) => {
    const [owner, forget] = [
      book.owner(one),
      () => decide((own, now) => settle(own, now, one.name, [one.id], null)),
    ];
    const text = say(owner ? "grade.same_used" : "desk.left_out", {
      typed: one.name,
      name: named(owner),
    });
    return entry(`${text} ${described(one, book)}`, button("forget", say("desk.forget"), forget));
  };
  const joins = new Set(file.edits.flatMap(({ key }) => (key[0] === "same" ? key[1] : [])));
  const lines = [...joins].flatMap((id) => {
    const [twin, typed] = [said.get("same", id), said.everListed.get(id)?.[0].name ?? named(id)];
    if (twin === null || (twin ? typed === named(twin) : book.byId.has(id))) return [];
    const text = say(twin ? "grade.same_used" : "desk.left_class", { typed, name: named(twin) });
    return () =>
      entry(
        text,
        button("forget", say("desk.forget"), () => decide(joining(id, null))),
      );
  });
  lines.push(...handIns.reverse().map((one) => () => ofHandIn(one)));
  const content = () => {
    const list = element("ul", { class: "desk-settled" });
    return [list, paged(list, lines, (draw) => draw(), CLASS_SIZE)];
  };
  return lines.length ? fold(say("desk.settled", { n: lines.length }), content) : "";
}
