// Work that was removed, or that found no place, and that can still be brought back.

import { History, isWork } from "./history.js";
import { namesIn } from "./progress.js";

/**
 * Why work was set aside: the learner erased "all" of it or one "chapter", or the "learner" was
 * removed. Otherwise it is a "spare" version of something that the learner has, such as a second
 * trial round. Earlier releases called those "replaced" and "loaded".
 * @typedef {"all" | "chapter" | "learner" | "spare" | "replaced" | "loaded"} Extent
 */
/**
 * @typedef {object} Erasure
 * @property {string} learner
 * @property {string} name the learner's, at the time
 * @property {Extent} extent
 * @property {number} time
 * @property {import("./progress.js").Work} work
 */

/** @type {History<Erasure>} */
export const erased = new History("erased", ({ work }) => isWork(work));

/** @param {Erasure} erasure */
export const isSpare = ({ extent }) => !["all", "chapter", "learner"].includes(extent);

/** @param {Omit<Erasure, "time">} erasure @returns {Erasure | undefined} nothing if it is empty */
export function setAside(erasure) {
  if (erasure.extent === "learner" || namesIn(erasure.work).length) return erased.add(erasure);
}
