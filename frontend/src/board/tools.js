// The move list, and copying or pasting a game.

import { button, controlRow, element, setAttribute, setText } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { lessonScope } from "../core/host.js";
import { say } from "../core/messages.js";
import { readRecord } from "../ultimate/reading.js";
import { RecordError } from "../ultimate/records.js";
import { fromHash, toHash } from "./link.js";
import { snapshotOf } from "./timeline.js";

/** @import { Board } from "./board.js" */

/**
 * The list of moves. It is a single tab stop, and the arrow keys step through the game.
 * @param {Board} board
 */
export function moveList(board) {
  const { timeline } = board;
  const list = element("div", {
    class: "ttt-moves",
    role: "group",
    "aria-label": say("board.moves"),
  });
  list.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    board.goTo(timeline.at + step);
  });
  board.onChange(() => {
    const hadFocus = list.contains(document.activeElement);
    const { line, at } = timeline;
    while (list.children.length > line.length) list.lastChild?.remove();
    line.forEach((move, index) => {
      const item = list.children[index] ?? button("go-to", "", () => board.goTo(index + 1));
      setText(item, `${index + 1}. ${move}`);
      setAttribute(item, "translate", "no");
      setAttribute(item, "aria-current", index + 1 === at && "step");
      setAttribute(item, "tabindex", index + 1 === Math.max(at, 1) ? "0" : "-1");
      if (!item.parentNode) list.append(item);
    });
    if (hadFocus) /** @type {HTMLElement | null} */ (list.querySelector("[tabindex='0']"))?.focus();
  });
  return list;
}

/** @param {Board} board @param {boolean} inNotebook */
export function recordTools(board, inNotebook) {
  const feedback = new Feedback();
  const field = element("textarea", {
    name: "record",
    rows: "2",
    spellcheck: "false",
    translate: "no",
  });
  board.onChange(() => {
    field.value = board.snapshot.line;
    feedback.show("");
  });

  const open = () => {
    try {
      const link = fromHash(field.value.trim().replace(/^[^#]*/, ""));
      if (link) return board.show(link, "load");
      const { game, notation } = readRecord(field.value);
      board.show(snapshotOf(game, {}), "load");
      feedback.show(notation);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      feedback.show(error.message, "bad");
    }
  };

  /** @param {string} text */
  const copy = async (text) => {
    field.value = text;
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      feedback.show(say("board.copied"), "good");
    } catch {
      feedback.show(say("board.copy_by_hand"));
    }
  };

  const controls = controlRow(
    button("open-record", say("board.open_record"), open),
    button("copy-record", say("board.copy_record"), () => copy(board.snapshot.line)),
  );
  // A link opens on a main board. Other boards link to the book's play page, which a lesson does
  // not have. A notebook has no address at all.
  if (!inNotebook && (board.isMain || !lessonScope())) {
    const page = board.isMain ? "" : "play.html";
    const link = () => new URL(page + toHash(board.snapshot), location.href).href;
    controls.append(button("copy-link", say("board.copy_link"), () => copy(link())));
  }
  const label = element("label", { class: "ttt-quiet" }, say("board.record"), field);
  return element("div", { class: "ttt-record" }, label, controls, feedback.element);
}
