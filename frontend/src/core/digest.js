// A short digest of a JSON value, equal to that of `digest` in ttt/assign/stored/assignment.py.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/**
 * Eight hex digits of the value's SHA-256. A library computes it because `crypto.subtle` is absent
 * on plain HTTP.
 * @param {unknown} value
 */
export function digest(value) {
  const escaped = (/** @type {string} */ one) =>
    `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = sortedJson(value).replace(/[^ -~]/g, escaped);
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 8);
}

/**
 * JSON with sorted keys, spaced as Python's `json.dumps` spaces it.
 * @param {any} value @returns {string}
 */
export function sortedJson(value) {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join(", ")}]`;
  if (!value || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}: ${sortedJson(value[key])}`).join(", ")}}`;
}
