/**
 * A short stand-in for a stored text, by which a change to it can be noticed later. It is the
 * length and the FNV-1a hash.
 * @param {string | null | undefined} text
 */
export function fingerprint(text) {
  if (typeof text !== "string") return "";
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return `${text.length}:${(hash >>> 0).toString(36)}`;
}
