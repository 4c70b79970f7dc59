/** @import { Task } from "./marking.js" */

/**
 * A short text that changes with an exercise's position or right answers, and not with its words.
 * @param {Task} task
 */
export function questionDigest({ layout, scene, control, tokens, nodes, verdicts }) {
  const marks = Object.entries(scene.marks ?? {}).sort();
  const rights = nodes.map((node) => node.map((verdict) => Number(verdicts[verdict].right)));
  const text = JSON.stringify([layout, marks, scene.last ?? "", control, tokens, rights]);
  let hash = 0x811c9dc5; // FNV-1a
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
