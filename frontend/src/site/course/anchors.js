// A link reaches its place even in a closed fold, or in a subsection that is waiting its turn. The
// place may be an exercise, whose address is `#exercise=ID`.

/** @param {string} hash */
function placeNamed(hash) {
  try {
    const name = decodeURIComponent(hash.slice(1));
    const [, id] = name.match(/^exercise=(.+)/) ?? [];
    return id
      ? document.querySelector(`[data-exercise="${CSS.escape(id)}"]`)
      : document.getElementById(name);
  } catch {
    return null;
  }
}

/** @param {string} hash */
function reveal(hash) {
  const place = placeNamed(hash);
  if (!place?.closest(".turn, details, [data-exercise]")) return;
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
  // The wait lets the widgets of a lesson start, since their script is the same as this one.
  if (!history.state) queueMicrotask(() => reveal(location.hash));
}
