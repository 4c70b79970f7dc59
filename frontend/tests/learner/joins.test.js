// Undoing each of the ways in which work is joined.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { erased } from "../../src/learner/erasures.js";
import { joins, loadWork, restore, takeOver, undoJoin } from "../../src/learner/joins.js";
import * as learners from "../../src/learner/learners.js";
import { recordAnswer, Saved, stateOf, workOf } from "../../src/learner/progress.js";
import { newComputer } from "../computer.js";

const { GUEST, erase, learnerFor, switchLearner } = learners;
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../../tests/formats/${name}.json`, import.meta.url)));
const FILE = sample("progress-file-1").work;
const saved = (name) => new Saved(name, () => true);
const solve = (id) => recordAnswer(id, ["A"], true);
const names = (learner) => Object.keys(workOf(learner).lasting).sort();

beforeEach(() => newComputer());

test("undoing a file leaves the learner exactly as they were", () => {
  recordAnswer("where", ["B"], false);
  saved("game").write({ line: "A1 A2", at: 2, settings: {} });
  saved("trial-round").write({ record: "A1", named: ["A"] });
  const before = workOf(GUEST);
  const { join, spare } = loadWork(GUEST, FILE);
  assert.deepEqual(
    [stateOf("where"), Object.keys(spare.work.lasting)],
    ["solved", ["work:trial-round"]],
  );
  assert.deepEqual(undoJoin(join), { hasGoneOn: false });
  assert.deepEqual([workOf(GUEST), joins.all(), erased.all()], [before, [], []]);
});

test("a learner who came with a file goes with it", () => {
  undoJoin(loadWork(learnerFor("Ann"), FILE, { isNewLearner: true }).join);
  assert.deepEqual(learners.namedLearners(), []);
});

test("what was done after a join outlasts its undoing", () => {
  saved("results").write({ levels: { 1: "L" } });
  const { join } = loadWork(GUEST, {
    "exercise:one": { state: "wrong", first: ["B"], firstRight: false, last: ["B"] },
    "work:puzzles": { tries: [["theirs", true, 1]] },
    "work:results": { levels: { 2: "W" } },
  });
  const own = ["own", true, join.time + 1];
  solve("one");
  saved("puzzles").write({ tries: [...saved("puzzles").read().tries, own] });
  saved("results").write({ levels: { 1: "LW", 2: "W" } });
  assert.deepEqual(undoJoin(join), { hasGoneOn: true });
  assert.deepEqual([stateOf("one"), saved("puzzles").read().tries], ["solved", [own]]);
  assert.deepEqual(saved("results").read().levels, { 1: "L" });
  restore(erased.all()[0]);
  assert.deepEqual(saved("results").read().levels, { 1: "LW", 2: "W" });
});

test("the guest's work goes back, and if it meets another guest's, that can be undone too", () => {
  solve("first");
  const { join } = takeOver(learnerFor("Ann"), GUEST);
  assert.deepEqual([names(GUEST), names("Ann")], [[], ["exercise:first"]]);
  switchLearner(GUEST);
  solve("second");
  undoJoin(join);
  assert.deepEqual([names(GUEST), names("Ann")], [["exercise:first", "exercise:second"], []]);
  undoJoin(joins.all()[0]);
  assert.deepEqual([names(GUEST), names("Ann")], [["exercise:second"], ["exercise:first"]]);
});

test("erased work that was brought back among newer work can be taken out again", () => {
  switchLearner(learnerFor("Ann"));
  solve("old");
  erase("Ann");
  solve("new");
  restore(erased.all()[0]);
  assert.deepEqual(names("Ann"), ["exercise:new", "exercise:old"]);
  undoJoin(joins.all()[0]);
  assert.deepEqual([names("Ann"), erased.all().length], [["exercise:new"], 1]);
});

test("a swap joins nothing, so that swapping again undoes it", () => {
  const answer = saved("written:why");
  answer.write({ text: "Mine." });
  const { join } = loadWork(GUEST, { "work:written:why": { text: "Bob’s." } });
  answer.write({ text: "Mine. Bob’s. More." });
  undoJoin(join);
  for (const text of ["Mine. Bob’s. More.", "Mine."]) {
    restore(erased.all()[0]);
    assert.deepEqual([answer.read().text, erased.all().length], [text, 1]);
  }
});

/** Do something while the storage takes no more than it holds now, and then reload the page. */
function withFullStorage(act) {
  const size = (storage) => Object.entries(storage).flat().join("").length;
  const room = size(window.localStorage);
  function setItem(key, text) {
    if (size({ ...this, [key]: text }) > room) throw Error("full");
    this[key] = text;
  }
  Object.defineProperty(window.localStorage, "setItem", { value: setItem });
  act();
  globalThis[Symbol.for("ttt.localStorage")].clear();
}

test("a guest who gives a name while the storage is full loses nothing", () => {
  for (const id of ["one", "two"]) solve(id);
  withFullStorage(() => takeOver(learnerFor("Alexandra"), GUEST));
  assert.deepEqual([stateOf("one"), stateOf("two")], ["solved", "solved"]);
});

test("erased work that finds no room can still be brought back later", () => {
  for (let n = 0; n < 30; n++) solve(`${n}`);
  erase(GUEST);
  withFullStorage(() => restore(erased.all()[0]));
  assert.equal(Object.keys(erased.all()[0].work.lasting).length, 30);
});

test("only the latest twenty joins are kept", () => {
  for (let n = 0; n < 25; n++) loadWork(GUEST, { [`work:read:${n}`]: { read: true } });
  assert.equal(joins.all().length, 20);
  assert.deepEqual(Object.keys(joins.all()[0].changes.lasting), ["work:read:24"]);
});

test("a join of version 1 can be undone", () => {
  Object.assign(window.localStorage, sample("joined-work-1"));
  undoJoin(joins.all()[0]);
  assert.deepEqual(names("Ann"), []);
  assert.deepEqual(names(GUEST), [
    "exercise:where",
    "work:finished:220c485d7eee",
    "work:place",
    "work:turn:scoring:1",
  ]);
});
