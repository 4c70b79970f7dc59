// Plays a match between two searches, colours alternating, and prints the games as JSON.
//
// The argument is JSON: `games`, and two `players`. A player names the `module` that has its search,
// and either a `level` or a `budget`.

import { pathToFileURL } from "node:url";
import * as rules from "../frontend/src/search/position.js";

// The searches' clock becomes CPU time, so that a busy machine robs neither of them.
performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

let seed = 0;

async function load({ module, level, budget }) {
  const address = pathToFileURL(module);
  const { reply, search } = await import(address);
  const tree = new (await import(new URL("tree.js", address))).Tree();
  return (moves) => {
    const steps = (level ? reply : search)(tree, { moves, level, budget, seed: seed++ });
    for (;;) {
      const { done, value } = steps.next();
      if (done) return level ? value : value.move;
    }
  };
}

const asked = JSON.parse(process.argv[2]);
const players = await Promise.all(asked.players.map(load));
const milliseconds = [0, 0];
const games = Array.from({ length: asked.games }, (_, number) => {
  const moves = [];
  while (rules.allowedBlocks(rules.positionAfter(moves))) {
    const mover = (number + moves.length) % 2;
    const start = performance.now();
    moves.push(players[mover](moves));
    milliseconds[mover] += performance.now() - start;
  }
  return moves.join(" ");
});
console.log(JSON.stringify({ games, milliseconds }));
