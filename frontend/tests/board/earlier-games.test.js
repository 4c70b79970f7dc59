// Which game a full list of earlier games lets go.

import assert from "node:assert/strict";
import test from "node:test";
import { withSetAside } from "../../src/board/earlier-games.js";

const game = (line) => ({ line, settings: {} });
const NEXT = game("I9 I8");

/** The lines that are kept once these are set aside in turn. */
const kept = (lines) =>
  lines.reduce((games, line) => withSetAside(games, game(line), NEXT), []).map(({ line }) => line);

const UNLIKE = [..."ABCDEF"].flatMap((block) => [`${block}7 G1`, `${block}8 H1`]);

test("of games that are unlike each other, the last ten are kept", () => {
  assert.deepEqual(kept(UNLIKE), UNLIKE.slice(2).reverse());
});

test("tries at one position give way to each other, and the latest is kept", () => {
  const tries = [..."123456789"].map((cell) => `H5 E7 G${cell}`);
  assert.deepEqual(kept([...UNLIKE.slice(0, 9), ...tries]), [
    "H5 E7 G9",
    ...UNLIKE.slice(0, 9).reverse(),
  ]);
});
