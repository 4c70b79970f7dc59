// Every widget, for lessons, notebooks, and the pages that no lighter entry can serve.
//
// An entry imports its styles and exports two lists. `widgets` has each front end under the name
// that its Python class gives as `_front_end`. `messages` has the groups of messages, or the single
// keys, that its code and its widgets' data can say.

import "../picture/drawing.css";
import "../core/widget.css";
import "../core/formulas.css";
import "../page.css";
import "../board/board.css";
import "../board/five-rules.css";
import "../board/switches.css";
import "../learner/learner.css";
import "../quiz/quiz.css";
import "../quiz/demo.css";
import "../crossword/crossword.css";
import "../coach/coach.css";
import "../coach/graph.css";
import "../play/play.css";
import "../play/ladder.css";
import "../play/tips.css";
import "../puzzles/puzzles.css";
import "../lesson/widgets.css";
import "../cell-names/cell-names.css";
import "../walkthrough/walkthrough.css";
import "../story/story.css";
import "../trial/trial.css";
import "../guided/guided.css";
import "../classic/classic.css";

import { mountBoard } from "../board/board.js";
import { mountNames } from "../cell-names/cell-names.js";
import { mountClassicBoard } from "../classic/board.js";
import { mountBeatStrategy, mountFollowStrategy } from "../classic/match.js";
import { mountProofBoard } from "../classic/proof.js";
import { mountSymmetryBoard } from "../classic/symmetry.js";
import { COACH } from "../coach/ideas.js";
import { mountStill } from "../core/still.js";
import { mountCrossword } from "../crossword/crossword.js";
import { mountGridDemo } from "../crossword/demo.js";
import { mountGuided } from "../guided/guided.js";
import { mountReferee } from "../labs/referee.js";
import { mountLearners, withLearners } from "../learner/panel.js";
import { mountLesson } from "../lesson/lesson.js";
import { mountPlay } from "../play/play.js";
import { mountProjector } from "../projector/projector.js";
import { mountPuzzles } from "../puzzles/puzzles.js";
import { mountQuiz } from "../quiz/quiz.js";
import { mountPractice, mountProgress } from "../quiz/standing.js";
import { mountStory } from "../story/story.js";
import { mountTrial } from "../trial/trial.js";
import { mountTrick } from "../trick/trick.js";
import { mountWalkthrough } from "../walkthrough/walkthrough.js";
import { BOARD, EXERCISES } from "./messages.js";

export { startNotebook } from "../notebook.js";
export { startPage } from "../page.js";

export const widgets = {
  beatStrategy: mountBeatStrategy,
  blockLines: mountStill,
  board: mountBoard,
  classicBoard: mountClassicBoard,
  comparison: mountStill,
  crossword: mountCrossword,
  diagram: mountStill,
  followStrategy: mountFollowStrategy,
  gridDemo: mountGridDemo,
  guided: mountGuided,
  learners: mountLearners,
  lesson: mountLesson,
  names: mountNames,
  play: mountPlay,
  practice: withLearners(mountPractice),
  progress: withLearners(mountProgress),
  projector: mountProjector,
  proofBoard: mountProofBoard,
  puzzles: mountPuzzles,
  quiz: mountQuiz,
  referee: mountReferee,
  story: mountStory,
  symmetryBoard: mountSymmetryBoard,
  tipChart: mountStill,
  trial: mountTrial,
  trick: mountTrick,
  walkthrough: mountWalkthrough,
};

export const messages = [
  ...BOARD,
  ...COACH,
  ...EXERCISES,
  "crossword_entry",
  "grid_demo",
  "guided",
  "learn",
  "learner",
  "lesson",
  "opponent",
  "play",
  "story",
  "trick",
  "widget.no_python",
];
