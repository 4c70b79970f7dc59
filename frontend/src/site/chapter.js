// The script of every page in the site. It shows the learner's progress and follows their reading.

import { onProgress } from "../learner/progress.js";
import { animateFinish, showContinue, showFinish, showMenu, showRows } from "./course/map.js";
import { keepOffline } from "./course/offline.js";
import { connectOutline } from "./course/outline.js";
import { markRead, rememberPlace } from "./course/standing.js";
import { connectSteps } from "./course/steps.js";

/** @type {import("./course/map.js").Course} */
const course = /** @type {any} */ (window).tttCourse;
const folder = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const here = main.dataset.chapter ?? "";
const chapter = course.chapters.find(({ name }) => name === here);

function show() {
  showMenu(course, here, folder);
  showRows(course);
  showContinue(course);
  if (chapter) showFinish(chapter, course);
}

let isWaiting = false;

/** Waiting lets the board be drawn first, and gathers all the changes that one move makes. */
function showAfterFrame() {
  if (isWaiting) return;
  isWaiting = true;
  requestAnimationFrame(() =>
    setTimeout(() => {
      isWaiting = false;
      show();
    }),
  );
}

/**
 * Remember this chapter as the place to continue from, but only once the reader does something in
 * it or scrolls on. Opening a page to look something up must not move that place.
 * @param {import("./course/standing.js").Chapter} chapter
 */
function followReader({ name, quizzes }) {
  const currentStep = connectOutline((step) => rememberPlace(name, step));
  for (const type of ["click", "keydown"]) {
    const remember = (/** @type {Event} */ { target }) =>
      /** @type {Element} */ (target).closest(".ttt-who") || rememberPlace(name, currentStep());
    main.addEventListener(type, remember, { capture: true });
  }
  if (quizzes.length) return;
  for (const link of document.querySelectorAll(".frame-turn [data-onward]")) {
    link.addEventListener("click", () => markRead(name));
  }
}

keepOffline(folder);
connectSteps();
if (chapter) followReader(chapter);
animateFinish();
onProgress(showAfterFrame, new AbortController().signal);
showAfterFrame();
