// The first game teaches all five rules, says only what is true, and is nearly always won.

import assert from "node:assert/strict";
import test from "node:test";
import { coaching, refusal } from "../../src/guided/coach.js";
import { gentleMove } from "../../src/guided/gentle.js";
import { Random } from "../../src/search/random.js";
import { pointsAt } from "../../src/ultimate/geometry.js";
import { Game } from "../../src/ultimate/rules.js";

const played = (record) => record.split(" ").reduce((game, move) => game.play(move), new Game());
const anyMove = ({ legalMoves }, random) => legalMoves[random.below(legalMoves.length)];
const outlined = (game) =>
  coaching(game).remarks.flatMap(({ scene }) => Object.keys(scene?.tones ?? {}));
const followingArrows = (game, random) =>
  (game.lastMove && outlined(game)[0]) || anyMove(game, random);
const snail = (game, random) => gentleMove(game, () => random.below(128) / 128);

/** For each game, the positions in which the coach speaks. */
function games(x, o, count) {
  return Array.from({ length: count }, (_, seed) => {
    const [random, positions] = [new Random(seed), [new Game()]];
    for (let game = positions[0]; !game.result; ) {
      game = game.play((game.turn === "X" ? x : o)(game, random));
      if (game.result || game.turn === "X") positions.push(game);
    }
    return positions;
  });
}

const CARELESS = games(anyMove, snail, 30);
const ATTENTIVE = games(followingArrows, snail, 30);
// The snail hardly ever wins a block, so random games are needed to reach every remark.
const ALL = [...CARELESS, ...ATTENTIVE, ...games(anyMove, anyMove, 40)];
const wins = (some) => some.filter((positions) => positions.at(-1).result === "X").length;

test("a learner who follows the arrows wins, and one who taps at random nearly always does", () => {
  assert.equal(wins(ATTENTIVE), 30);
  assert.ok(wins(CARELESS) >= 27);
});

test("a learner who follows the arrows usually needs no more than fifteen moves", () => {
  const lengths = ATTENTIVE.map((positions) => positions.length - 1).sort((a, b) => a - b);
  assert.ok(lengths[15] <= 15);
});

test("every game has explained all five rules by its end, each with an arrow", () => {
  for (const positions of ALL) {
    const remarks = positions.flatMap((game) => coaching(game).remarks).filter(({ rule }) => rule);
    const drawn = remarks.filter(({ scene }) => scene.strokes.length).map(({ rule }) => rule);
    assert.deepEqual([...new Set(remarks.map(({ rule }) => rule))].sort(), [1, 2, 3, 4, 5]);
    if (positions.at(-1).result !== "draw") assert.equal(new Set(drawn).size, 5);
  }
});

/** What must hold for each remark to be true. The arrow runs `from` one place `to` another. */
const sends = ({ game, from, to, block }) =>
  from === game.lastMove && to === block && block === game.forcedBlock;
const frees = ({ game, from, to }) => from === game.lastMove && game.owner(to) && !game.forcedBlock;
const takesBlock = ({ game, to }) =>
  game.legalMoves.includes(to) && game.play(to).owner(to[0]) === "X";
const TRUE_IF = {
  "guided.rule_1": ({ game }) => !game.lastMove,
  "guided.rule_2": sends,
  "guided.rule_2_other": ({ game, from, block }) =>
    from === game.moves.at(-2) && block === game.lastMove[0] && block === pointsAt(from),
  "guided.rule_3": takesBlock,
  "guided.rule_3_other": ({ game, to }) => to === game.lastMove && game.owner(to[0]) === "O",
  "guided.rule_4": frees,
  "guided.rule_4_other": ({ game, from, to }) => from === game.moves.at(-2) && game.owner(to),
  "guided.rule_4_unused": ({ game, to }) => game.result && game.owner(to),
  "guided.rule_5": ({ game, from, to }) => [from, to].every((one) => game.owner(one) !== "O"),
  "guided.took": ({ game }) => game.owner(game.moves.at(-2)[0]) === "X",
  "guided.snail_took": ({ game }) => game.owner(game.lastMove[0]) === "O",
  "guided.sent": sends,
  "guided.free": frees,
  "guided.win_block": takesBlock,
  "guided.win_game": ({ game, to }) => game.play(to).result === "X",
  "guided.won": ({ game }) => game.result === "X",
  "guided.lost": ({ game }) => game.result === "O",
  "guided.drawn": ({ game }) => game.result === "draw",
};

test("each remark is true of the position and of the arrow that goes with it", () => {
  const met = new Set();
  const quickWin = played("E3 C6 F3 C5 E7 G4 D9 I4 D1 A4 D5 E4 E5 B5 F1 A6 F2");
  for (const game of [...ALL.flat(), quickWin]) {
    for (const { key, block, scene } of coaching(game).remarks) {
      const [, from, to] = scene?.strokes[0] ?? [];
      assert.ok(TRUE_IF[key]({ game, from, to, block }), `${key} after ${game.record}`);
      met.add(key);
    }
  }
  assert.deepEqual(
    Object.keys(TRUE_IF).filter((key) => !met.has(key)),
    [],
  );
});

const reasons = (record, move) => refusal(played(record), move).map(({ key }) => key.slice(7));

test("a move that is not allowed is answered with the rule that it breaks", () => {
  assert.deepEqual(reasons("E3 C6 F3 C1 A3 C7", "A1"), ["not_there", "wrong_block"]);
  assert.deepEqual(reasons("E3 C6 F3 C1 A3 C7 G1 A5", "E3"), ["taken"]);
  assert.deepEqual(reasons("E7 G5 E8 H5 E9 I5 A1 A2 B1 A5", "E4"), ["closed"]);
});

test("a slip does not wipe away a rule that is being explained", () => {
  assert.deepEqual(reasons("E7 G5 E8 H5", "A1"), ["not_there", "rule_3"]);
});
