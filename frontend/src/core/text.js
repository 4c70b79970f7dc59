// Making text that somebody typed safe to show, as ttt/text.py does.

/** Text with single spaces between its words, and with no control characters. @param {string} text */
export const oneLine = (text) => text.replace(/[\p{C}\p{Z}]+/gu, " ").trim();
