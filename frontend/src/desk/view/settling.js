// The names that the teacher has to settle, and those already settled.

import { button, controlRow, element } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { grouped } from "../lists.js";
import { decisionOn } from "../matching.js";
import { key } from "../names.js";
import { focusOn, fold, paged, quiet, timeText } from "./parts.js";

/** @import { Results } from "../gradebook.js" */
/** @import { Decision, Score, Stray } from "../matching.js" */
/** @import { Desk } from "./parts.js" */
/** @typedef {{stray: Stray, results: Results}} Doubt */

const SHOWN = 10;
const OFFERED = 5;
const CLASS_SIZE = 60;
const CODE_END = 6;

/** @param {Desk} desk */
export function settling(desk) {
  const box = element("div", { class: "desk-settling" });
  /** @param {(decisions: Decision[]) => Decision[]} edit */
  const decide = (edit) => {
    desk.saved.change((term) => Object.assign(term, { decisions: edit(term.decisions) }));
    focusOn(box);
  };
  desk.saved.watch(() => {
    const { gradebook } = desk;
    const doubts = gradebook.results.flatMap((results) =>
      results.strays.map((stray) => ({ stray, results })),
    );
    // One nickname is one question, however many assignments it has signed.
    const questions = grouped(doubts, ({ stray: { work } }) => [
      gradebook.index.rows(work.score.name).length ? work.score.code : key(work.score.name),
    ]);
    const list = element("ul", { class: "desk-doubts" });
    const more = paged(list, [...questions.values()], (own) => question(own, desk, decide), SHOWN);
    const heading = element("h3", {}, say("desk.to_settle", { n: questions.size }));
    box.replaceChildren(...(questions.size ? [heading, list, more] : []), settled(desk, decide));
  });
  return box;
}

/** @param {Doubt[]} doubts @param {Desk} desk @param {(edit: (old: Decision[]) => Decision[]) => void} decide */
function question(doubts, { gradebook }, decide) {
  const [{ stray, results }] = doubts;
  const { name } = stray.work.score;
  /** @param {string} learner */
  const settle = (learner) => {
    const made = doubts.map((one) => decisionOn(one.stray, learner, gradebook.index));
    const decision = { ...made[0], codes: made.flatMap(({ codes }) => codes) };
    decide((old) => [...old.filter((one) => !isAboutTheSame(one, decision)), decision]);
  };
  const choice = (/** @type {number} */ row) =>
    button("settle", gradebook.labelOf(row), () => settle(gradebook.learnerOf(row)));
  const likely = stray.rows.length ? stray.rows : gradebook.missing(results);
  const everyone = () => {
    const row = controlRow();
    return [row, paged(row, [...gradebook.roster.names.keys()], choice, CLASS_SIZE)];
  };
  const scores = doubts.map(({ stray: { work }, results: { column } }) =>
    say("desk.scored", {
      title: column.title,
      some: work.score.final,
      all: column.exercises.length,
    }),
  );
  return element(
    "li",
    {},
    element(
      "p",
      {},
      element("b", {}, say(stray.hasNamesakes ? "desk.which" : "desk.who", { name })),
    ),
    quiet([...scores, ...(stray.hasNamesakes ? [clue(stray.work.score)] : [])].join(" ")),
    controlRow(
      ...likely.slice(0, OFFERED).map(choice),
      button("leave-out", say("desk.nobody"), () => settle("")),
    ),
    fold(say("desk.someone_else"), everyone),
  );
}

/** What finds a namesake's message in the chat. @param {Score} score */
const clue = ({ code, time }) =>
  say("desk.clue", { time: timeText(time), end: code.slice(-CODE_END) });

/** @param {Desk} desk @param {(edit: (old: Decision[]) => Decision[]) => void} decide */
function settled({ saved, gradebook }, decide) {
  const { decisions } = saved.term;
  const item = (/** @type {Decision} */ one) => {
    const row = gradebook.index.rowOf(one.learner);
    const values = {
      typed: one.name,
      name: row === undefined ? one.learner : gradebook.labelOf(row),
    };
    const forget = () => decide((old) => old.filter((other) => !isAboutTheSame(other, one)));
    const text = say(one.learner ? "grade.same_used" : "desk.left_out", values);
    return element(
      "li",
      {},
      element("span", {}, text),
      button("forget", say("desk.forget"), forget),
    );
  };
  const content = () => [element("ul", { class: "desk-settled" }, ...decisions.map(item))];
  return decisions.length ? fold(say("desk.settled", { n: decisions.length }), content) : "";
}

/** @param {Decision} a @param {Decision} b */
const isAboutTheSame = (a, b) => key(a.name) === key(b.name) && `${a.codes}` === `${b.codes}`;
