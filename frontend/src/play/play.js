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

/** @typedef {{computer: string | null, level: number, puzzle: boolean, tip: number | null}} Options */

/** @param {HTMLElement} root @param {Props & Options} props @param {Host} host */
export function mountPlay(root, props, host) {
  const board = new Board(root, props, host);
  board.settings = host.notebook
    ? settingsFor(host.get("computer"), host.get("level"))
    : settingsFor(props.computer, props.level);
  const engine = new Engine();
  host.signal.addEventListener("abort", () => engine.close());

  // How many moves were made before the reader came, and are not theirs to undo or answer for.
  const given = () =>
    props.puzzle && board.timeline.line.join(" ").startsWith(board.start.record)
      ? board.start.moves.length
      : 0;

  // The computer comes first: the coach's buttons depend on whether it is thinking.
  addComputer(board, engine, given, host.signal);
  board.controls.after(
    controlRow(
      hintButton(board, engine, props.tip),
      new ReviewCard(board, given, host.signal).button,
    ),
  );
  const seats = choices(board, host);
  if (props.puzzle) board.tools.hidden = true;
  else part(root, ".ttt-stage").before(seats);
  if (!props.puzzle && !board.start.record) board.controls.before(nextGameCard(board, host.signal));
  board.open();
}
