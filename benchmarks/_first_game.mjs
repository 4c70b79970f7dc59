// Plays first games, and prints their records as JSON. The arguments are the learner, the opponent
// and the number of games.

import { coaching } from "../frontend/src/guided/coach.js";
import { gentleMove } from "../frontend/src/guided/gentle.js";
import { Random } from "../frontend/src/search/random.js";
import { Game } from "../frontend/src/ultimate/rules.js";

const random = new Random(1);
const anyMove = ({ legalMoves }) => legalMoves[random.below(legalMoves.length)];
const outlined = (game) =>
  coaching(game).remarks.flatMap(({ scene }) => Object.keys(scene?.tones ?? {}));
const PLAYERS = {
  random: anyMove,
  arrows: (game) => outlined(game)[0] ?? anyMove(game),
  snail: (game) => gentleMove(game, () => random.below(128) / 128),
};

const [X, O] = process.argv.slice(2, 4).map((name) => PLAYERS[name]);
const records = Array.from({ length: Number(process.argv[4]) }, () => {
  let game = new Game();
  while (!game.result) game = game.play({ X, O }[game.turn](game));
  return game.record;
});
console.log(JSON.stringify(records));
