// House rules, as in ttt/ultimate/house.py. A set of them is their names in the order below, with
// spaces between. The book's own rules are the empty text.

import { say } from "../core/messages.js";

export const PLAY_IN_WON_BLOCKS = "play-in-won-blocks";
export const DRAWN_BLOCKS_COUNT = "drawn-blocks-count";
export const MOST_BLOCKS_WINS = "most-blocks-wins";

/** The message that states each house rule. @type {Record<string, string>} */
export const TITLES = {
  [PLAY_IN_WON_BLOCKS]: "house.play_in_won_blocks",
  [DRAWN_BLOCKS_COUNT]: "house.drawn_blocks_count",
  [MOST_BLOCKS_WINS]: "house.most_blocks_wins",
};
export const HOUSE_RULES = Object.keys(TITLES);

/** @param {string} rules */
export const namesIn = (rules) => rules.split(/[\s,]+/).filter(Boolean);

/** The set in which these house rules are in force. @param {string[]} names */
export const rulesWith = (names) => HOUSE_RULES.filter((name) => names.includes(name)).join(" ");

/** The sentence that says which house rules are in force, if any is. @param {string} rules */
export function noticeOf(rules) {
  const stated = namesIn(rules).map((name) => say(TITLES[name]));
  if (!stated.length) return "";
  return say(stated.length > 1 ? "house.several" : "house.one", { rules: stated.join("; ") });
}

/** The seven other sets. Those that differ least from this one come first. @param {string} rules */
export function otherRules(rules) {
  const every = HOUSE_RULES.reduce(
    (sets, name) => sets.flatMap((set) => [set, `${set} ${name}`.trim()]),
    [""],
  );
  /** @param {string} other */
  const distance = (other) =>
    HOUSE_RULES.filter((name) => rules.includes(name) !== other.includes(name)).length;
  return every.sort((one, other) => distance(one) - distance(other)).slice(1);
}
