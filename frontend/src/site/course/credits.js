// What a learner has finished in a chapter besides its exercises: crosswords, the cases of a proof,
// and the boards of subsections that take turns.

import { element, setText } from "../../core/dom.js";
import { earnedIn } from "./standing.js";

/**
 * One kind of thing to finish, as ttt/site/credits.py lists it.
 * @typedef {object} Credit
 * @property {string} words a sentence with `{done}` and `{total}`
 * @property {string[]} names the names of work, each of which is stored once its thing is finished
 */

/** Count them under the chapter's count of exercises. @param {{credits?: Credit[]}} chapter */
export function showCredits({ credits = [] }) {
  const count = document.querySelector("[data-widget=progress] > .ttt-done");
  if (!count || !credits.length) return;
  const line = document.querySelector(".ttt-credits") ?? element("p", { class: "ttt-credits" });
  const said = credits.map((credit) =>
    credit.words
      .replace("{done}", `${earnedIn(credit).length}`)
      .replace("{total}", `${credit.names.length}`),
  );
  setText(line, said.join(" "));
  if (!line.isConnected) count.after(line);
}
