// Copying text for the reader to paste elsewhere.

/**
 * Copy the text, and say whether that worked. The caller should first select it in the page: a page
 * served without HTTPS, as in a school's own network, can copy only what is selected.
 * @param {string} text
 */
export async function copySelected(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
