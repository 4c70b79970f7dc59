// The texts in the files that a teacher gives to the desk, zips included.

import { unzipSync } from "fflate";
import { decode } from "../../core/decoding.js";
import { attempt, InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";

/** @typedef {{source: string, text: string} | {source: string, problem: string}} Read */

export const MAX_MEGABYTES = 20;
const ARCHIVE = { files: 5000, size: 200 };
const MAX_DEPTH = 4;
const ZIP_START = "80,75,3,4";
// Zeros close together mean a binary file, or UTF-16 without its byte-order mark.
const NOT_TEXT = /^(PK\p{Cc}\p{Cc}|%PDF|\{\\rtf|OggS|.PNG|GIF8)|\0.?\0/su;
const MEDIA = /\.(jpe?g|png|gif|webp|heic|mp[34]|m4a|mov|opus|ogg|pdf)$/i;
const OFFICE = ["[Content_Types].xml", "mimetype"];
const LITTER =
  /\/$|(^|\/)(__MACOSX\/|\.ipynb_checkpoints\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;
const NOTEBOOK = /^\s*\{(\s*"cells"\s*:|.*?"nbformat"\s*:)/s;

/** @param {string} text */
export const isClassFile = (text) => /^\s*\{\s*"format"\s*:\s*"ttt-(class|desk)"/.test(text);

/**
 * The text of a file, or of each file in a zip, or why there is none.
 * @param {File} file
 * @returns {Promise<Read[]>}
 */
export async function readFiles(file) {
  const source = file.name;
  if (file.size > ARCHIVE.size * 1e6) return [{ source, problem: tooLarge(ARCHIVE.size) }];
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return [{ source, problem: say("desk.file_unreadable") }];
  return inFile(new Uint8Array(bytes), source, 0, { files: 0, size: 0 });
}

/**
 * The text of a file that should hold just one, such as a backup.
 * @param {File} file
 */
export async function readText(file) {
  const [read] = await readFiles(file);
  if ("problem" in read) throw new InputError(read.problem);
  return read.text;
}

/**
 * @param {Uint8Array} bytes
 * @param {string} source
 * @param {number} depth
 * @param {typeof ARCHIVE} used by the whole file
 * @returns {Read[]}
 */
function inFile(bytes, source, depth, used) {
  const refused = (/** @type {string} */ problem) => [{ source, problem }];
  if (depth > MAX_DEPTH) return refused(say("code.too_deep", { limit: MAX_DEPTH }));
  if (`${bytes.subarray(0, 4)}` !== ZIP_START) return [{ source, ...plainText(bytes) }];
  /** @type {[string, string][]} each member, and why it is not unpacked */
  const members = [];
  const isFull = () => used.files > ARCHIVE.files || used.size > ARCHIVE.size * 1e6;
  const filter = (/** @type {import("fflate").UnzipFileInfo} */ { name, originalSize }) => {
    if (LITTER.test(name)) return false;
    const isLarge = originalSize > MAX_MEGABYTES * 1e6;
    const why = MEDIA.test(name) ? say("desk.not_text") : isLarge ? tooLarge(MAX_MEGABYTES) : "";
    members.push([name, why]);
    Object.assign(used, { files: used.files + 1, size: used.size + (why ? 0 : originalSize) });
    return !why && !isFull();
  };
  const unpacked = attempt(() => unzipSync(bytes, { filter }));
  if (isFull()) return refused(say("code.large_archive", ARCHIVE));
  if (!unpacked) return refused(say("code.damaged_file"));
  if (!members.length) return refused(say("code.none"));
  if (OFFICE.some((name) => name in unpacked)) return refused(say("desk.not_text"));
  return members.flatMap(([name, problem], at) => {
    const inner = `${source}/${memberName(name, at + 1)}`;
    return problem ? [{ source: inner, problem }] : inFile(unpacked[name], inner, depth + 1, used);
  });
}

/** @param {Uint8Array} bytes @returns {{text: string} | {problem: string}} */
function plainText(bytes) {
  const isClass = isClassFile(decode(bytes.subarray(0, 100)));
  if (bytes.length > MAX_MEGABYTES * 1e6 && !isClass) return { problem: tooLarge(MAX_MEGABYTES) };
  // A chat may be in any code page, since its codes are ASCII and carry their learners' names.
  // The names in a class file would be garbled, so that must be Unicode.
  const text = attempt(() => decode(bytes, { fatal: isClass }));
  if (text === undefined) return { problem: say("desk.not_unicode") };
  if (NOT_TEXT.test(text.slice(0, 2000))) return { problem: say("desk.not_text") };
  return NOTEBOOK.test(text) ? { problem: say("desk.notebook") } : { text };
}

/** @param {number} limit */
const tooLarge = (limit) => say("desk.file_large", { limit });

/**
 * A Mac writes a member's name in UTF-8 without saying so, and fflate then gives one letter for
 * each byte. Russian Windows writes it in a code page, and such a member is called by its number.
 * @param {string} name
 * @param {number} number
 */
function memberName(name, number) {
  if (!/[\x80-\xff]{2}/.test(name) || /[\u0100-\uffff]/.test(name)) return name;
  const bytes = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
  return attempt(() => decode(bytes, { fatal: true })) ?? say("desk.zip_member", { number });
}
