// The sample is what one lesson stored in both releases and both languages, under four ids.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { erased } from "../../src/learner/erasures.js";
import { restore } from "../../src/learner/joins.js";
import * as learners from "../../src/learner/learners.js";
import { addWork, entryOf, Saved, workOf } from "../../src/learner/progress.js";
import { carryWork } from "../../src/lesson/carrying.js";
import { newComputer } from "../computer.js";

const SAMPLE = new URL("../../../tests/formats/lesson-work-1-former.json", import.meta.url);
const STORED = JSON.parse(readFileSync(SAMPLE));
const open = () => ["883cac2f", "76ff8161", "119f2a09", "7e1bb61a"].forEach(carryWork);
const kept = (learner) => Object.keys(workOf(learner).lasting).map((name) => name.split(":")[1]);
const byName = () =>
  Object.fromEntries(learners.namedLearners().map((one) => [one, kept(one).sort().join(" ")]));

beforeEach(() => {
  newComputer("lesson-today");
  Object.assign(window.localStorage, STORED);
});

test("learners join by name, nameless work stays nameless, and the old keys stay", () => {
  open();
  assert.deepEqual(byName(), {
    "Anna Lee": "cells send where",
    Boris: "first",
    Вера: "first where",
  });
  assert.deepEqual([kept(learners.GUEST), learners.latestLearner()], [["fork"], "Boris"]);
  const where = STORED["ttt:progress:lesson-883cac2f::exercise:where"];
  assert.deepEqual(entryOf("Anna Lee", "where"), JSON.parse(where));
  for (const [key, text] of Object.entries(STORED)) assert.equal(window.localStorage[key], text);
});

test("what is erased does not come back, and an earlier erasure can still be undone", () => {
  open();
  restore(erased.all()[0]);
  learners.erase("Anna Lee");
  learners.removeLearner("Boris");
  open();
  assert.deepEqual(byName(), { "Anna Lee": "", Dan: "send", Вера: "first where" });
});

test("work that is here already is kept, and two nameless learners stay two", () => {
  const entry = { state: "wrong", first: ["A"], firstRight: false, last: ["A"] };
  const add = (learner, lasting) => addWork(learner, { lasting, tab: {} }, { isEarlier: false });
  add(learners.GUEST, { "exercise:send": entry });
  add(learners.learnerFor("Boris"), {
    "exercise:first": entry,
    "work:written:why": { text: "New" },
  });
  window.localStorage["ttt:progress:lesson-883cac2f:Boris:work:written:why"] =
    '{"text":"Old","v":1}';
  open();
  const { state, firstRight } = entryOf("Boris", "first");
  assert.deepEqual([state, firstRight, kept(learners.GUEST)], ["solved", false, ["send"]]);
  assert.equal(workOf("Boris").lasting["work:written:why"].text, "New\n\nOld");
});

test("the first release's game, which had no owner, is found", () => {
  window.localStorage["ttt:game:lesson-883cac2f"] = '{"line":"E3","v":1}';
  open();
  const game = new Saved("game", () => true, { formerKey: "ttt:game:lesson-today" });
  assert.equal(game.read().line, "E3");
});

test("an old lesson that is first used later is still taken up", () => {
  newComputer("lesson-today");
  open();
  Object.assign(window.localStorage, STORED);
  open();
  assert.equal(byName().Boris, "first");
});
