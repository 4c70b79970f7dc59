// For pages that have only boards for two players, such as the front page.

import "../picture/drawing.css";
import "../core/widget.css";
import "../page.css";
import "../board/board.css";
import "../board/five-rules.css";
import "../learner/learner.css";

import { mountBoard } from "../board/board.js";
import { mountStill } from "../core/still.js";
import { mountLearners } from "../learner/switcher.js";
import { BOARD } from "./messages.js";

export { startPage } from "../page.js";

export const widgets = {
  board: mountBoard,
  diagram: mountStill,
  learners: mountLearners,
};

export const messages = BOARD;
