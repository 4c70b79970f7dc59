// Where a cell stands in its block, or a block on the board, in words.

import { say } from "../core/messages.js";

const KEYS = [
  "learn.place_1",
  "learn.place_2",
  "learn.place_3",
  "learn.place_4",
  "learn.place_5",
  "learn.place_6",
  "learn.place_7",
  "learn.place_8",
  "learn.place_9",
];

/** @param {number | string} place from 1 to 9 */
export const placeName = (place) => say(KEYS[Number(place) - 1]);
