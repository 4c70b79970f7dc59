// Every front end, under the name that its Python class gives as `_front_end`.
// The build makes each line a part that a page can take or leave.

export { mountBoard as board } from "./board/board.js";
export { mountNames as names } from "./cell-names/cell-names.js";
export { mountClassicBoard as classicBoard } from "./classic/board.js";
export {
  mountBeatStrategy as beatStrategy,
  mountFollowStrategy as followStrategy,
} from "./classic/match.js";
export { mountProofBoard as proofBoard } from "./classic/proof.js";
export { mountSymmetryBoard as symmetryBoard } from "./classic/symmetry.js";
export {
  mountStill as blockLines,
  mountStill as comparison,
  mountStill as diagram,
  mountStill as tipChart,
} from "./core/still.js";
export { mountCrossword as crossword } from "./crossword/crossword.js";
export { mountGridDemo as gridDemo } from "./crossword/demo.js";
export { mountReferee as referee } from "./labs/referee.js";
export { mountLearners as learners } from "./learner/switcher.js";
export { mountLesson as lesson } from "./lesson/lesson.js";
export { mountPlay as play } from "./play/play.js";
export { mountProjector as projector } from "./projector/projector.js";
export { mountPuzzles as puzzles } from "./puzzles/puzzles.js";
export { mountQuiz as quiz } from "./quiz/quiz.js";
export { mountPractice as practice, mountProgress as progress } from "./quiz/standing.js";
export { mountTrial as trial } from "./trial/trial.js";
export { mountWalkthrough as walkthrough } from "./walkthrough/walkthrough.js";
