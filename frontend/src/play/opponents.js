// The computer's levels as the learner meets them: a ladder of animals, the gentlest first.
// tests/frontend/play/test_opponents.py holds each animal to what its line says about it.

import { say } from "../core/messages.js";
import { LEVELS } from "../search/levels.js";
import * as faces from "./faces.js";

/** Each animal's face, and the keys of its name, its name after "against", and its line. */
const ANIMALS = /** @type {const} */ ([
  [faces.SNAIL, "opponent.snail", "opponent.snail_against", "opponent.snail_plays"],
  [faces.CHICK, "opponent.chick", "opponent.chick_against", "opponent.chick_plays"],
  [faces.FROG, "opponent.frog", "opponent.frog_against", "opponent.frog_plays"],
  [faces.RABBIT, "opponent.rabbit", "opponent.rabbit_against", "opponent.rabbit_plays"],
  [faces.HEDGEHOG, "opponent.hedgehog", "opponent.hedgehog_against", "opponent.hedgehog_plays"],
  [faces.CAT, "opponent.cat", "opponent.cat_against", "opponent.cat_plays"],
  [faces.FOX, "opponent.fox", "opponent.fox_against", "opponent.fox_plays"],
  [faces.BEAR, "opponent.bear", "opponent.bear_against", "opponent.bear_plays"],
  [faces.TIGER, "opponent.tiger", "opponent.tiger_against", "opponent.tiger_plays"],
  [faces.OWL, "opponent.owl", "opponent.owl_against", "opponent.owl_plays"],
  [faces.OCTOPUS, "opponent.octopus", "opponent.octopus_against", "opponent.octopus_plays"],
  [faces.DRAGON, "opponent.dragon", "opponent.dragon_against", "opponent.dragon_plays"],
]);

/** Three animals in a row share a word for their difficulty. */
const DIFFICULTIES = ["opponent.easy", "opponent.medium", "opponent.hard", "opponent.very_hard"];

/**
 * @typedef {object} Opponent
 * @property {{name: string, against: string}} names the values for a message. `against` is the name
 *   as it stands in "a game against…": English adds "the", and Russian takes the instrumental case.
 * @property {string} line how the animal plays
 * @property {string} difficulty
 * @property {() => Element} face draws a new picture each time
 */

/** @param {string} level one of `LEVELS` @returns {Opponent} */
export function opponentAt(level) {
  const rung = LEVELS.indexOf(level);
  const [face, name, against, line] = ANIMALS[rung];
  return {
    names: { name: say(name), against: say(against) },
    line: say(line),
    difficulty: say(DIFFICULTIES[Math.floor(rung / 3)]),
    face: () => faces.drawFace(face),
  };
}
