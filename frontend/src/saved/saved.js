// Runs first in a file that Python's `save` wrote, which holds one widget and no book.

import { fitOpeningBoard } from "../site/opening.js";
import { keepToFrame } from "./frame.js";

/** Which frame of which frame this is. It is empty in a tab. @returns {string} */
function placeOf(/** @type {Window} */ view) {
  const { parent } = view;
  if (parent === view) return "";
  const siblings = Array.from({ length: parent.length }, (_, at) => parent[at]);
  return `${placeOf(parent)}/${siblings.indexOf(view)}`;
}

const page = document.documentElement;
// Like a lesson, the file has a scope. So it keeps its work apart, and has no links into the book.
const edition = document.currentScript?.dataset.edition;
page.dataset.tttScope = `saved:${edition}:${location.pathname.slice(-200)}:${placeOf(window)}`;
fitOpeningBoard();
if (parent !== window) {
  page.dataset.framed = "";
  keepToFrame();
}
