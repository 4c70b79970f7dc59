// The words for learners and for pieces of their work.

import { listed, say } from "../core/messages.js";
import { GUEST, isSameName, namedLearners, nameOf } from "./learners.js";
import { namesIn, owner } from "./progress.js";

/** What each kind of work is called. @type {Record<string, string>} */
const KINDS = {
  code: "learner.lab_code",
  crossword: "learner.a_crossword",
  game: "learner.a_game",
  "guided-game": "learner.the_first_game",
  mistakes: "learner.the_mistakes",
  puzzles: "learner.the_puzzles",
  results: "learner.the_results",
  "trial-round": "learner.the_round",
  written: "learner.a_written_answer",
};

/** @param {string} name */
export const shownName = (name) => name || say("learner.guest");

/**
 * Whether a name is the word for "Guest" in any language. All editions of the book share their
 * learners, so nobody may take any of those words.
 * @param {string} name
 */
export const isGuestName = (name) =>
  say("learner.guest_names")
    .split(",")
    .some((guest) => isSameName(guest, name));

/**
 * Every learner's id, with the name to show. An earlier release let two learners have the same
 * name, so a repeated one is numbered, as in "Ann (2)".
 */
export function labelledLearners() {
  const learners = [...new Set([...namedLearners(), GUEST, owner()])];
  const names = learners.map((learner) => shownName(nameOf(learner)));
  return new Map(
    names.map((name, at) => {
      const before = names.slice(0, at).filter((other) => other === name).length;
      return [learners[at], before ? `${name} (${before + 1})` : name];
    }),
  );
}

/** Name the kinds of work in a spare. @param {import("./erasures.js").Erasure} spare */
export function kindsIn({ work }) {
  const kinds = namesIn(work).map((name) => name.split(":")[1]);
  const keys = kinds.map((kind) =>
    Object.keys(KINDS).includes(kind) ? KINDS[kind] : "learner.other_work",
  );
  return listed([...new Set(keys)].map((key) => say(key)));
}

/**
 * The sentence on what could not be joined, if anything.
 * @param {import("./joins.js").Outcome} outcome
 */
export const aboutSpare = ({ spare }) =>
  spare && say("learner.kept_spare", { what: kindsIn(spare) });
