// What to tell a beginner at each of their turns in the first game. The beginner is X. Each rule is
// explained when it first matters, with the move on the board as its example.

import { blockAt, LINES, pointsAt, winningPlaces } from "../ultimate/geometry.js";
import { Game } from "../ultimate/rules.js";

/** @import { Scene, Stroke } from "../picture/scene.js" */
/**
 * @typedef {object} Remark
 * @property {string} key its message
 * @property {number} [rule] the rule that it explains
 * @property {string} [block] the block whose place the message names
 * @property {Scene} [scene] what to draw over the board
 */

/** @param {string} from @param {string} to @returns {Stroke[]} */
const arrow = (from, to) => [["arrow", from, to]];

/** A remark on where a move sends, with its arrow. @param {string} key @param {string} move @param {number} [rule] */
const onSend = (key, move, rule) => ({
  key,
  rule,
  block: pointsAt(move),
  scene: { strokes: arrow(move, pointsAt(move)) },
});

/** @param {string} grid @param {string} mark @param {number[]} line */
const countIn = (grid, mark, line) => line.filter((place) => grid[place - 1] === mark).length;

/**
 * A remark on a player's line in a block, with an arrow along that line to one of its cells.
 * @param {string} key @param {Game} game @param {string} move @param {string} player
 * @param {number} [rule]
 * @returns {Remark}
 */
function onLine(key, game, move, player, rule) {
  const [block, cell] = [move[0], Number(move[1])];
  const others = LINES.filter((line) => line.includes(cell))
    .map((line) => line.filter((place) => place !== cell))
    .find((pair) => countIn(game.grids[block], player, pair) === 2);
  const [far] = (others ?? []).sort((a, b) => Math.abs(b - cell) - Math.abs(a - cell));
  // An outline invites a tap, so only a cell that X may take gets one.
  const tones = player === "X" ? { [move]: "focus" } : {};
  return { key, rule, scene: { strokes: arrow(block + far, move), tones } };
}

/** X's moves that would win a block, with any that wins the game first. @param {Game} game */
function winningMoves(game) {
  return game.allowedBlocks
    .flatMap((block) => winningPlaces(game.grids[block], "X").map((cell) => block + cell))
    .sort((a, b) => Number(game.play(b).result === "X") - Number(game.play(a).result === "X"));
}

/** The line of blocks that X is nearest to winning, if one is still open. @param {Game} game */
function nearestLine({ scoreboard, grids }) {
  const marks = (/** @type {number[]} */ line) =>
    line
      .map((place) => grids[blockAt(place)])
      .join("")
      .split("X").length;
  const count = (/** @type {string} */ mark, /** @type {number[]} */ line) =>
    countIn(scoreboard, mark, line);
  return LINES.filter((line) => count("X", line) + count(".", line) === 3)
    .sort((a, b) => count("X", b) - count("X", a) || marks(b) - marks(a))[0]
    ?.map(blockAt);
}

/** @param {Game} game @param {Set<string>} said @returns {Remark[]} */
function ending(game, said) {
  const line = game.winningLine;
  const key = line ? (game.result === "X" ? "guided.won" : "guided.lost") : "guided.drawn";
  const strokes = line && !said.has("guided.rule_5") ? arrow(line[0], line[2]) : [];
  const verdict = { key, rule: 5, scene: { strokes } };
  if (said.has("guided.rule_4") || said.has("guided.rule_4_other")) return [verdict];
  const closed = /** @type {string} */ (game.moves.find((move) => game.owner(pointsAt(move))));
  return [onSend("guided.rule_4_unused", closed, 4), verdict];
}

/**
 * The rules that matter for the first time in this position.
 * @param {Game} game @param {Game} before the position before O's last move @param {Set<string>} said
 * @returns {Remark[]}
 */
function newRules(game, before, said) {
  const [winning] = winningMoves(game);
  /** @type {Remark[]} */
  const remarks = [];
  if (!said.has("guided.rule_3") && !said.has("guided.rule_3_other")) {
    if (game.owner(game.lastMove[0]) === "O") {
      remarks.push(onLine("guided.rule_3_other", game, game.lastMove, "O", 3));
    } else if (winning) remarks.push(onLine("guided.rule_3", game, winning, "X", 3));
  }
  if (!said.has("guided.rule_4")) {
    if (!game.forcedBlock) remarks.push(onSend("guided.rule_4", game.lastMove, 4));
    else if (!before.forcedBlock && !said.has("guided.rule_4_other")) {
      remarks.push(onSend("guided.rule_4_other", before.lastMove, 4));
    }
  }
  // Rule 5 gives the aim, so it can wait for a turn on which there is nothing else to read.
  const line = nearestLine(game);
  if (!remarks.length && !said.has("guided.rule_5") && line?.some((one) => game.owner(one))) {
    remarks.push({ key: "guided.rule_5", rule: 5, scene: { strokes: arrow(line[0], line[2]) } });
  }
  return remarks;
}

/** A word on each block that the last two moves won. @param {Game} game @param {Game} before */
const news = (game, before) => [
  ...(before.owner(before.lastMove[0]) === "X" ? [{ key: "guided.took" }] : []),
  ...(game.owner(game.lastMove[0]) === "O" ? [{ key: "guided.snail_took" }] : []),
];

/** What helps most when there is no new rule. @param {Game} game @param {Game} before @returns {Remark} */
function reminder(game, before) {
  const [winning] = winningMoves(game);
  if (winning) {
    const key = game.play(winning).result === "X" ? "guided.win_game" : "guided.win_block";
    return onLine(key, game, winning, "X");
  }
  if (!game.forcedBlock) return onSend("guided.free", game.lastMove);
  if (game.moves.length === 4) return onSend("guided.rule_2_other", before.lastMove, 2);
  return onSend("guided.sent", game.lastMove);
}

/**
 * What to say now, and the keys of everything said so far. Both follow from the moves alone, so an
 * undo or a reload needs nothing else.
 * @param {Game} game with X to move, or over
 * @returns {{remarks: Remark[], said: Set<string>, rules: Set<number>}}
 */
export function coaching(game) {
  /** @type {[Set<string>, Set<number>]} */
  const [said, rules] = [new Set(), new Set()];
  /** @param {Remark[]} remarks */
  const note = (remarks) => {
    for (const { key, rule } of remarks) {
      said.add(key);
      if (rule) rules.add(rule);
    }
    return remarks;
  };
  let now = new Game();
  const opening = { strokes: arrow("E7", "E3"), tones: { E3: "focus" } };
  let remarks = note([{ key: "guided.rule_1", rule: 1, scene: opening }]);
  for (const move of game.moves) {
    const before = now;
    now = before.play(move);
    if (now.result) remarks = note(ending(now, said));
    else if (now.moves.length === 2) remarks = note([onSend("guided.rule_2", move, 2)]);
    else if (now.turn === "X") {
      const fresh = newRules(now, before, said);
      remarks = note([...news(now, before), ...(fresh.length ? fresh : [reminder(now, before)])]);
    }
  }
  return { remarks, said, rules };
}

/**
 * Why X may not play this cell. A rule that is being explained stays, since it is said only once.
 * @param {Game} game @param {string} move
 * @returns {Remark[]}
 */
export function refusal(game, move) {
  const scene = { tones: { [move]: "bad" } };
  const rules = coaching(game).remarks.filter(({ rule }) => rule);
  if (rules.length) return [{ key: "guided.not_there", scene }, ...rules];
  if (game.forcedBlock && game.forcedBlock !== move[0]) {
    return [{ key: "guided.not_there", scene }, onSend("guided.wrong_block", game.lastMove, 2)];
  }
  if (game.owner(move[0])) return [{ key: "guided.closed", rule: 4, scene }];
  return [{ key: "guided.taken", scene }];
}
