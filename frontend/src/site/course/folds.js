// Text that waits for the reader's move. A widget sets `data-moved` once that move is made.

import { showHeadline } from "./headline.js";

/**
 * Call `listener` now, and whenever a widget's `data-moved` changes.
 * @param {() => void} listener
 */
export function onMoved(listener) {
  const options = { subtree: true, attributeFilter: ["data-moved"] };
  new MutationObserver(listener).observe(document.body, options);
  listener();
}

/**
 * The output of the nearest code cell above a fold, in the order of the chapter's source.
 * @param {Element} fold
 */
function cellAbove(fold) {
  let wanted = ".shown";
  for (let at = fold.previousElementSibling; at; at = at.previousElementSibling) {
    if (at.matches(wanted)) return at;
    // This button stands where a quiz stood before it moved up to share a board.
    if (at.matches(".ttt-to-levels")) wanted = ".same-board";
  }
}

/** @param {string} selector */
const folds = (selector) =>
  /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll(selector)]);

export function connectFolds() {
  onMoved(() => {
    for (const fold of folds(".after-move")) {
      const cell = cellAbove(fold);
      const hasMoved = Boolean(
        cell?.matches("[data-moved]") || cell?.querySelector("[data-moved]"),
      );
      if (hasMoved === fold.classList.contains("earned")) continue;
      fold.classList.toggle("earned", hasMoved);
      fold.open = hasMoved;
      if (cell) showHeadline(fold, cell);
    }
  });

  /** @type {HTMLDetailsElement[]} */
  let openedForPrint = [];
  addEventListener("beforeprint", () => {
    openedForPrint = folds("details.searchable:not([open])");
    for (const fold of openedForPrint) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of openedForPrint) fold.open = false;
  });
}
