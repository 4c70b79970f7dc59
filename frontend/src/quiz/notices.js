// What a lesson has to say at each exercise: whose work it is, or that a score was not sent.

import { button, controlRow, element } from "../core/dom.js";
import { announce } from "../learner/progress.js";

/**
 * @typedef {object} Notice
 * @property {"above" | "beside" | "below"} place beside the verdict, or above or below the exercise
 * @property {string} text
 * @property {Parameters<typeof button>[]} buttons
 */

/** @typedef {(ids: string[]) => Notice | undefined} NoticeSource */

/** A lab's script has its own copy of this module, so the source is kept on the page. */
const SOURCE = Symbol.for("ttt.notices");
const page = /** @type {{[SOURCE]?: NoticeSource}} */ (/** @type {unknown} */ (globalThis));

/** @param {NoticeSource} source is asked again at every change of progress */
export function setNotices(source) {
  page[SOURCE] = source;
  announce();
}

/** The places for notices in one quiz. */
export class Notices {
  above = element("div", { class: "ttt-notice" });
  beside = element("div", { class: "ttt-notice", role: "status" });
  below = element("div", { class: "ttt-notice" });
  #text = "";

  /** @param {string[]} ids the quiz's exercises */
  show(ids) {
    const notice = page[SOURCE]?.(ids);
    if (this.#text === (notice?.text ?? "")) return;
    this.#text = notice?.text ?? "";
    for (const place of [this.above, this.beside, this.below]) place.replaceChildren();
    if (!notice) return;
    const buttons = notice.buttons.map((one) => button(...one));
    this[notice.place].append(element("p", {}, notice.text), controlRow(...buttons));
  }
}
