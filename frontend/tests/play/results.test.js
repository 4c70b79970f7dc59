// Which games against the computer count, and the level that they suggest.

import assert from "node:assert/strict";
import test from "node:test";
import {
  afterMove,
  isResults,
  NO_RESULTS,
  recordGame,
  savedResults,
  suggestion,
} from "../../src/play/results.js";
import { Game } from "../../src/ultimate/rules.js";
import { newComputer } from "../computer.js";

const X_WINS = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7 E5".split(" ");
const AS_X = { computer: "O", level: "2.3" };

/** The results once these moves of `X_WINS` are made. */
function after(results, settings, from = 0, to = X_WINS.length) {
  let game = new Game();
  for (const [index, move] of X_WINS.slice(0, to).entries()) {
    game = game.play(move);
    if (index >= from) results = afterMove(results, game, settings);
  }
  return results;
}

test("a whole game is a win for one side and a loss for the other", () => {
  const won = after(NO_RESULTS, AS_X);
  assert.deepEqual(won, { levels: { 2.3: "W" }, latest: "2.3" });
  assert.deepEqual(after(won, { computer: "X", level: "2.3" }).levels, { 2.3: "WL" });
});

test("a game with no line of blocks is a draw", () => {
  const playing = { line: "E5 E1", ...AS_X };
  const drawn = { moves: ["E5", "E1", "A1"], result: "draw" };
  assert.deepEqual(afterMove({ levels: {}, playing }, drawn, AS_X).levels, { 2.3: "D" });
});

test("a game counts though moves were taken back, but not again once it has ended", () => {
  const won = after(after(NO_RESULTS, AS_X, 0, 20), AS_X, 16);
  assert.deepEqual(won.levels, { 2.3: "W" });
  assert.deepEqual(after(won, AS_X, 22).levels, { 2.3: "W" });
});

test("a game for two, one joined late, and one whose level or side changed do not count", () => {
  const begun = after(NO_RESULTS, AS_X, 0, 10);
  for (const results of [
    after(NO_RESULTS, {}),
    after(NO_RESULTS, AS_X, 2),
    after(begun, AS_X, 22),
    after(begun, { computer: "O", level: "4" }, 10),
    after(begun, { computer: "X", level: "2.3" }, 10),
  ]) {
    assert.deepEqual(results.levels, {});
  }
});

test("one win leads up the ladder, and two losses running lead down", () => {
  const said = (latest, levels) => Object.values(suggestion({ levels, latest })).join(" ");
  assert.equal(said(undefined, {}), "stay 1");
  assert.equal(said("2.6", { 2.6: "LLW" }), "up 3");
  assert.equal(said("2", { 2: "WLL" }), "down 1.6");
  assert.equal(said("2", { 2: "LDL" }), "stay 2");
  assert.equal(said("4", { 4: "W" }), "top 4");
  assert.equal(said("1", { 1: "LL" }), "persevere 1");
});

test("beating the first animal again does not send a learner back down the ladder", () => {
  const levels = { 1: "WW", 1.3: "LW", 1.6: "WL" };
  assert.equal(suggestion({ levels, latest: "1" }).next, "1.6");
});

test("a game from another page is stored, and the game under way still counts", () => {
  newComputer();
  const begun = after(NO_RESULTS, AS_X, 0, 10);
  savedResults().write(begun);
  const won = X_WINS.reduce((game, move) => game.play(move), new Game());
  recordGame(won, { computer: "O", level: "1" });
  assert.deepEqual(after(savedResults().read(), AS_X, 10).levels, { 1: "W", 2.3: "W" });
});

test("damaged results are not taken for results", () => {
  assert.ok(isResults({ levels: { 2: "WDL" }, latest: "2" }));
  for (const damaged of [
    { levels: { 2: ["W"] }, latest: "2" },
    { levels: { 2: "won" } },
    { levels: {}, latest: "2" },
    { levels: { 9: "W" }, latest: "9" },
    { levels: {}, playing: {} },
  ]) {
    assert.ok(!isResults(damaged), JSON.stringify(damaged));
  }
});
