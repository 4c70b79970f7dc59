// Small helpers for text. `oneLine` makes typed text safe to show, as ttt/text.py does.

/**
 * Text with single spaces between its words, and with no control characters.
 * @param {string} text
 */
export const oneLine = (text) => text.replace(/[\p{C}\p{Z}]+/gu, " ").trim();

/** Join sentences, leaving out the missing ones. @param {...(string | false | undefined)} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");
