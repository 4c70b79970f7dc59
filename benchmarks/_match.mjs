// Plays a match between two strengths of the search, colours alternating, and prints the games'
// records as JSON.
//
// The argument is JSON: the number of `games`, and two `players`. Each has a `level` or a `budget`.

import { reply, search } from "../frontend/src/search/moves.js";
import * as rules from "../frontend/src/search/position.js";
import { Tree } from "../frontend/src/search/tree.js";

let seed = 0;

function player({ level, budget }) {
  const tree = new Tree();
  return (moves) => {
    const steps = (level ? reply : search)(tree, { moves, level, budget, seed: seed++ });
    for (;;) {
      const { done, value } = steps.next();
      if (done) return level ? value : value.move;
    }
  };
}

const asked = JSON.parse(process.argv[2]);
const players = asked.players.map(player);
const games = Array.from({ length: asked.games }, (_, number) => {
  const moves = [];
  while (rules.allowedBlocks(rules.positionAfter(moves))) {
    const mover = (number + moves.length) % 2;
    moves.push(players[mover](moves));
  }
  return moves.join(" ");
});
console.log(JSON.stringify(games));
