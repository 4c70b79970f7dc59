// How the class did in one assignment. Names stay folded, so that it can be projected.

import { last } from "../../core/arrays.js";
import { button, element, part } from "../../core/dom.js";
import { attempt } from "../../core/errors.js";
import { bringIntoView } from "../../core/feedback.js";
import { withFormulas } from "../../core/formulas.js";
import { say, word } from "../../core/messages.js";
import { IN_DOUBT } from "../../gradebook/class-file.js";
import { settle } from "../../gradebook/crediting.js";
import { key } from "../../gradebook/lists/names.js";
import { repeatNote, titles } from "../../gradebook/output/export.js";
import { classReport, labReport } from "../../gradebook/output/report.js";
import { finalScore, Work } from "../../gradebook/table.js";
import { OTHER_NUMBER, scenesOf } from "../../quiz/marking.js";
import { labChoiceOf } from "../assignment-columns.js";
import {
  field,
  focusOn,
  fold,
  labelOf,
  paged,
  quiet,
  redraw,
  section,
  table,
  tableRow,
  timeText,
} from "./parts.js";
import { figure, options } from "./pictures.js";

/** @import { Column, HandIn, Learner } from "../../gradebook/class-file.js" */
/** @import { Gradebook } from "../../gradebook/table.js" */
/** @import { Assignment } from "../assignment.js" */
/** @import { Desk } from "./parts.js" */
/** @typedef {ReturnType<typeof classReport>} Report */
/**
 * The key of the message that names each topic, and each confusion.
 * @typedef {{topics: Record<string, string>, confusions: Record<string, string>}} Keys
 */

const ROWS_SHOWN = 100;

/** @param {Desk} desk @param {Keys} keys */
export function reportSection(desk, keys) {
  const list = element("select", { name: "report" });
  const box = element("div", { class: "desk-stack" });
  const made = section("report", say("report.title"), field(say("desk.assignment"), list), box);
  let [wanted, timer] = ["", 0];
  const draw = () => {
    const { book } = desk.classes;
    const handedIn = new Set(book.file.handIns.map(({ column }) => column));
    const marked = book.columns.filter(({ id, kind }) => kind !== "written" && handedIn.has(id));
    const column = marked.find(({ id }) => id === wanted) ?? last(marked);
    made.hidden = !column;
    if (!column) return;
    const option = (/** @type {string} */ title, /** @type {number} */ at) =>
      new Option(title, marked[at].id, false, marked[at] === column);
    list.replaceChildren(...titles(book, marked).map(option));
    const assignment = desk.classes.assignmentOf(column);
    const [choice, works] = [labChoiceOf(column, desk.catalogue), worksIn(column, book)];
    const lab = choice && desk.catalogue.labOf(choice);
    const whole = lab
      ? byTask(lab.tasks, works)
      : assignment && attempt(() => overview(assignment, works, keys));
    redraw(box, [
      ...(whole || [quiet(say("desk.no_overview"))]),
      fold(say("report.by_learner"), () => byLearner(column, desk)),
    ]);
  };
  list.addEventListener("change", () => {
    wanted = list.value;
    draw();
  });
  made.hidden = true;
  // The report is drawn in a later task, so that the marks show first.
  desk.classes.watch(() => {
    clearTimeout(timer);
    timer = setTimeout(draw);
  });
  return {
    element: made,
    /** @param {string} id the column to show after the next change */
    turnTo(id) {
      wanted = id;
    },
  };
}

/**
 * Each learner's work, and each hand-in that is nobody's yet.
 * @param {Column} column
 * @param {Gradebook} book
 */
const worksIn = (column, book) => [
  ...book.learners.map((one) => book.cell(column, one)).filter(({ handIns }) => handIns.length),
  ...book.questions.filter((one) => one.column === column.id).map((one) => new Work([one])),
];

/** @param {Assignment} assignment @param {Work[]} works @param {Keys} keys */
function overview({ exercises, version }, works, keys) {
  const { shares, confusions, positions } = classReport(exercises, works);
  const rows = shares.map(({ topic, exercises: n, first, final }) => {
    const title = topic in keys.topics ? say(keys.topics[topic]) : topic || say("lesson.more");
    const size = element("small", {}, say("report.exercises", { n }));
    return tableRow(element("span", {}, title, " ", size), [bar(first), bar(final)]);
  });
  const headings = [say("lesson.topic"), say("lesson.at_first"), say("lesson.in_the_end")];
  const byTopic = [
    element("h3", {}, say("report.by_topic")),
    table(say("report.by_topic"), headings, element("tbody", {}, ...rows)),
    quiet(say("desk.handed_in", { n: works.length }), " ", say("report.shares")),
  ];
  // Only Python can bring an older file's reasons up to date.
  if (version === 1) return [...byTopic, quiet(say("desk.older_assignment"))];
  const items = confusions.map(({ name, learners: n }) =>
    element(
      "li",
      {},
      element("b", {}, `${say("report.learners", { n })}: `),
      say(keys.confusions[name]),
    ),
  );
  return [
    ...byTopic,
    element("h3", {}, say("report.confusions")),
    items.length ? element("ol", {}, ...items) : quiet(say("report.no_confusions")),
    element("h3", {}, say("report.go_over")),
    ...(positions.length ? positions.map(position) : [quiet(say("report.nothing_wrong"))]),
  ];
}

/** @param {string[]} tasks a lab's @param {Work[]} works */
function byTask(tasks, works) {
  const rows = labReport(tasks, works).map(({ task, solved }) =>
    tableRow(element("span", { translate: "no" }, task), [bar(solved)]),
  );
  if (!rows.length) return [];
  const headings = [say("lab_grade.task"), say("lab_grade.solved")];
  return [
    element("h3", {}, say("lab_grade.by_task")),
    table(say("lab_grade.by_task"), headings, element("tbody", {}, ...rows)),
    quiet(say("desk.handed_in", { n: works.length })),
  ];
}

/** @param {number} percent */
const bar = (percent) =>
  element("span", { class: "desk-share", style: `--share: ${percent}%` }, `${percent}%`);

/** @param {Report["positions"][number]} missed */
function position({ task, number, wrong, tried, commonest: { picks, by, verdict } }) {
  const picture = element("div", {}, figure(task, task.scene));
  const solved = figure(task, scenesOf(task.scene, task.solution).pop() ?? task.scene);
  const asked = picture.children[0];
  const names = picks.map(
    (token) =>
      task.options[task.tokens.indexOf(token)]?.text ??
      (token === OTHER_NUMBER ? say("typed.other_number") : token),
  );
  const named =
    task.control === "pick" ? "" : element("b", {}, ...withFormulas(`${names.join(", ")} — `));
  const answer = element(
    "details",
    {},
    element("summary", {}, say("exercise.reveal")),
    element("p", {}, ...withFormulas(word(task.solution.why))),
    quiet(say("report.commonest", { who: say("report.learners", { n: by.length }) })),
    element(
      "p",
      {},
      named,
      ...withFormulas(verdict ? word(verdict.why) : say("exercise.no_answer")),
    ),
  );
  answer.addEventListener("toggle", () => picture.replaceChildren(answer.open ? solved : asked));
  const side = element(
    "div",
    { class: "desk-stack" },
    quiet(say("report.wrong_at_first", { n: wrong, tried })),
    element("p", {}, `${number}. ${task.note} `, element("b", {}, ...withFormulas(task.prompt))),
    options(task),
    answer,
  );
  return element("div", { class: "desk-position" }, task.layout ? picture : "", side);
}

/**
 * The table of each learner's scores. It may be shown to the class, so it has no email addresses.
 * @param {Column} column
 * @param {Desk} desk
 */
function byLearner(column, { classes }) {
  const { book } = classes;
  /** @param {HandIn} handIn */
  const doubt = (handIn) =>
    button("doubt", say("desk.doubt", { points: finalScore(handIn) }), () => {
      classes.change((file, now) => settle(file, now, handIn.name, [handIn.id], IN_DOUBT));
      const questions = part(document, ".desk-settling");
      focusOn(questions);
      bringIntoView(questions);
    });
  const body = element("tbody");
  const line = (/** @type {Learner} */ learner) => {
    const [name, cell] = [labelOf(book, learner, { isPublic: true }), book.cell(column, learner)];
    const typed = cell.typed === undefined ? "" : say("desk.typed_in", { points: cell.typed });
    if (!cell.handIns.length) return tableRow(name, ["", "", typed || say("grade.not_handed_in")]);
    const { best, first, final } = cell;
    const isOwn = key(best.name) === key(learner.name) || !best.name;
    const signed = isOwn ? "" : element("small", {}, say("report.signed", { name: best.name }));
    const notes = element("small", {}, [repeatNote(cell), typed].join(" "));
    const when = element(
      "span",
      {},
      best.time ? timeText(best.time) : "",
      " ",
      notes,
      ...(book.said.list ? cell.handIns.map(doubt) : []),
    );
    return tableRow(element("span", {}, name, " ", signed), [`${first}`, `${final}`, when]);
  };
  const more = paged(body, book.learners, line, ROWS_SHOWN);
  const headings = ["roster.name", "grade.column_first", "grade.column_final", "grade.column_time"];
  const label = say("report.scores", { all: column.outOf });
  return [
    table(
      label,
      headings.map((one) => say(one)),
      body,
    ),
    more,
    ...(column.kind === "lab"
      ? [quiet(say("lab_grade.first_try")), quiet(say("lab_grade.caveat"))]
      : [quiet(say("report.self_check"))]),
  ];
}
