// A page's main board opens the game in the address, and keeps the address in step with itself.

import { say } from "../core/messages.js";
import { RecordError } from "../ultimate/records.js";
import { fromHash, isGameLink, toHash } from "./link.js";
import { isSameGame, movesOf } from "./timeline.js";

/** @import { Board } from "./board.js" */
/** @import { Snapshot } from "./timeline.js" */

/** @param {Board} board @param {Snapshot} own shown unless the address has another game @param {AbortSignal} signal */
export function followAddress(board, own, signal) {
  board.onChange((_, cause) => {
    if (cause === "sync" ? isGameLink(location.hash) : cause !== "open") showInAddress(board);
  });

  /** @param {Snapshot} otherwise @param {(link: Snapshot) => boolean} [isKnown] */
  const open = (otherwise, isKnown) => {
    try {
      const link = fromHash(location.hash);
      board.show(link && !isKnown?.(link) ? link : otherwise, "open");
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      board.show(otherwise, "open");
      board.view.feedback.show(say("board.bad_link", { why: error.message }), "bad");
    }
  };
  addEventListener("hashchange", () => isGameLink(location.hash) && open(board.snapshot), {
    signal,
  });
  // A bookmark without `at` may hold the reader's own game, less the moves that were undone.
  const played = { ...own, line: movesOf(own.line).slice(0, own.at).join(" ") };
  open(own, (link) => link.at === own.at && isSameGame(link, played));
}

/**
 * Changing the address sets the whole browser to work, so it waits until the move is drawn.
 * @param {Board} board
 */
function showInAddress(board) {
  const before = location.hash;
  const show = () => {
    if (location.hash !== before) return; // a link was opened meanwhile
    try {
      history.replaceState(history.state, "", toHash(board.snapshot));
    } catch {
      // A sandboxed frame may not change its address. The game is stored all the same.
    }
  };
  if (document.hidden) show();
  else requestAnimationFrame(() => setTimeout(show, 10));
}
