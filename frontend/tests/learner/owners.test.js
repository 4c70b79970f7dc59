// Whose work it is, without a page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { erased } from "../../src/learner/erasures.js";
import { joins, restore, undoJoin } from "../../src/learner/joins.js";
import * as learners from "../../src/learner/learners.js";
import { entryOf, recordAnswer, recordReveal, Saved, workOf } from "../../src/learner/progress.js";
import { Sitting } from "../../src/lesson/sitting.js";
import { newComputer, Storage } from "../computer.js";

const SCOPE = "lesson-1aa5f45d";

beforeEach(() => newComputer(SCOPE));

let life = new AbortController();
function open({ sameTab = false } = {}) {
  life.abort();
  life = new AbortController();
  if (!sameTab) window.sessionStorage = new Storage();
  return new Sitting(life.signal);
}

const solve = (id) => recordAnswer(id, ["A"], true);
const stored = (learner) => Object.keys(workOf(learner).lasting);
const answered = (learner) =>
  stored(learner)
    .flatMap((name) => name.match(/^exercise:(.*)/)?.[1] ?? [])
    .sort();

test("however pupils take turns, each ends with all of their own answers and no others", () => {
  let seed = 11;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 40; round++) {
    newComputer(SCOPE);
    const given = { Ann: [], Bob: [], Cy: [] };
    let sitting = open();
    const sayWho = (name) => {
      sitting.accept(name);
      while (sitting.unclaimed !== undefined) {
        sitting.settle(answered(sitting.unclaimed)[0].startsWith(name));
      }
    };
    for (let turn = 0; turn < 8; turn++) {
      const name = Object.keys(given)[below(3)];
      const way = below(3);
      if (way === 0 && sitting.learner !== undefined) sitting.leave();
      else sitting = open({ sameTab: way === 1 && sitting.learner !== undefined });
      for (let step = 0; step < 4; step++) {
        const choice = below(4);
        if (choice === 0) sayWho(name);
        else if (choice === 1) sitting = open({ sameTab: true });
        else {
          given[name].push(`${name}-${turn}-${step}`);
          solve(given[name].at(-1));
        }
      }
    }
    for (const [name, ids] of Object.entries(given)) {
      sitting = open();
      sayWho(name);
      assert.deepEqual(answered(sitting.learner), ids.sort(), `${name} in round ${round}`);
    }
  }
});

test("in a lesson an answer that was shown scores nothing, even across a reload", () => {
  open().accept("Ann");
  recordAnswer("one", ["B"], false);
  recordReveal("one");
  solve("one");
  const again = open();
  solve("one");
  again.accept("Ann");
  const { state, first, last } = entryOf("Ann", "one");
  assert.deepEqual([state, first, last], ["revealed", ["B"], ["B"]]);
});

test("a crossword that went on from a classmate's stays the classmate's, as it was", () => {
  const crossword = new Saved("crossword", () => true);
  open().accept("Ann");
  crossword.write({ letters: "CA" });
  const sitting = open();
  crossword.write({ letters: `${crossword.read().letters}T` });
  sitting.accept("Bob");
  assert.equal(crossword.read(), undefined);
  sitting.accept("Ann");
  assert.equal(crossword.read().letters, "CA");
});

test("a crossword that goes on after a code is still there when the page has been closed", () => {
  const crossword = new Saved("crossword", () => true);
  const sitting = open();
  sitting.accept("Ann");
  sitting.pause();
  crossword.write({ letters: "CAT" });
  dispatchEvent(new Event("pagehide"));
  open().accept("Ann");
  assert.equal(crossword.read().letters, "CAT");
});

test("undoing an erasure loses nothing that was done since", () => {
  const game = new Saved("game", () => true);
  open().accept("Ann");
  recordAnswer("one", ["B"], false);
  game.write({ line: "E3" });
  learners.erase("Ann");
  solve("one");
  game.write({ line: "A1" });
  restore(erased.all()[0]);
  const { state, firstRight } = entryOf("Ann", "one");
  assert.deepEqual([state, firstRight, game.read().line], ["solved", false, "E3"]);
  restore(erased.all()[0]);
  assert.equal(game.read().line, "A1");
});

test("answers that were claimed by mistake go back to having no name", () => {
  open();
  solve("theirs");
  const sitting = open();
  solve("own");
  sitting.accept("Ann");
  sitting.settle(true);
  assert.deepEqual(answered("Ann"), ["own", "theirs"]);
  undoJoin(joins.all()[0]);
  assert.deepEqual([answered("Ann"), answered(sitting.unclaimed)], [["own"], ["theirs"]]);
});

test("work handed in as the guest is found by its name, not an empty namesake", () => {
  Object.assign(window.localStorage, sample("lesson-work-1"), {
    [`ttt:learners:${SCOPE}`]: '{"current":"Анна Ёлкина","names":["","Анна Ёлкина"],"v":1}',
  });
  const sitting = open();
  sitting.accept("анна елкина");
  assert.deepEqual(answered(sitting.learner), ["cells", "fork", "send", "where"]);
});

test("renamed, nameless and erased learners of version 1 open whole", () => {
  Object.assign(window.localStorage, sample("learners-1"));
  const sitting = open();
  assert.equal(sitting.name, "Anna");
  sitting.accept("Anna");
  assert.deepEqual([answered(sitting.learner), sitting.unclaimed], [["where"], undefined]);
  restore(erased.all()[0]);
  sitting.accept("Bob");
  assert.deepEqual([answered(sitting.learner), answered(sitting.unclaimed)], [["fork"], ["send"]]);
});

function sample(name) {
  return JSON.parse(readFileSync(new URL(`../../../tests/formats/${name}.json`, import.meta.url)));
}
