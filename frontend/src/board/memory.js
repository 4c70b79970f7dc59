// Keeps a game through a reload. A page's main board outlasts the tab, and follows the address.

import { lessonScope } from "../core/host.js";
import { say } from "../core/messages.js";
import { Store } from "../core/storage.js";
import { fromRecord, RecordError } from "../ultimate/records.js";
import { fromHash, isGameLink, readSettings, toHash } from "./link.js";

/** @import { Board } from "./board.js" */

/** @param {any} saved */
const isGame = ({ line, at, settings }) =>
  Number.isInteger(at) && at <= fromRecord(line).moves.length && Boolean(readSettings(settings));

/** @param {Board} board @param {AbortSignal} signal */
export function remember(board, signal) {
  const { timeline, root, isMain } = board;
  const store = new Store(isMain ? "localStorage" : "sessionStorage");
  const place = [...document.querySelectorAll(`[data-widget=${root.dataset.widget}]`)].indexOf(
    root,
  );
  const key = isMain
    ? `ttt:game:${lessonScope() ?? "book"}`
    : `ttt:board:${location.pathname}:${place}:${board.start.record}`;

  const saved = store.read(key, isGame);
  if (saved) {
    board.settings = readSettings(saved.settings);
    timeline.load(fromRecord(saved.line));
    timeline.goTo(saved.at);
  }

  board.onChange((_, cause) => {
    // Merely opening a link does not replace the game that the reader left here.
    if (cause === "open") return;
    const { settings } = board;
    store.write(key, { line: timeline.line.join(" "), at: timeline.at, settings }, isGame);
    if (isMain) showInAddress(board);
  });

  const open = () => {
    let problem = "";
    try {
      const link = isMain ? fromHash(location.hash) : null;
      if (link && toHash(link.game, link.settings) !== toHash(board.game, board.settings)) {
        board.replace(link.game, link.settings);
      }
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      problem = say("board.bad_link", { why: error.message });
    }
    board.changed("open");
    if (problem) board.view.feedback.show(problem, "bad");
  };
  if (isMain) addEventListener("hashchange", () => isGameLink(location.hash) && open(), { signal });
  open();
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
      history.replaceState(history.state, "", toHash(board.game, board.settings));
    } catch {
      // A sandboxed frame may not change its address. The game is stored all the same.
    }
  };
  if (document.hidden) show();
  else requestAnimationFrame(() => setTimeout(show, 10));
}
