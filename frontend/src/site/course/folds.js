// Text that waits for the reader's move. A widget says that it was made with `data-moved`.

/** Call `listener` now, and whenever a widget's `data-moved` changes. @param {() => void} listener */
export function onMoved(listener) {
  const options = { subtree: true, attributeFilter: ["data-moved"] };
  new MutationObserver(listener).observe(document.body, options);
  listener();
}

/** What the nearest cell above shows, in the order of the chapter's source. @param {Element} fold */
function cellAbove(fold) {
  let wanted = ".shown";
  for (let at = fold.previousElementSibling; at; at = at.previousElementSibling) {
    if (at.matches(wanted)) return at;
    if (at.matches(".ttt-to-levels")) wanted = ".same-board"; // that cell has moved up from here
  }
}

/** @param {string} selector */
const folds = (selector) =>
  /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll(selector)]);

export function connectFolds() {
  onMoved(() => {
    for (const fold of folds(".after-move")) {
      const cell = cellAbove(fold);
      const isDue = Boolean(cell?.matches("[data-moved]") || cell?.querySelector("[data-moved]"));
      if (isDue === fold.classList.contains("earned")) continue;
      fold.classList.toggle("earned", isDue);
      fold.open = isDue;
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
