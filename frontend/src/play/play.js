// A board with an opponent and a coach.

import { Board } from "../board/board.js";
import { controlRow, part } from "../core/dom.js";
import { Engine } from "../search/engine.js";
import { choices, settingsFor } from "./choices.js";
import { addComputer } from "./computer.js";
import { hintButton } from "./hint.js";
import { nextGameCard } from "./next-game.js";
import { ReviewCard } from "./review.js";

/** @import { Props } from "../board/board.js" */
/** @import { Host } from "../core/host.js" */

/**
 * The arguments of Python's `Play`. With `puzzle`, the reader plays out a fixed position.
 * @typedef {{computer: string | null, level: number, puzzle: boolean, tip: number | null}} Options
 */

/** @param {HTMLElement} root @param {Props & Options} props @param {Host} host */
export function mountPlay(root, props, host) {
  const isFixedStart = props.puzzle;
  const board = new Board(root, props, host);
  board.settings = host.notebook
    ? settingsFor(host.get("computer"), host.get("level"))
    : settingsFor(props.computer, props.level);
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
  board.controls.after(
    controlRow(
      hintButton(board, engine, props.tip),
      new ReviewCard(board, given, host.signal).button,
    ),
  );
  const opponentChoices = choices(board, host);
  if (isFixedStart) board.tools.hidden = true;
  else part(root, ".ttt-stage").before(opponentChoices);
  if (!isFixedStart && !board.start.record) board.controls.before(nextGameCard(board, host.signal));
  board.open();
}
