// Carrying a learner's work from one device to another.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { useMessages } from "../../src/core/messages.js";
import { erased } from "../../src/learner/erasures.js";
import { loadWork, restore } from "../../src/learner/joins.js";
import { GUEST, learnerFor } from "../../src/learner/learners.js";
import {
  entry,
  recordAnswer,
  recordReveal,
  Saved,
  stateOf,
  workOf,
} from "../../src/learner/progress.js";
import { fileText, readFile } from "../../src/learner/progress-file.js";
import { newComputer } from "../computer.js";

const SAMPLE = readFileSync(
  new URL("../../../tests/formats/progress-file-1.json", import.meta.url),
);
const CROSSWORD = "crossword:220c485d7eee";
const saved = (name) => new Saved(name, () => true);
const load = (file) => loadWork(GUEST, readFile(Buffer.from(file)).work);
const changed = (fields) => JSON.stringify({ ...JSON.parse(SAMPLE), ...fields });
const game = (line) => ({ line, at: line.split(" ").length, settings: {} });
const earlierLines = () =>
  saved("earlier-games")
    .read()
    .games.map(({ line }) => line);

useMessages("en", new Proxy({}, { get: (_, key) => key }));
beforeEach(() => newComputer());

test("the sample opens whole, and is saved again as it was", () => {
  const { name, work } = readFile(SAMPLE);
  loadWork(learnerFor(name), work);
  assert.deepEqual(JSON.parse(fileText("Аня")), JSON.parse(SAMPLE));
});

test("a file that an editor saved again reads the same", () => {
  const text = `\ufeff${SAMPLE.toString().replaceAll("\n", "\r\n")}`;
  const utf16 = () => Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), utf16(), utf16().swap16()]) {
    assert.deepEqual(readFile(bytes), readFile(SAMPLE));
  }
});

test("a bad file is refused for its own reason", () => {
  const many = Object.fromEntries(Array.from({ length: 200_001 }, (_, n) => [`work:${n}`, {}]));
  const cases = [
    ["", "foreign"],
    ["null", "foreign"],
    ['{"version": 2, "tasks": []}', "foreign"],
    [SAMPLE.subarray(0, 200), "damaged"],
    [changed({ work: [] }), "damaged"],
    [changed({ name: 7 }), "damaged"],
    [Buffer.from(changed({ name: "\xc0\xed\xff" }), "latin1"), "encoding"],
    [changed({ version: 2 }), "newer"],
    [changed({ work: { "work:game": { v: 2 } } }), "newer"],
    [changed({ work: { "exercise:where": { state: "perfect" } } }), "bad_item"],
    [changed({ work: { "work:signature": { name: "Bob" } } }), "bad_item"],
    [changed({ work: many }), "too_many"],
    [" ".repeat(20_000_001), "too_big"],
  ];
  for (const [file, reason] of cases) {
    assert.throws(() => readFile(Buffer.from(file)), { message: `learner.file_${reason}` });
  }
});

test("whatever two devices have done, each exercise ends as the better of the two", () => {
  const RANKS = ["untried", "wrong", "revealed", "solved"];
  const pairs = RANKS.flatMap((there) => RANKS.map((here) => [there, here]));
  const reach = (id, state, answer) => {
    if (state !== "untried") recordAnswer(id, [answer], state === "solved");
    if (state === "revealed") recordReveal(id);
  };
  for (const [there, here] of pairs) reach(`${there}-${here}`, there, "A");
  const file = fileText(GUEST);
  newComputer();
  for (const [there, here] of pairs) reach(`${there}-${here}`, here, "B");
  load(file);
  for (const [there, here] of pairs) {
    const best = RANKS[Math.max(RANKS.indexOf(there), RANKS.indexOf(here))];
    assert.equal(stateOf(`${there}-${here}`), best);
  }
  assert.deepEqual(entry("solved-wrong").first, ["B"]);
});

test("games, rounds and crosswords are joined, and a second load changes nothing", () => {
  saved("game").write(game("A1 A2"));
  saved("earlier-games").write({ games: [game("I9 I1")] });
  saved("trial-round").write({ record: "E7 G5 E8", named: ["G", "E", "H"] });
  saved(CROSSWORD).write({ letters: { B1: "O", C1: "T" }, words: {} });
  saved("place").write({ chapter: "board", step: "" });
  load(SAMPLE);
  const once = workOf(GUEST);
  load(SAMPLE);
  assert.deepEqual(workOf(GUEST), once);
  assert.equal(saved("game").read().line, "A1 A2");
  assert.deepEqual(earlierLines(), ["E3 C5", "I9 I1"]);
  assert.equal(saved("trial-round").read().record, "E7 G5 E8");
  assert.deepEqual(saved(CROSSWORD).read().letters, { A1: "C", B1: "O", C1: "T" });
  assert.equal(saved("place").read().chapter, "board");
  assert.deepEqual(erased.all(), []);
});

test("a game that went on elsewhere goes on here, and an illegal one spoils nothing", () => {
  saved("game").write(game("E3"));
  saved("earlier-games").write({ games: [game("I9 I1")] });
  load(SAMPLE);
  load(changed({ work: { "work:game": game("A1 I9"), "work:earlier-games": { games: 7 } } }));
  assert.equal(saved("game").read().line, "E3 C5");
  assert.deepEqual(earlierLines(), ["I9 I1"]);
});

test("of two versions that cannot be joined, this device's stays, and they can be swapped", () => {
  saved(CROSSWORD).write({ letters: { A1: "D" }, words: {} });
  load(SAMPLE);
  assert.deepEqual(saved(CROSSWORD).read().letters, { A1: "D" });
  restore(erased.all()[0]);
  assert.deepEqual(saved(CROSSWORD).read().letters, { A1: "C", B1: "O" });
  restore(erased.all()[0]);
  assert.deepEqual(saved(CROSSWORD).read().letters, { A1: "D" });
});

test("the place is the one where the learner was last", () => {
  const placeAfter = (chapter, time) => {
    load(changed({ work: { "work:place": { chapter, step: "", time } } }));
    return saved("place").read().chapter;
  };
  saved("place").write({ chapter: "tips", step: "", time: 20 });
  assert.deepEqual([placeAfter("rules", 10), placeAfter("proof", 30)], ["tips", "proof"]);
});

test("a file with as many tries as a browser can store is loaded again", () => {
  const tries = Array.from({ length: 170_000 }, (_, n) => ["dd0524", true, 1.7e12 + n]);
  saved("puzzles").write({ tries });
  const file = fileText(GUEST);
  newComputer();
  load(file);
  assert.equal(saved("puzzles").read().tries.length, 170_000);
});

test("both devices' tries at the puzzles count", () => {
  saved("puzzles").write({ tries: [["b", false, 2]] });
  load(changed({ work: { "work:puzzles": { tries: [["a", true, 1]] } } }));
  assert.deepEqual(saved("puzzles").read().tries, [
    ["a", true, 1],
    ["b", false, 2],
  ]);
});

test("results against the computer are joined level by level", () => {
  saved("results").write({ levels: { 1: "WW", 2: "L", 3: "D" }, latest: "3" });
  load(changed({ work: { "work:results": { levels: { 1: "W", 2: "LW", 4: "L" }, latest: "4" } } }));
  assert.deepEqual(saved("results").read().levels, { 1: "WW", 2: "LW", 3: "D", 4: "L" });
});

test("different results against one opponent are both kept, and only once", () => {
  saved("results").write({ levels: { 1: "LWW" } });
  const file = changed({ work: { "work:results": { levels: { 1: "LDL" } } } });
  load(file);
  load(file);
  assert.deepEqual(saved("results").read().levels, { 1: "LDLWW" });
});
