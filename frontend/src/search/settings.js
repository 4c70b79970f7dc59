// Which side the computer plays and at what level, as a link or a stored game gives them.

import { say } from "../core/messages.js";
import { RecordError } from "../ultimate/records.js";
import { LEVELS } from "./levels.js";

/**
 * A game against the computer has both of these. A game for two players has neither.
 * @typedef {{computer?: string, level?: string}} Settings
 */

const DEFAULT_LEVEL = "2";

/**
 * Check the settings and put them in their standard form. The side may be written in either case,
 * and with the Cyrillic letters that look like X and O.
 * @param {Settings} given
 * @returns {Settings}
 */
export function readSettings({ computer, level }) {
  if (!computer) return {};
  const side = "XOXOXOXO"["XOxoХОхо".indexOf(computer)];
  if (!side || computer.length > 1) throw new RecordError(say("play.bad_computer"));
  if (level && !LEVELS.includes(level)) {
    throw new RecordError(say("play.bad_level", { levels: LEVELS.join(", ") }));
  }
  return { computer: side, level: level || DEFAULT_LEVEL };
}
