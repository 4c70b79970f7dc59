// Versioned values in the browser's storage. Storage that is blocked, full or damaged never stops a
// widget, and a value that cannot be read is never destroyed.

import { attempt } from "../core/errors.js";

const VERSION = 1;

/**
 * Says whether a stored value has the right shape. A check that throws is taken to have said no.
 * @typedef {(value: any) => boolean} Check
 */

export class Store {
  /**
   * The values that could not be stored. They last as long as the page does.
   * @type {Map<string, any>}
   */
  #unsaved;
  #area;
  /**
   * The key and the text that were stored last. That text is known to be valid, so `write` need not
   * check it before replacing it.
   */
  #written = "";

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
    // In a notebook each widget runs its own copy of this module, and they must agree.
    const page = /** @type {any} */ (globalThis);
    page[Symbol.for(`ttt.${area}`)] ??= new Map();
    this.#unsaved = page[Symbol.for(`ttt.${area}`)];
  }

  /** Whether everything written has really been stored. */
  get hasStoredAll() {
    return this.#unsaved.size === 0;
  }

  /** @param {string} key @param {Check} isValid @returns {any} */
  read(key, isValid) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    // Most keys are missing, and throwing for each would be slow.
    const stored = attempt(() => JSON.parse(window[this.#area].getItem(key) ?? "null"));
    return stored?.v === VERSION && attempt(() => isValid(stored)) ? stored : undefined;
  }

  /** @param {string} key @param {object} value @param {Check} isValid */
  write(key, value, isValid) {
    const versioned = { ...value, v: VERSION };
    this.#unsaved.delete(key);
    const saved = attempt(() => {
      const storage = window[this.#area];
      const old = storage.getItem(key);
      if (old !== null && key + old !== this.#written && !this.read(key, isValid)) {
        // A later release's value is left in place. A damaged one is copied to another key.
        if (attempt(() => JSON.parse(old).v) > VERSION) return false;
        storage.setItem(`ttt:unreadable:${Date.now()}:${key}`, old);
      }
      const text = JSON.stringify(versioned);
      storage.setItem(key, text);
      this.#written = key + text;
      return true;
    });
    if (!saved) this.#unsaved.set(key, versioned);
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    attempt(() => window[this.#area].removeItem(key));
  }

  /** What follows `prefix` in every key that starts with it. @param {string} prefix */
  namesUnder(prefix) {
    const stored = attempt(() => Object.keys(window[this.#area])) ?? [];
    const keys = [...new Set([...stored, ...this.#unsaved.keys()])];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }
}
