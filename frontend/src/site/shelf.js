// Firefox gives each file on disk a storage of its own. So there every page opens the same hidden
// file, called the shelf, and the learners' work follows the reader by way of that file's storage.

import { element, part } from "../core/dom.js";
import { attempt } from "../core/errors.js";
import { announce, onProgress } from "../learner/progress.js";
import { hasPass, PASS_KEY } from "../learner/shelf-pass.js";
import { exchange } from "../learner/shelving.js";
import { Store } from "../learner/storage.js";

const PATIENCE_MS = 5000;

const panel = part(document, "#learner-panel");
const map = document.querySelector(".course-map");
const frame = element("iframe", { src: panel.dataset.shelf ?? "", hidden: "" });
/**
 * What the shelf held when it last spoke.
 * @type {import("../learner/shelving.js").Copies | undefined}
 */
let shelf;

/**
 * Say on the map and in the panel that this page knows only its own work.
 * @param {boolean} isApart
 */
function warn(isApart) {
  for (const note of document.querySelectorAll("[data-note=separate]")) {
    note.toggleAttribute("hidden", !isApart);
  }
}

/**
 * The shelf answers with all that it holds.
 * @param {import("../learner/shelving.js").Copies} [copies] for the shelf to keep
 */
function tellShelf(copies = {}) {
  const pass = new Store("localStorage").read(PASS_KEY, hasPass)?.pass;
  frame.contentWindow?.postMessage({ pass, address: location.href, copies }, "*");
}

/** @returns {boolean | undefined} whether the shelf had anything new for this page */
function keepInStep() {
  const copies = shelf;
  if (!copies) return;
  const outcome = attempt(() => exchange(copies));
  if (!outcome) {
    warn(true);
    return;
  }
  if (Object.keys(outcome.later).length) tellShelf(outcome.later);
  // To the widgets, this is the same as a change in another tab.
  if (outcome.hasTaken) dispatchEvent(new StorageEvent("storage"));
  return outcome.hasTaken;
}

map?.prepend(part(panel, "[data-note=separate]").cloneNode(true));
addEventListener("message", ({ source, data }) => {
  if (source !== frame.contentWindow) return;
  const isFirst = !shelf;
  shelf = data.copies;
  warn(!data.isKept);
  // The front page chose how to greet the reader before it knew what they had done.
  if (keepInStep() && isFirst && map) announce({ afresh: true });
});
onProgress(keepInStep, new AbortController().signal);
// A page that comes back by Back has not heard what happened while it was away.
addEventListener("pageshow", ({ persisted }) => persisted && tellShelf());
addEventListener("storage", ({ key }) => key === PASS_KEY && tellShelf());
frame.addEventListener("load", () => tellShelf());
setTimeout(() => shelf || warn(true), PATIENCE_MS);
// In a shadow root the frame is not among `window.frames`, where another file that had opened this
// page could reach it and put itself in the shelf's place.
document.body.appendChild(element("div")).attachShadow({ mode: "closed" }).append(frame);
