// A board with an opponent and a coach.

import { Board } from "../board/board.js";
import { controlRow, part } from "../core/dom.js";
import { Thinker } from "../search/thinker.js";
import { choices, settingsFor } from "./choices.js";
import { seatComputer } from "./computer.js";
import { hintButton } from "./hint.js";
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
  const thinker = new Thinker();
  host.signal.addEventListener("abort", () => thinker.close());

  // How many moves were made before the reader came, and are not theirs to undo or answer for.
  const given = () =>
    props.puzzle && board.timeline.line.join(" ").startsWith(board.start.record)
      ? board.start.moves.length
      : 0;

  // The computer comes first: the coach's buttons depend on whether it is thinking.
  seatComputer(board, thinker, given, host.signal);
  board.controls.after(
    controlRow(hintButton(board, thinker, props.tip), new ReviewCard(board, thinker, given).button),
  );
  const seats = choices(board, host);
  if (props.puzzle) board.tools.hidden = true;
  else part(root, ".ttt-stage").before(seats);
  board.open();
}
