// Groups of messages that several entries declare.

/** What a board says. */
export const BOARD = [
  "board",
  "card",
  "house",
  "language",
  "overlay",
  "picture",
  "play.bad_computer",
  "play.bad_level",
  "record",
  "rules",
];

/** What an exercise says. Most of these come from Python in its data, as reasons for verdicts. */
export const EXERCISES = [
  "classic",
  "classic_question",
  "clause",
  "confusion",
  "crossword_question",
  "exercise",
  "habit",
  "house_verdict",
  "progress",
  "proof",
  "puzzles",
  "question",
  "tip_question",
  "tips",
  "typed",
  "verdict",
];
