// Dated records that are kept for a while, so that what they describe can be undone.

import { scopeValues } from "./progress.js";

const UNDO_MS = 30 * 24 * 60 * 60 * 1000;

/** @param {any} work */
export const isWork = ({ lasting, tab }) =>
  [lasting, tab].every((values) => values && typeof values === "object");

/** @template {{learner: string, name: string, time: number}} Item */
export class History {
  #stored;
  #most;

  /**
   * @param {string} kind the word in the records' keys
   * @param {import("./storage.js").Check} isValid
   * @param {number} [most] how many records are kept, however recent the others are
   */
  constructor(kind, isValid, most = Number.POSITIVE_INFINITY) {
    /** @param {any} one */
    const isDated = ({ learner, name, time }) =>
      typeof learner === "string" && typeof name === "string" && Number.isFinite(time);
    this.#stored = scopeValues(kind, (one) => isDated(one) && isValid(one));
    this.#most = most;
  }

  /** The latest comes first. @returns {Item[]} */
  all() {
    const items = this.#stored.names().flatMap((name) => this.#stored.read(name) ?? []);
    return items.sort((one, other) => other.time - one.time);
  }

  /** Date a new record and keep it, and drop the old ones. @param {Omit<Item, "time">} undated */
  add(undated) {
    const earlier = this.all();
    const time = Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1);
    earlier.forEach((old, at) => {
      if (Date.now() - old.time > UNDO_MS || at + 1 >= this.#most) this.take(old.time);
    });
    const item = /** @type {Item} */ ({ ...undated, time });
    this.put(item);
    return item;
  }

  /** @param {Item} item */
  put(item) {
    this.#stored.write(item, `${item.time}`);
  }

  /** @param {number} time */
  has(time) {
    return Boolean(this.#stored.read(`${time}`));
  }

  /** Remove a record, and say whether it was still there. @param {number} time */
  take(time) {
    const wasThere = this.has(time);
    this.#stored.remove(`${time}`);
    return wasThere;
  }
}
