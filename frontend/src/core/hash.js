/**
 * A text's FNV-1a hash, in base 36. It is stored with learners' work, so it must never change.
 * @param {string} text
 */
export function shortHash(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
