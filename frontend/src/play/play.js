// A board with an opponent and a coach.

import { Board } from "../board/board.js";
import { overlaySwitches } from "../board/switches.js";
import { Analyst } from "../coach/analyst.js";
import { hintButton } from "../coach/hint.js";
import { addReview } from "../coach/review.js";
import { part } from "../core/dom.js";
import { say } from "../core/messages.js";
import { mistakesCard } from "../mistakes/card.js";
import { collectMistakes } from "../mistakes/collecting.js";
import { Engine } from "../search/engine.js";
import { LEVELS } from "../search/levels.js";
import { opponentOf } from "../ultimate/geometry.js";
import { narrate } from "../ultimate/picture.js";
import { followPython, settingsFor } from "./choices.js";
import { addComputer } from "./computer.js";
import { Ladder } from "./ladder.js";
import { addNameplate } from "./nameplate.js";
import { outcomeCard } from "./outcome.js";
import { addPictureButton } from "./picture.js";
import { NO_RESULTS, savedResults, suggestion } from "./results.js";

/** @import { Props } from "../board/board.js" */
/** @import { Host } from "../core/host.js" */

/**
 * The arguments of Python's `Play`.
 * @typedef {object} Options
 * @property {string | null} computer
 * @property {number} level
 * @property {boolean} ladder whether a new game is against the animal that the learner has reached
 * @property {boolean} puzzle whether the reader plays out a fixed position
 * @property {number | null} tip
 */

/** @param {HTMLElement} root @param {Props & Options} props @param {Host} host */
export function mountPlay(root, props, host) {
  const isFixedStart = props.puzzle;
  const board = new Board(root, props, host);
  // Only a game from the empty board counts. Other boards leave the results alone, so that starting
  // their chapter afresh does not erase them.
  const results = isFixedStart || board.start.record ? undefined : savedResults();
  const computer = host.notebook ? host.get("computer") : props.computer;
  const level = host.notebook ? host.get("level") : props.level;
  // A notebook may show a board again after a game has begun or an opponent has been chosen.
  const isClimbing = props.ladder && !board.game.record && `${level}` === LEVELS[0];
  board.freshSettings = () =>
    settingsFor(computer, isClimbing ? suggestion(results?.read() ?? NO_RESULTS).next : level);
  const engine = new Engine();
  host.signal.addEventListener("abort", () => engine.close());

  // How many moves the author made. The reader cannot undo those, and the review does not judge
  // them.
  const given = () =>
    isFixedStart && board.timeline.line.join(" ").startsWith(board.start.record)
      ? board.start.moves.length
      : 0;

  // The computer's listener is added first, because the hint and review buttons ask whether it is
  // thinking.
  addComputer(board, engine, given, host.signal);
  addNameplate(board);
  followPython(board, host);
  part(board.controls, "[data-action=rules]").after(hintButton(board, engine, props.tip));
  const analyst = new Analyst(board, given, host.signal);
  const review = addReview(board, analyst, board.isMain && !host.notebook);
  if (results) {
    board.view.feedback.element.after(outcomeCard(board, results, review));
    collectMistakes(board, analyst, results, host.signal);
    board.tools.before(mistakesCard(board, engine, host.signal));
  } else praiseWins(board);

  const ladder = isFixedStart ? undefined : new Ladder(board, results);
  board.tools.hidden = isFixedStart;
  if (board.isMain) addPictureButton(board);
  const savedGame = board.open();
  if (ladder) board.tools.before(ladder.element);
  if (props.switches) board.tools.before(overlaySwitches(board.view, props.switches));
  results?.watch(() => {
    ladder?.show();
    if (isClimbing && !host.notebook && !board.timeline.line.length) savedGame.sync();
  }, host.signal);
}

/** @param {Board} board */
function praiseWins(board) {
  board.onChange((game, cause) => {
    const { computer } = board.settings;
    if (cause === "move" && computer && game.result === opponentOf(computer)) {
      board.view.feedback.show(`${say("play.you_won")}\n${narrate(game)}`, "good");
    }
  });
}
