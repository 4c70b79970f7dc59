// What a lesson has to say at each exercise: whose work it is, or that a score was not sent.

import { button, controlRow, element } from "../core/dom.js";
import { announce } from "../core/progress.js";

/**
 * @typedef {object} Notice
 * @property {"above" | "beside"} place above the exercise, or beside its verdict
 * @property {string} text
 * @property {Parameters<typeof button>[]} buttons
 */

/** @type {(ids: string[]) => Notice | undefined} */
let noticeFor = () => undefined;

/** @param {typeof noticeFor} source is asked again at every change of progress */
export function setNotices(source) {
  noticeFor = source;
  announce();
}

/** The two places of one quiz. */
export class Notices {
  above = element("div", { class: "ttt-notice" });
  beside = element("div", { class: "ttt-notice", role: "status" });
  #text = "";

  /** @param {string[]} ids the quiz's exercises */
  show(ids) {
    const notice = noticeFor(ids);
    if (this.#text === (notice?.text ?? "")) return;
    this.#text = notice?.text ?? "";
    for (const place of [this.above, this.beside]) place.replaceChildren();
    if (!notice) return;
    const buttons = notice.buttons.map((one) => button(...one));
    this[notice.place].append(element("p", {}, notice.text), controlRow(...buttons));
  }
}
