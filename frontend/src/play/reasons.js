// The coach's words. The search chooses a move; the tips, where one applies, say why.

import { say } from "../core/messages.js";
import { opponentOf } from "../ultimate/geometry.js";
import { broken, Centre, dislikes, explain, Gain, TIPS } from "../ultimate/tips.js";

/** @import { Game } from "../ultimate/rules.js" */
/** @import { Worth } from "../search/tree.js" */

const TIP_KEYS = ["tips.tip_1", "tips.tip_2", "tips.tip_3", "tips.tip_4"];
/** The tips' numbers, the most important first. */
const TIPS_BY_WEIGHT = [2, 4, 3, 1];

/**
 * The most that each tip may dislike a move and still be given as a reason for it.
 * @type {Record<number, number>}
 */
const MOST_DISLIKE = { 1: Gain.threat, 2: Gain.nothing, 3: 0, 4: Centre.nothing };

/** @param {number} number @param {Game} game @param {string} move */
const byTip = (number, game, move) => `${explain(number, game, move)} ${say(TIP_KEYS[number - 1])}`;

/** @param {Game} game @param {string} move */
const winsBlock = (game, move) => game.play(move).owner(move[0]) === game.turn;

/**
 * Why the search's move is good.
 * @param {Game} game
 * @param {string} move
 * @param {number | null} taught the tip that the chapter is teaching
 */
export function whyGood(game, move, taught) {
  if (game.play(move).winningLine) return say("play.wins_game", { move });
  if (game.legalMoves.length === 1) return say("play.only_move");
  if (!taught && TIPS[4](game, move) < Centre.nothing) return byTip(4, game, move);

  const order = taught ? [taught, ...TIPS_BY_WEIGHT] : TIPS_BY_WEIGHT;
  const breaks = broken(game, move);
  // If the move breaks a tip, the coach calls it an exception. Tip 1 is left out, because it is a
  // matter of degree.
  const exception = order.find((n) => n !== 1 && breaks.includes(n));
  const tip = order.find((n) => {
    const dislike = TIPS[n](game, move);
    return (
      !breaks.includes(n) && dislike <= MOST_DISLIKE[n] && dislike < Math.max(...dislikes(n, game))
    );
  });
  const sentences = [];
  if (winsBlock(game, move)) sentences.push(say("play.wins_block", { block: move[0] }));
  if (exception)
    sentences.push(explain(exception, game, move), say("play.exception", { tip: exception }));
  else if (tip) sentences.push(byTip(tip, game, move));
  return sentences.join(" ") || say("play.no_tip");
}

/**
 * Why one move was worse than another.
 * @param {Game} game
 * @param {string} played
 * @param {string} better
 */
export function whyWorse(game, played, better) {
  if (game.play(better).winningLine) return say("play.missed_win", { move: better });
  const tip = TIPS_BY_WEIGHT.find((n) => TIPS[n](game, played) > TIPS[n](game, better));
  if (tip) return byTip(tip, game, played);
  const missedBlock = winsBlock(game, better) && !winsBlock(game, played);
  return missedBlock
    ? say("play.missed_block", { move: better, block: better[0] })
    : say("play.no_tip");
}

/**
 * A sentence about who will win, which says whether that is proved or only estimated.
 * @param {Worth} worth
 * @param {string} player the one whose score it is
 */
export function describeWorth({ score, proved }, player) {
  if (!proved) {
    // An estimate is rough, and must never read as a certainty.
    const percent = Math.min(95, Math.max(5, Math.round(score * 20) * 5));
    return say("play.estimate", { player, percent });
  }
  if (score === 0.5) return say("play.proved_draw");
  return say("play.proved_win", { winner: score ? player : opponentOf(player) });
}
