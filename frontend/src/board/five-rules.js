// The five rules on one screen. Their words and scenes are those of the printed card, and come from
// ttt/ultimate/card.py. Nothing is drawn until the reader asks for them.

import { button, element, withNames } from "../core/dom.js";
import { say } from "../core/messages.js";
import { newPicture } from "../picture/create.js";
import { namesIn } from "../ultimate/house.js";

/** @import { Scene } from "../picture/scene.js" */
/**
 * @typedef {object} Rule
 * @property {number} number
 * @property {string} house "" for one of the book's rules, or the house rule that this one states
 * @property {string} text the key of a message, as is `example`
 * @property {string} example
 * @property {Scene} scene
 */

/** @type {Rule[]} */
let card = [];

/** @param {Rule[]} given */
export function useRules(given) {
  card = given;
}

/**
 * A button that opens the rules over the page. It may stand anywhere in a widget whose entry has
 * `five-rules.css` and the messages of the group "card".
 * @param {() => string} [inForce] gives the house rules of the game on the board
 */
export function rulesButton(inForce = () => "") {
  const opener = button("rules", say("card.open"), () => {
    const dialog = rulesDialog(namesIn(inForce()));
    dialog.addEventListener("close", () => {
      dialog.remove();
      opener.focus({ preventScroll: true }); // Safari gives no focus to a button that is clicked
    });
    opener.closest(".ttt")?.append(dialog);
    dialog.showModal();
  });
  opener.setAttribute("aria-haspopup", "dialog");
  return opener;
}

/** @param {string[]} houseRules */
function rulesDialog(houseRules) {
  const title = say(houseRules.length ? "house.card_title" : "card.title");
  const changed = card.filter(({ house }) => houseRules.includes(house));
  const rules = card
    .filter(({ house }) => !house)
    .map((rule) => changed.find(({ number }) => number === rule.number) ?? rule);
  const close = button("close-rules", say("card.close"), () => dialog.close());
  const sheet = element(
    "div",
    {},
    element("div", { class: "ttt-five-rules-head" }, element("h2", {}, title), close),
    element("ol", {}, ...rules.map(ruleItem)),
  );
  const dialog = element("dialog", { class: "ttt-five-rules", "aria-label": title }, sheet);
  // The sheet fills the dialog, so a click on the dialog itself is one on the shade around it.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  // A notebook has its own use for Escape and the other keys.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  return dialog;
}

/** @param {Rule} rule */
function ruleItem({ number, house, text, example, scene }) {
  const picture = newPicture("ultimate", scene);
  picture.setAttribute("aria-label", say(example));
  return element(
    "li",
    house ? { "data-house-rule": house } : {},
    picture,
    element("p", {}, element("b", {}, `${number}`), " ", ...withNames(say(text))),
    element(
      "p",
      { class: "ttt-five-rules-example", "aria-hidden": "true" },
      ...withNames(say(example)),
    ),
  );
}
