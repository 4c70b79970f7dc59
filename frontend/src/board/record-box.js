// The box that shows the game's record, for copying it or for typing in another.

import { copySelected } from "../core/clipboard.js";
import { button, controlRow, element } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { lessonScope } from "../core/host.js";
import { say } from "../core/messages.js";
import { forTwo } from "../search/settings.js";
import { readRecord } from "../ultimate/reading.js";
import { MAX_RECORD_LENGTH, RecordError } from "../ultimate/records.js";
import { fromHash, toHash } from "./link.js";
import { offer } from "./offer.js";
import { offerOtherRules } from "./other-rules.js";
import { snapshotOf } from "./timeline.js";

/** @import { Host } from "../core/host.js" */
/** @import { Place } from "../ultimate/records.js" */
/** @import { Board } from "./board.js" */
/** @import { Slot } from "./slots.js" */

/**
 * The game in a link or a record, and the sentence that names its notation.
 * @param {string} text
 * @param {string} onBoard the house rules for a record, which has none of its own
 * @param {string} [chosen] those that the reader has chosen instead, for a link too
 */
function gameIn(text, onBoard, chosen) {
  const link = fromHash(text.trim().replace(/^[^#]*/, ""), chosen);
  if (link) return { shown: link, notation: "" };
  const { game, notation } = readRecord(text, chosen ?? onBoard);
  return { shown: snapshotOf(game, forTwo(game.rules)), notation };
}

export class RecordBox {
  #field = element("textarea", { name: "record", rows: "2", spellcheck: "false", translate: "no" });
  #feedback = new Feedback();
  #copyRecord = button("copy-record", say("board.copy_record"), () =>
    this.#copy(() => this.#board.snapshot.line),
  );
  /** What the reader has typed and not yet opened. Nothing that happens on the board erases it. */
  #draft = "";
  #board;
  #saved;

  /** @param {Board} board @param {Slot} saved keeps the draft over a reload @param {Host} host */
  constructor(board, saved, host) {
    this.#board = board;
    this.#saved = saved;
    const controls = controlRow(
      button("open-record", say("board.open_record"), () => this.#open()),
      this.#copyRecord,
    );
    // A link opens on a main board. Other boards link to the book's play page, which a lesson does
    // not have. A notebook has no address at all.
    if (!host.notebook && (board.isMain || !lessonScope())) {
      const page = board.isMain ? "" : "play.html";
      const link = () => new URL(page + toHash(board.snapshot), location.href).href;
      controls.append(button("copy-link", say("board.copy_link"), () => this.#copy(link)));
    }
    const label = element("label", { class: "ttt-quiet" }, say("board.record"), this.#field);
    this.element = element("div", { class: "ttt-record" }, label, controls, this.#feedback.element);

    this.#field.addEventListener("input", () => {
      const { value } = this.#field;
      this.#keep(["", board.snapshot.line].includes(value.trim()) ? "" : value);
      this.#feedback.show("");
    });
    board.onChange(() => this.#show());
    this.#draft = saved.read()?.text ?? "";
    saved.watch((stored) => {
      this.#draft = stored?.text ?? "";
      this.#show();
    }, host.signal);
  }

  get hasDraft() {
    return this.#draft !== "";
  }

  /** @param {string} draft */
  #keep(draft) {
    this.#draft = draft;
    // One character over the limit is enough for the text to be refused after a reload too.
    this.#saved.write({ text: draft.slice(0, MAX_RECORD_LENGTH + 1) });
  }

  #show() {
    const { line } = this.#board.snapshot;
    const text = this.#draft || line;
    // Setting the same text again would move the caret of a reader who is typing.
    if (this.#field.value !== text) this.#field.value = text;
    const reminder = this.hasDraft ? say("board.not_opened") : "";
    if (this.#feedback.element.textContent !== reminder) this.#feedback.show(reminder);
    offer(this.#copyRecord, line !== "");
  }

  /**
   * Put the game that the box holds on the board.
   * @param {string} [rules]
   * @returns {boolean} whether it could be read
   */
  #open(rules) {
    try {
      const { shown, notation } = gameIn(this.#field.value, this.#board.game.rules, rules);
      this.#keep("");
      this.#board.show(shown, "load");
      this.#feedback.show(notation);
      return true;
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      // The places in a link are those of its decoded moves, and not of the text in the box.
      if (error.place && !/[#&]moves=/i.test(this.#field.value)) this.#select(error.place);
      this.#feedback.show(error.message, "bad");
      offerOtherRules(this.#board.view, this.#feedback, error, (other) => this.#open(other));
      return false;
    }
  }

  /** @param {Place} place */
  #select({ line, column, length }) {
    const lines = this.#field.value.split("\n");
    const before = [...lines[line - 1]].slice(0, column - 1).join("");
    const start = [...lines.slice(0, line - 1), before].join("\n").length;
    this.#field.focus();
    this.#field.setSelectionRange(start, start + length);
  }

  /**
   * Copy the game that the reader sees in the box. A draft is therefore opened first.
   * @param {() => string} textOfBoard
   */
  async #copy(textOfBoard) {
    if (this.hasDraft && !this.#open()) return;
    const text = textOfBoard();
    this.#field.value = text;
    this.#field.select();
    if (await copySelected(text)) this.#feedback.show(say("board.copied"), "good");
    else this.#feedback.show(say("board.copy_by_hand"));
  }
}
