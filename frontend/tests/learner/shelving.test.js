// Pages that each have a storage of their own, and the shelf between them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { erase, GUEST, learnerFor, namedLearners } from "../../src/learner/learners.js";
import { recordAnswer, stateOf } from "../../src/learner/progress.js";
import { exchange } from "../../src/learner/shelving.js";
import { newComputer, Storage } from "../computer.js";

let [pages, shelf] = [{}, {}];
const solve = (id) => recordAnswer(id, ["A"], true);
const send = () => Object.assign(shelf, exchange(shelf).later);

function turnTo(page) {
  pages[page] ??= new Storage();
  window.localStorage = pages[page];
}

function open(page) {
  turnTo(page);
  send();
}

beforeEach(() => {
  newComputer();
  [pages, shelf] = [{}, {}];
});

test("work follows the reader, and so does erasing it", () => {
  open("rules");
  solve("one");
  send();
  open("index");
  assert.equal(stateOf("one"), "solved");
  erase(GUEST);
  send();
  open("rules");
  assert.equal(stateOf("one"), "untried");
  assert.deepEqual(exchange(shelf), { later: {}, hasTaken: false });
});

test("a change that never reached the shelf is sent at the next visit", () => {
  open("rules");
  solve("one");
  exchange(shelf);
  open("index");
  open("rules");
  open("index");
  assert.equal(stateOf("one"), "solved");
});

test("what pages stored before there was a shelf is joined", () => {
  turnTo("rules");
  solve("one");
  learnerFor("Ann");
  turnTo("ru/rules");
  recordAnswer("one", ["B"], false);
  solve("two");
  learnerFor("Bob");
  for (const page of ["ru/rules", "rules", "index"]) open(page);
  assert.deepEqual([stateOf("one"), stateOf("two")], ["solved", "solved"]);
  assert.deepEqual(namedLearners(), ["Bob", "Ann"]);
});

test("a page's dates of version 1 tell its own value from a later one on the shelf", () => {
  const sample = new URL("../../../tests/formats/shelf-1.json", import.meta.url);
  const stored = JSON.parse(readFileSync(sample));
  Object.assign(window.localStorage, stored.page);
  for (const [key, text] of Object.entries(stored.shelf)) {
    shelf[key.replace("ttt:shelf:", "")] = JSON.parse(text);
  }
  assert.deepEqual(exchange(shelf), { later: {}, hasTaken: true });
  assert.equal(stateOf("where"), "solved");
});
