// Checking a game that comes from the browser's storage or from a progress file.

import { readSettings } from "../search/settings.js";
import { fromRecord } from "../ultimate/records.js";

/** Like any check of a stored value, it may throw instead of returning false. @param {any} saved */
export function isGame({ line, at, settings }) {
  const { record, moves } = fromRecord(line, readSettings(settings).rules);
  return record === line && Number.isInteger(at) && at <= moves.length;
}
