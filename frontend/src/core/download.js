// Saving a file that the page has made.

/** How long a slow browser may take to start reading the file. */
const KEEP_MS = 60_000;

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * A file's name with a learner's name in it, as in "ttt-Ann-Lee.txt".
 * @param {string} start @param {string} learner @param {string} ending
 */
export const signedFileName = (start, learner, ending) =>
  [start, ...(learner.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-") + ending;
