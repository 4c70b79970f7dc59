// A chapter's first board is in view on arrival. The styles size it from the room that is left,
// and this file tells them how much of the page stands above it.

const BOARDS = ".ttt-stage > .ttt-figure > [data-layout=ultimate]";
/** Under any more text the board would have to be too small, so the reader scrolls to it. */
const MOST_LETTERS_ABOVE = 80;

/** @type {HTMLElement | null | undefined} */
let opening;

/** The first large board that shows, unless the page has more to say before it. */
function firstBoard() {
  let letters = 0;
  for (const part of document.querySelectorAll(`${BOARDS}, main p:not(.ttt *)`)) {
    if (!part.getClientRects().length) continue;
    if (part.matches(BOARDS)) return pageTop(part) < innerHeight ? part : undefined;
    letters += part.textContent?.length ?? 0;
    if (letters > MOST_LETTERS_ABOVE) return;
  }
}

/** @param {Element} part */
const pageTop = (part) => part.getBoundingClientRect().top + scrollY;

function measure() {
  const board = firstBoard();
  const card = /** @type {HTMLElement | undefined} */ (board?.closest("[data-widget]"));
  if (card !== opening) {
    opening?.removeAttribute("data-opening");
    opening?.style.removeProperty("--above");
    card?.setAttribute("data-opening", "");
    opening = card;
  }
  // The field for a typed move opens inside the figure, and must not resize the board.
  const figure = board?.parentElement;
  if (figure) card?.style.setProperty("--above", `${Math.ceil(pageTop(figure))}px`);
}

let isWaiting = false;

function measureBeforePaint() {
  if (isWaiting) return;
  isWaiting = true;
  requestAnimationFrame(() => {
    isWaiting = false;
    measure();
  });
}

/** Call this before the page's body is read, so that even the first paint has the right size. */
export function fitOpeningBoard() {
  const options = { subtree: true, childList: true, attributeFilter: ["class", "hidden", "open"] };
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target instanceof HTMLElement)) measureBeforePaint();
  }).observe(document.documentElement, options);
  addEventListener("resize", measureBeforePaint);
}
