// The classes in the browser's database, which all tabs share. If the database fails, the classes
// in memory are kept and the desk goes on working.

import { attempt } from "../core/errors.js";
import { checkedClass } from "../gradebook/class-file.js";
import { merge } from "../gradebook/merging.js";
import { Store } from "../learner/storage.js";

/** @import { ClassFile } from "../gradebook/class-file.js" */

const [DATABASE, TABLE] = ["ttt-desk", "classes"];
const SIGNAL = "ttt:desk:saved";
const UNSAVED = "ttt:desk:unsaved";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Each class has a number, its slot. The database's key is the slot and a random revision, so a tab
 * can see from the keys alone which classes have changed.
 */
export class ClassStore {
  /** @type {Map<number, ClassFile>} */
  files = new Map();
  /** The slots whose class this desk cannot read. They are left as they are. @type {Set<number>} */
  unreadable = new Set();
  hasFailed = false;
  /** Whether a reload lost some changes, because no storage had room for them. */
  hasLost = false;
  /** For each slot, its latest change that is not stored yet. @type {Map<number, object>} */
  #unsaved = new Map();
  /** @type {Map<number, number>} */
  #revisions = new Map();
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {Promise<void> | undefined} */
  #waiting;
  #queue = Promise.resolve();
  #onNews;

  /**
   * @param {(hasChanged: boolean) => void} onNews is told of another tab's changes, and after each
   *   exchange
   */
  constructor(onNews) {
    this.#onNews = onNews;
    // Changes that are not in the database yet survive a reload in sessionStorage, which has its
    // own quota. An empty list is written first, so that it remains as a sign if the files do not
    // fit.
    const tab = new Store("sessionStorage");
    const isStash = (/** @type {any} */ { files }) =>
      files.every((/** @type {any} */ one) => checkedClass(one[1]));
    const stash = tab.read(UNSAVED, isStash);
    tab.remove(UNSAVED);
    this.hasLost = stash?.files.length === 0;
    this.files = new Map(stash?.files);
    for (const slot of this.files.keys()) this.#unsaved.set(slot, {});
    addEventListener("pagehide", () => {
      const files = [...this.files].filter(([slot]) => this.#unsaved.has(slot));
      for (const some of files.length ? [[], files] : [])
        tab.write(UNSAVED, { files: some }, isStash);
    });
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
    addEventListener("storage", ({ key }) => key === SIGNAL && this.exchange());
    addEventListener("focus", () => this.exchange());
  }

  /** Store the slot's class, or delete it if it has gone from `files`. @param {number} slot */
  save(slot) {
    this.#unsaved.set(slot, {});
    return this.exchange();
  }

  /** Take in what other tabs stored, and store what changed here. */
  exchange() {
    this.#waiting ??= this.#queue.then(async () => {
      this.#waiting = undefined;
      this.hasFailed = await this.#transact().then(
        () => false,
        () => true,
      );
      if (this.hasFailed) this.#database = undefined;
      this.#onNews(false);
    });
    this.#queue = this.#waiting;
    return this.#waiting;
  }

  /** One transaction, so that no other tab writes between the reading and the writing. */
  async #transact() {
    this.#database ??= opened();
    const transaction = (await this.#database).transaction(TABLE, "readwrite");
    const table = transaction.objectStore(TABLE);
    await this.#read(table);
    const [saving, revision] = [new Map(this.#unsaved), Math.random()];
    const ended = new Promise((resolve) => {
      transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type);
    });
    for (const slot of saving.keys()) {
      if (this.unreadable.has(slot)) throw new Error("The slot is a later edition's.");
      if (this.files.has(slot)) table.put(this.files.get(slot), [slot, revision]);
      if (this.#revisions.has(slot)) table.delete([slot, Number(this.#revisions.get(slot))]);
    }
    if ((await ended) === "abort") throw transaction.error;
    for (const [slot, change] of saving) {
      this.#revisions.set(slot, revision);
      if (this.#unsaved.get(slot) === change) this.#unsaved.delete(slot);
    }
    if (saving.size)
      attempt(() => localStorage.setItem(SIGNAL, JSON.stringify({ revision, v: 1 })));
  }

  /** @param {IDBObjectStore} table */
  async #read(table) {
    const keys = new Map(/** @type {[number, number][]} */ (await answer(table.getAllKeys())));
    for (const slot of [...this.#revisions.keys()].filter((one) => !keys.has(one))) {
      this.#revisions.delete(slot);
      if (!this.#unsaved.has(slot) && this.files.delete(slot)) this.#onNews(true);
    }
    for (const [slot, revision] of keys) {
      if (this.#revisions.get(slot) === revision) continue;
      const stored = await answer(table.get([slot, revision]));
      const [file, own] = [attempt(() => checkedClass(stored)), this.files.get(slot)];
      if (file && own && this.#unsaved.has(slot)) merge(file, Date.now(), own);
      if (file) this.files.set(slot, file);
      else this.unreadable.add(slot);
      this.#revisions.set(slot, revision);
      this.#onNews(true);
    }
  }
}

function opened() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  return answer(request);
}
