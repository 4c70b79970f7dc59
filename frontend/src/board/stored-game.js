// The shape of a game in the browser's storage.

import { fromRecord } from "../ultimate/records.js";
import { readSettings } from "./link.js";
import { lengthOf } from "./timeline.js";

/** @param {any} saved */
export const isGame = ({ line, at, settings }) =>
  Number.isInteger(at) &&
  fromRecord(line).record === line &&
  at <= lengthOf(line) &&
  Boolean(readSettings(settings));
