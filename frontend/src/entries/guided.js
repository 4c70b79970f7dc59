// For the front page, which has only the first game, and for a page with only still pictures.

import "../picture/drawing.css";
import "../core/widget.css";
import "../page.css";
import "../board/five-rules.css";
import "../guided/guided.css";

import { mountStill } from "../core/still.js";
import { mountGuided } from "../guided/guided.js";

export { startPage } from "../page.js";

export const widgets = { diagram: mountStill, guided: mountGuided };

export const messages = [
  "board",
  "card",
  "guided",
  "house",
  "language",
  "picture",
  "record",
  "rules",
];
