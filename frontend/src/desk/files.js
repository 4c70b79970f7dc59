// Files that the teacher gives to the desk, and takes from it.

import { element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { attempt } from "../core/storage.js";
import { InputError } from "./errors.js";

export const MAX_MEGABYTES = 20;
const NOT_TEXT = /^(PK\p{Cc}\p{Cc}|%PDF|\{\\rtf)|\0\0/u;

/** @param {Blob} file */
export async function readText(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new InputError(say("desk.file_large", { limit: MAX_MEGABYTES }));
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(say("desk.file_unreadable"));
  });
  const text = decoded(new Uint8Array(bytes));
  if (NOT_TEXT.test(text.slice(0, 2000))) throw new InputError(say("desk.not_text"));
  return text;
}

/** Codes are ASCII and carry their own names, so any other encoding does as well. @param {Uint8Array} bytes */
function decoded(bytes) {
  const start = bytes.subarray(0, 1000);
  const zeros = [0, 1].map((side) => start.filter((byte, at) => !byte && at % 2 === side).length);
  const isWide = zeros[0] + zeros[1] > start.length / 20 || /^(255,254|254,255)/.test(start.join());
  const isBigEndian = start[0] === 254 || (start[0] !== 255 && zeros[0] > zeros[1]);
  if (!isWide) return new TextDecoder().decode(bytes);
  const wide = new TextDecoder(isBigEndian ? "utf-16be" : "utf-16le", { fatal: true });
  return attempt(() => wide.decode(bytes, { stream: true })) ?? "\0\0";
}

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A title as a name that any system takes for a file. @param {string} title @param {string} ending */
export function fileName(title, ending) {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ["ttt"];
  return [...words.join("-")].slice(0, 60).join("") + ending;
}

/** Year, month and day, where the teacher is. */
export const today = () => new Date().toLocaleDateString("sv");
