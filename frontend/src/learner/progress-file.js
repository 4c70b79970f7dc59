// A learner's work as a file, to carry to another device. docs/formats.md describes it.

import { decode } from "../core/decoding.js";
import { attempt } from "../core/errors.js";
import { isEntry } from "./entries.js";
import { MAX_NAME_LENGTH, nameOf, PLACE, tidyName } from "./learners.js";
import { isExercise, workOf } from "./progress.js";

/** @typedef {{name: string, work: Record<string, any>}} ProgressFile */

const FORMAT = "ttt-progress";
const VERSION = 1;
// Both limits are above what a browser's storage can hold, which is some 5 million characters. So
// every file that the book saves can be loaded.
export const MAX_BYTES = 20_000_000;
const MAX_ITEMS = 200_000;
const MAX_ITEM_NAME = 500;

/**
 * A file that cannot be loaded. `message` is the key of the sentence to show, and `values` fills
 * that sentence in.
 */
export class FileError extends Error {
  /** @param {string} key @param {Record<string, string | number>} [values] */
  constructor(key, values = {}) {
    super(key);
    this.values = values;
  }
}

/** @param {string} item */
const isItemName = (item) =>
  /^(exercise:|work:(?!signature$))/.test(item) && item.length <= MAX_ITEM_NAME;

/**
 * Moves on a chapter's boards last only as long as the tab, and do not go into a file.
 * @param {string} learner
 */
export const hasWorkForFile = (learner) =>
  Object.keys(workOf(learner, isItemName).lasting).some((item) => item !== PLACE);

/** The file has a line for each piece of work. @param {string} learner */
export function fileText(learner) {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, name: nameOf(learner) });
  const lines = Object.entries(workOf(learner, isItemName).lasting).map(
    ([item, value]) => `${JSON.stringify(item)}:${JSON.stringify(value)}`,
  );
  return `${head.slice(0, -1)},"work":{\n${lines.join(",\n")}\n}}\n`;
}

/** @param {any} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Read and check a whole file. Any fault throws a `FileError`, so that no file is loaded in part.
 * @param {Uint8Array} bytes
 * @returns {ProgressFile}
 */
export function readFile(bytes) {
  if (bytes.length > MAX_BYTES)
    throw new FileError("learner.file_too_big", { limit: MAX_BYTES / 1e6 });
  const text = attempt(() => decode(bytes, { fatal: true }));
  const file = attempt(() => JSON.parse(text ?? ""));
  if (file?.format !== FORMAT) {
    if (!decode(bytes).includes(FORMAT)) throw new FileError("learner.file_foreign");
    throw new FileError(text === undefined ? "learner.file_encoding" : "learner.file_damaged");
  }
  const { version, name, work } = file;
  if (version > VERSION) throw new FileError("learner.file_newer");
  if (version !== VERSION || typeof name !== "string" || !isObject(work)) {
    throw new FileError("learner.file_damaged");
  }
  const items = Object.entries(work);
  if (items.length > MAX_ITEMS) throw new FileError("learner.file_too_many", { limit: MAX_ITEMS });
  for (const [item, value] of items) {
    if (value?.v > 1) throw new FileError("learner.file_newer");
    if (isItemName(item) && isObject(value) && (!isExercise(item) || isEntry(value))) continue;
    throw new FileError("learner.file_bad_item", { item: item.slice(0, 60) });
  }
  return { name: [...tidyName(name)].slice(0, MAX_NAME_LENGTH).join(""), work };
}
