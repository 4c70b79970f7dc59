// Keeping the page's address in step with a widget.

/** Change the part of the address after "#", adding nothing to the history. @param {string} hash */
export function replaceHash(hash) {
  try {
    history.replaceState(history.state, "", hash);
  } catch {
    // A sandboxed frame may not change its address. The widget works all the same.
  }
}
