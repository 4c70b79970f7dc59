// A learner's work as a file, to carry to another device. docs/formats.md describes it.

import { decode } from "../core/decoding.js";
import { attempt } from "../core/errors.js";
import { isEntry } from "./entries.js";
import { MAX_NAME_LENGTH, nameOf, tidyName } from "./learners.js";
import { isExercise, workOf } from "./progress.js";

/** @typedef {{name: string, work: Record<string, any>}} ProgressFile */

const FORMAT = "ttt-progress";
const VERSION = 1;
export const MAX_BYTES = 2_000_000;
const MAX_ITEMS = 5000;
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

/** @param {string} learner */
export function fileText(learner) {
  const file = {
    format: FORMAT,
    version: VERSION,
    name: nameOf(learner),
    work: workOf(learner).lasting,
  };
  return `${JSON.stringify(file, null, 1)}\n`;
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
    throw new FileError("progress.file_too_big", { limit: MAX_BYTES / 1e6 });
  const text = attempt(() => decode(bytes, { fatal: true }));
  const file = attempt(() => JSON.parse(text ?? ""));
  if (file?.format !== FORMAT) {
    if (!decode(bytes).includes(FORMAT)) throw new FileError("progress.file_foreign");
    throw new FileError(text === undefined ? "progress.file_encoding" : "progress.file_damaged");
  }
  const { version, name, work } = file;
  if (version > VERSION) throw new FileError("progress.file_newer");
  if (version !== VERSION || typeof name !== "string" || !isObject(work)) {
    throw new FileError("progress.file_damaged");
  }
  const items = Object.entries(work);
  if (items.length > MAX_ITEMS) throw new FileError("progress.file_too_many", { limit: MAX_ITEMS });
  for (const [item, value] of items) {
    if (value?.v > 1) throw new FileError("progress.file_newer");
    const isNamed = /^(exercise:|work:(?!signature$))/.test(item) && item.length <= MAX_ITEM_NAME;
    if (isNamed && isObject(value) && (!isExercise(item) || isEntry(value))) continue;
    throw new FileError("progress.file_bad_item", { item: item.slice(0, 60) });
  }
  return { name: [...tidyName(name)].slice(0, MAX_NAME_LENGTH).join(""), work };
}
