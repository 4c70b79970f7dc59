// A page's main board opens the game in the address, and keeps the address in step with itself.

import { replaceHash } from "../core/address.js";
import { say } from "../core/messages.js";
import { RecordError } from "../ultimate/records.js";
import { fromHash, isGameLink, toHash } from "./link.js";
import { offerOtherRules } from "./other-rules.js";
import { isSameGame, movesOf } from "./timeline.js";

/** @import { Board } from "./board.js" */
/** @import { Snapshot } from "./timeline.js" */

/**
 * @param {Board} board
 * @param {Snapshot} own the reader's stored game, which is shown unless the address has another
 * @param {AbortSignal} signal
 */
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
      const { hash } = location;
      offerOtherRules(board.view, board.view.feedback, error, (rules) =>
        board.show(/** @type {Snapshot} */ (fromHash(hash, rules)), "load"),
      );
    }
  };
  addEventListener("hashchange", () => isGameLink(location.hash) && open(board.snapshot), {
    signal,
  });
  // A link may hold just the moves of the reader's own game that are on the board. The stored game
  // is then shown instead, because it also has the undone moves, which can be redone.
  const played = { ...own, line: movesOf(own.line).slice(0, own.at).join(" ") };
  open(own, (link) => link.at === own.at && isSameGame(link, played));
}

/**
 * Put the board's game in the address. Browsers are slow at that, so it waits until the move has
 * been drawn.
 * @param {Board} board
 */
function showInAddress(board) {
  const before = location.hash;
  const show = () => {
    if (location.hash !== before) return; // a link was opened meanwhile
    replaceHash(toHash(board.snapshot));
  };
  if (document.hidden) show();
  else requestAnimationFrame(() => setTimeout(show, 10));
}
