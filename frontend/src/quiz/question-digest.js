import { shortHash } from "../core/hash.js";

/** @import { Task } from "./marking.js" */

/**
 * A short text that changes with an exercise's position or right answers, and not with its words.
 * @param {Task} task
 */
export function questionDigest({ layout, scene, control, tokens, nodes, verdicts }) {
  const marks = Object.entries(scene.marks ?? {}).sort();
  const rights = nodes.map((node) => node.map((verdict) => Number(verdicts[verdict].right)));
  return shortHash(JSON.stringify([layout, marks, scene.last ?? "", control, tokens, rights]));
}
