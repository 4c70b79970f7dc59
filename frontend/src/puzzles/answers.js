// Reading the text that says what is proved about each move of a puzzle.
// ttt/exercises/tactics/answers.py describes its format.

/** @import { Game } from "../ultimate/rules.js" */
/**
 * @typedef {object} Answer
 * @property {"won" | "wins" | "slower" | "loses" | "fails" | "drawn"} outcome
 * @property {string} reply empty if the move ends the game
 * @property {number} moves for a slower win or a loss, how many moves the winner needs
 * @property {Answers | null} next after a right move and the reply, the answers to the next move
 */
/** @typedef {Record<string, Answer>} Answers */

/** @type {Record<string, Answer["outcome"]>} */
const OUTCOMES = {
  "#": "won",
  "+": "wins",
  "~": "slower",
  "-": "loses",
  ".": "fails",
  "=": "drawn",
};

/** @param {Game} start @param {string} text @returns {Answers} */
export function readAnswers(start, text) {
  const entries = [...text.matchAll(/([#+~.=-])([A-I]\d)?(\d)?/g)];
  let at = 0;
  /** @param {Game} game @returns {Answers} */
  function read(game) {
    /** @type {Answers} */
    const answers = {};
    for (const move of game.legalMoves) {
      const [, sign, reply = "", moves = "0"] = entries[at++];
      const outcome = OUTCOMES[sign];
      const next = outcome === "wins" ? read(game.play(move).play(reply)) : null;
      answers[move] = { outcome, reply, moves: Number(moves), next };
    }
    return answers;
  }
  return read(start);
}

/** Whether the move wins in time. @param {Answer} answer */
export const isRight = ({ outcome }) => outcome === "won" || outcome === "wins";

/**
 * Both players' moves to the end, with the first right move at each turn.
 * @param {Answers | null} answers
 * @returns {string[]}
 */
export function mainLine(answers) {
  const right = Object.entries(answers ?? {}).find(([, answer]) => isRight(answer));
  if (!right) return [];
  const [move, { reply, next }] = right;
  return reply ? [move, reply, ...mainLine(next)] : [move];
}
