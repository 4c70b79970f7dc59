// How the class did in one assignment. Names stay folded, so that it can be projected.

import { element } from "../../core/dom.js";
import { say, word } from "../../core/messages.js";
import { attempt } from "../../core/storage.js";
import { OTHER_NUMBER, scenesOf } from "../../quiz/marking.js";
import { VERSION } from "../assignment.js";
import { key } from "../names.js";
import { classReport } from "../report.js";
import { field, fold, paged, quiet, section, table, tableRow, timeText } from "./parts.js";
import { figure, options } from "./pictures.js";

/** @import { Assignment } from "../assignment.js" */
/** @import { Gradebook, Results } from "../gradebook.js" */
/** @import { Desk } from "./parts.js" */
/** @typedef {ReturnType<typeof classReport>} Report */
/** @typedef {{topics: Record<string, string>, confusions: Record<string, string>}} Keys their messages' */

const ROWS_SHOWN = 100;

/** @param {Desk} desk @param {Keys} keys */
export function reportSection(desk, keys) {
  const list = element("select", { name: "report" });
  const box = element("div", { class: "desk-stack" });
  const made = section("report", say("report.title"), field(say("desk.assignment"), list), box);
  let [wanted, timer] = ["", 0];
  const draw = () => {
    const { gradebook, saved } = desk;
    const marked = gradebook.results.filter((one) => one.byRow.size + one.strays.length);
    const results = marked.find(({ column }) => column.id === wanted) ?? marked[marked.length - 1];
    made.hidden = !results;
    if (!results) return;
    const { titles } = gradebook;
    const option = (/** @type {Results} */ one) =>
      new Option(titles[gradebook.results.indexOf(one)], one.column.id, false, one === results);
    list.replaceChildren(...marked.map(option));
    const assignment = saved.assignmentOf(results.column);
    box.replaceChildren(
      ...((assignment && attempt(() => overview(assignment, results, keys))) || [
        quiet(say("desk.no_overview")),
      ]),
      fold(say("report.by_learner"), () => byLearner(results, gradebook)),
    );
  };
  list.addEventListener("change", () => {
    wanted = list.value;
    draw();
  });
  made.hidden = true;
  // It waits its turn, so that the marks show first.
  desk.saved.watch(() => {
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

/** @param {Assignment} assignment @param {Results} results @param {Keys} keys */
function overview({ exercises, version }, { byRow, strays }, keys) {
  const works = [...byRow.values(), ...strays.map(({ work }) => work)];
  const scores = works.map(({ score }) => score);
  const { shares, confusions, positions } = classReport(exercises, scores);
  const rows = shares.map(({ topic, exercises: n, first, final }) => {
    const title = topic in keys.topics ? say(keys.topics[topic]) : topic || say("lesson.more");
    const size = element("small", {}, say("report.exercises", { n }));
    return tableRow(element("span", {}, title, " ", size), [bar(first), bar(final)]);
  });
  const headings = [say("lesson.topic"), say("lesson.at_first"), say("lesson.in_the_end")];
  const byRule = [
    element("h3", {}, say("report.by_rule")),
    table(say("report.by_rule"), headings, element("tbody", {}, ...rows)),
    quiet(say("grade.marked", { n: scores.length }), " ", say("report.shares")),
  ];
  // Only Python can bring an older file's reasons up to date.
  if (version < VERSION) return [...byRule, quiet(say("desk.older_assignment"))];
  const items = confusions.map(({ name, learners: n }) =>
    element(
      "li",
      {},
      element("b", {}, `${say("report.learners", { n })}: `),
      say(keys.confusions[name]),
    ),
  );
  return [
    ...byRule,
    element("h3", {}, say("report.confusions")),
    items.length ? element("ol", {}, ...items) : quiet(say("report.no_confusions")),
    element("h3", {}, say("report.go_over")),
    ...(positions.length ? positions.map(position) : [quiet(say("report.nothing_wrong"))]),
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
  const named = task.control === "pick" ? "" : element("b", {}, `${names.join(", ")} — `);
  const answer = element(
    "details",
    {},
    element("summary", {}, say("exercise.reveal")),
    element("p", {}, word(task.solution.why)),
    quiet(say("report.commonest", { who: say("report.learners", { n: by.length }) })),
    element("p", {}, named, verdict ? word(verdict.why) : say("exercise.no_answer")),
  );
  answer.addEventListener("toggle", () => picture.replaceChildren(answer.open ? solved : asked));
  const side = element(
    "div",
    { class: "desk-stack" },
    quiet(say("report.wrong_at_first", { n: wrong, tried })),
    element("p", {}, `${number}. ${task.note} `, element("b", {}, task.prompt)),
    options(task),
    answer,
  );
  return element("div", { class: "desk-position" }, task.layout ? picture : "", side);
}

/** @param {Results} results @param {Gradebook} gradebook */
function byLearner(results, gradebook) {
  const body = element("tbody");
  const line = (/** @type {number} */ row) => {
    const [name, work] = [gradebook.labelOf(row), results.byRow.get(row)];
    const typed = results.typed.get(gradebook.learnerOf(row));
    if (typed !== undefined) return tableRow(name, ["", String(typed), say("desk.typed_in")]);
    if (!work) return tableRow(name, ["", "", say("grade.not_handed_in")]);
    const { score, earlier } = work;
    const time = timeText(score.time);
    const repeated = say("grade.repeated", { n: earlier.length + 1, time });
    const best = Math.max(...earlier.map(({ final }) => final));
    const better = best > score.final ? ` ${say("desk.earlier_better", { n: best })}` : "";
    const when = earlier.length ? repeated + better : time;
    const isOwn = key(score.name) === key(gradebook.nameOf(row));
    const signed = isOwn ? "" : element("small", {}, say("report.signed", { name: score.name }));
    return tableRow(element("span", {}, name, " ", signed), [
      `${score.first}`,
      `${score.final}`,
      when,
    ]);
  };
  const more = paged(body, [...gradebook.roster.names.keys()], line, ROWS_SHOWN);
  const headings = ["roster.name", "grade.column_first", "grade.column_final", "grade.column_time"];
  const label = say("report.scores", { all: results.column.exercises.length });
  return [
    table(
      label,
      headings.map((one) => say(one)),
      body,
    ),
    more,
    quiet(say("report.self_check")),
  ];
}
