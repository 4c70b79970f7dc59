// A link reaches its place even in a closed fold, or in a subsection that is waiting its turn.

/** @param {string} hash */
function placeNamed(hash) {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}

/** @param {string} hash */
function reveal(hash) {
  const place = placeNamed(hash);
  if (!place?.closest(".turn, details")) return;
  place.dispatchEvent(new Event("ttt:reveal", { bubbles: true }));
  for (
    let fold = place.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
  place.scrollIntoView();
}

export function connectAnchors() {
  addEventListener("hashchange", () => reveal(location.hash));
  // After a reload or Back, the history holds the turn that the reader chose last. That one stays.
  if (!history.state) reveal(location.hash);
}
