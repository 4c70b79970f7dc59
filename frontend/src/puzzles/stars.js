// A difficulty as a learner sees it: one to five stars, and a word.

import { element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { HARDEST } from "./collection.js";

const WORDS = [
  "puzzles.easy",
  "puzzles.fair",
  "puzzles.tricky",
  "puzzles.hard",
  "puzzles.very_hard",
];
const PER_STAR = HARDEST / WORDS.length;

/** @param {number} difficulty */
const starCount = (difficulty) => Math.ceil(difficulty / PER_STAR);

/** @param {number} difficulty */
export const inWords = (difficulty) => say(WORDS[starCount(difficulty) - 1]);

/** How much of the way to the next star has been gone, from 0 to 1. @param {number} difficulty */
export const towardsNextStar = (difficulty) => (((difficulty - 1) % PER_STAR) + 1) / PER_STAR;

/** @param {number} difficulty */
export function stars(difficulty) {
  const [count, total] = [starCount(difficulty), WORDS.length];
  const label = say("puzzles.stars", { count, total });
  const row = "★".repeat(count).padEnd(total, "☆");
  return element("span", { class: "ttt-stars", role: "img", "aria-label": label }, row);
}
