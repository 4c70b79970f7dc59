// A trial round's answers: which are right, why, and how they are stored. Nothing here touches the
// page.

import { say } from "../core/messages.js";
import { BLOCKS, placeOf, pointsAt } from "../ultimate/geometry.js";
import { fromRecord } from "../ultimate/records.js";
import { Game } from "../ultimate/rules.js";

/** The answer for a move that points at a closed block. Any other answer is a block's letter. */
export const FREE = "free";

/**
 * @typedef {object} StoredRound
 * @property {string} record
 * @property {string[]} named the answer given for each move
 * @property {boolean} [offersFree] missing from rounds that were stored before there was a "Free
 *   choice" button. In those, naming the closed block was the right answer.
 */

/** In a valid round every move has an answer, except perhaps the last. @param {any} stored */
export const isRound = ({ record, named }) =>
  [0, 1].includes(fromRecord(record).moves.length - named.length) &&
  named.every((/** @type {string} */ answer) => [...BLOCKS, FREE].includes(answer));

/** @param {Game} game @param {string[]} named @returns {StoredRound} */
export const toStored = ({ record }, named) => ({ record, named, offersFree: true });

/** @param {StoredRound} [stored] */
export function fromStored({ record, named, offersFree } = { record: "", named: [] }) {
  const game = fromRecord(record);
  if (offersFree) return { game, named };
  const right = rightAnswers(game);
  const updated = named.map((block, at) =>
    block === pointsAt(game.moves[at]) ? right[at] : block,
  );
  return { game, named: updated };
}

/** The right answer for each move. @param {Game} game */
export function rightAnswers({ moves }) {
  let game = new Game();
  return moves.map((move) => {
    game = game.play(move);
    return game.forcedBlock || FREE;
  });
}

/** The verdict on an answer for the last move. @param {Game} game @param {string} answer */
export function judge({ lastMove: move, turn: next, forcedBlock }, answer) {
  const [cell, target] = [move[1], pointsAt(move)];
  const names = { move, cell, next, target };
  const isRight = answer === (forcedBlock || FREE);
  const sends = isRight ? "board.sends" : "learn.sends";
  const sentences = [
    say(isRight ? "exercise.right" : "exercise.wrong"),
    say(forcedBlock ? sends : "board.frees", names),
    ...(isRight ? [] : [mistake(move, answer)]),
  ];
  return { isRight, text: sentences.join(" ") };
}

/** @param {string} move @param {string} answer a wrong one */
function mistake(move, answer) {
  const target = pointsAt(move);
  if (answer === FREE) return say("learn.still_open", { target });
  if (answer === target) return say("learn.closed_block");
  if (answer === move[0]) return say("exercise.mix_up", { name: say("confusion.same-block") });
  return say("learn.you_chose", { block: answer, cell: placeOf(answer) });
}
