// Which chapters are finished, and where "Continue" leads.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { learnerFor, switchLearner } from "../../src/learner/learners.js";
import { recordAnswer, recordReveal } from "../../src/learner/progress.js";
import {
  markRead,
  placeToContinue,
  rememberPlace,
  standingIn,
} from "../../src/site/course/standing.js";
import { newComputer } from "../computer.js";

const COURSE = [
  { name: "board", exercises: ["a", "b"] },
  { name: "rules", exercises: ["c", "d"] },
  { name: "play", exercises: [] },
];
const solve = (id) => recordAnswer(id, ["A"], true);

beforeEach(() => newComputer());

test("a chapter is finished when each exercise is solved or shown, but not merely tried", () => {
  solve("a");
  recordAnswer("b", ["A"], false);
  assert.deepEqual(standingIn(COURSE[0]), { done: 1, total: 2, isFinished: false });
  recordReveal("b");
  assert.deepEqual(standingIn(COURSE[0]), { done: 2, total: 2, isFinished: true });
});

test("Continue leads to where the learner stopped, then on, then back to what was skipped", () => {
  rememberPlace("rules", "section_2");
  assert.deepEqual(placeToContinue(COURSE), { name: "rules", step: "section_2", isBegun: true });
  ["c", "d"].forEach(solve);
  assert.deepEqual(placeToContinue(COURSE), { name: "play", step: "", isBegun: true });
  markRead("play");
  assert.equal(placeToContinue(COURSE).name, "board");
  ["a", "b"].forEach(solve);
  assert.equal(placeToContinue(COURSE), undefined);
  switchLearner(learnerFor("Bob"));
  assert.deepEqual(placeToContinue(COURSE), { name: "board", step: "", isBegun: false });
});

test("with no place, or one in a chapter that is gone, it leads to the last chapter begun", () => {
  solve("c");
  assert.equal(placeToContinue(COURSE).name, "rules");
  rememberPlace("gone", "section_1");
  assert.deepEqual(placeToContinue(COURSE), { name: "rules", step: "", isBegun: true });
});
