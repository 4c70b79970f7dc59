import { shortHash } from "../core/hash.js";

/**
 * A short stand-in for a stored text, by which a change to it can be noticed later. It is the
 * text's length and its hash.
 * @param {string | null | undefined} text
 */
export const fingerprint = (text) =>
  typeof text === "string" ? `${text.length}:${shortHash(text)}` : "";
