// Taking up the work that earlier releases kept for this lesson under other ids.

import { erased } from "../learner/erasures.js";
import {
  GUEST,
  isLmsLearner,
  latestLearner,
  learnerFor,
  namedLearners,
  nameOf,
  newNameless,
  setLatestLearner,
} from "../learner/learners.js";
import { mergeWork } from "../learner/merging.js";
import {
  inScope,
  isBeingSaved,
  namesIn,
  ownersOfWork,
  scopeValues,
  workOf,
} from "../learner/progress.js";

const carried = scopeValues("carried", () => true);
/** The first release kept the play page's game under no learner. */
const ownerlessGame = scopeValues("game", () => true);

/**
 * Copy the work from under a former id. It is not moved, since the old lesson file may still be in
 * use. It is copied only once, so that what is erased here stays erased.
 * @param {string} formerId
 */
export function carryWork(formerId) {
  if (carried.read(formerId)) return;
  const { learners, latest, erasures, game } = inScope(`lesson-${formerId}`, everything);
  if (!learners.length && !erasures.length && !game) return;

  const heirs = new Map(learners.map(({ id, name }) => [id, heirOf(id, name)]));
  for (const { id, work } of learners) {
    const heir = heirs.get(id) ?? id;
    mergeWork(heir, work);
    if (id === latest && !nameOf(latestLearner())) setLatestLearner(heir);
  }
  for (const erasure of erasures) {
    // If the erased learner has no heir, an unused id makes undoing look them up by name.
    erased.put({ ...erasure, learner: heirs.get(erasure.learner) ?? newNameless() });
  }
  if (game && !ownerlessGame.read()) ownerlessGame.write(game);
  if (isBeingSaved()) carried.write({}, formerId);
}

function everything() {
  const ids = new Set([...namedLearners(), ...ownersOfWork()]);
  return {
    learners: [...ids].map((id) => ({ id, name: nameOf(id), work: workOf(id) })),
    latest: latestLearner(),
    erasures: erased.all(),
    game: ownerlessGame.read(),
  };
}

/**
 * The learner here who takes over a former learner's work: the one with the same name. Nameless
 * work is never added to anyone else's.
 * @param {string} id
 * @param {string} name
 */
function heirOf(id, name) {
  if (isLmsLearner(id)) return id;
  if (name) return learnerFor(name);
  return id === GUEST && (nameOf(id) || namesIn(workOf(id)).length) ? newNameless() : id;
}
