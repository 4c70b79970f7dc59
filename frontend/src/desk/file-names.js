// Naming the files that the teacher saves.

/**
 * A title as a name that any system takes for a file.
 * @param {string} title
 * @param {string} ending
 */
export function fileName(title, ending) {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ["ttt"];
  return [...words.join("-")].slice(0, 60).join("") + ending;
}
