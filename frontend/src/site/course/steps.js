// What a chapter's text does, in the site and in a lesson.

import { connectAnchors } from "./anchors.js";
import { connectFolds } from "./folds.js";
import { connectTurns } from "./turns.js";

export function connectSteps() {
  connectTurns();
  connectFolds();
  connectAnchors();
}
