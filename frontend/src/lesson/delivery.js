// Getting a learner's standing to a learning system over a network that may fail.
//
// Moodle never sends a score or a status twice, even if the first was lost. The answers can be sent
// any number of times, so they go first, and a new grade follows only once they have arrived.

import { announce } from "../learner/progress.js";
import { arrivalChecks } from "./arrival.js";

/** @import { Standing, Visit } from "./scorm.js" */

const RETRY_MS = 5000;
/**
 * A system may queue a commit and lose it later, so even one that seems to have arrived is
 * repeated.
 */
const REPEATS_MS = [3000, 12_000];

export class Delivery {
  hasFailed = false;
  #visit;
  #standing;
  #checks;
  /** The grade last given to the player. */
  #given = "{}";
  /** The percentage in a grade that may have been lost. @type {number | undefined | null} */
  #doubted = null;
  /**
   * The wait before each repeat that is still due, or null if there is nothing to send.
   * @type {number[] | null}
   */
  #repeats = null;
  #isSending = false;
  #timer = 0;

  /** @param {Visit} visit @param {() => Standing} standing */
  constructor(visit, standing) {
    this.#visit = visit;
    this.#standing = standing;
    this.#checks = arrivalChecks(visit.player);
  }

  /** Whether only a new visit, which reads the system's record, can make sure of the grade. */
  get isInDoubt() {
    return this.#doubted === this.#standing().percent;
  }

  sendNews() {
    this.#repeats = [...REPEATS_MS];
    this.sendAgain();
  }

  sendAgain = async () => {
    const repeats = this.#repeats;
    if (this.#isSending || !repeats) return;
    clearTimeout(this.#timer);
    this.#isSending = true;
    this.hasFailed = !(await this.#send());
    this.#isSending = false;
    const wait = this.hasFailed ? RETRY_MS : repeats.shift();
    if (repeats !== this.#repeats) this.sendAgain();
    else if (wait) this.#timer = setTimeout(this.sendAgain, wait);
    else this.#repeats = null;
    announce();
  };

  /**
   * End the visit. A tab with nothing left to send leaves the answers alone, since the learner may
   * have gone further on another device.
   */
  leave = () => this.#visit.finish(this.#repeats ? this.#standing() : {});

  async #send() {
    const { isThere, arrives } = this.#checks;
    const report = (/** @type {Standing} */ what) => arrives(() => this.#visit.report(what));
    const grade = () => JSON.stringify(this.#visit.gradeFor(this.#standing()));
    // A player's request may freeze the page for as long as the server is silent.
    if (this.hasFailed && !(await isThere())) return false;
    if (grade() === this.#given) return report(this.#standing());
    if (!(await report({ state: this.#standing().state }))) return false;

    const standing = this.#standing();
    this.#given = grade();
    const hasArrived = await report(standing);
    if (!hasArrived) this.#doubted = standing.percent;
    return hasArrived;
  }
}
