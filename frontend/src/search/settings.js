// The computer's side and level, or the house rules, as a link or a stored game gives them.

import { say } from "../core/messages.js";
import { RecordError, readRules } from "../ultimate/records.js";
import { LEVELS } from "./levels.js";

/**
 * A game against the computer has its side and its level. Only a game for two players may have house
 * rules.
 * @typedef {{computer?: string, level?: string, rules?: string}} Settings
 * @typedef {{computer: string, level: string}} Opponent
 */

const DEFAULT_LEVEL = "2";

/** The settings of a game for two players. @param {string} rules @returns {Settings} */
export const forTwo = (rules) => (rules ? { rules } : {});

/**
 * Check the settings and put them in their standard form. The side may be written in either case,
 * and with the Cyrillic letters that look like X and O.
 * @param {Settings} given
 * @returns {Settings}
 */
export function readSettings({ computer, level, rules: named }) {
  const rules = readRules(named);
  if (!computer) return forTwo(rules);
  if (rules) throw new RecordError(say("house.no_computer"));
  const side = "XOXOXOXO"["XOxoХОхо".indexOf(computer)];
  if (!side || computer.length > 1) throw new RecordError(say("play.bad_computer"));
  if (level && !LEVELS.includes(level)) {
    throw new RecordError(say("play.bad_level", { levels: LEVELS.join(", ") }));
  }
  return { computer: side, level: level || DEFAULT_LEVEL };
}
