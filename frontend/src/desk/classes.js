// The teacher's classes, and the one that is open in this tab. There always is one.

import { count, last } from "../core/arrays.js";
import { attempt, InputError } from "../core/errors.js";
import { say } from "../core/messages.js";
import { checkedClass, newClass } from "../gradebook/class-file.js";
import { credit } from "../gradebook/crediting.js";
import { edit, Said, undo } from "../gradebook/edits.js";
import { key } from "../gradebook/lists/names.js";
import { copyOf, merge, unmerge } from "../gradebook/merging.js";
import { Gradebook } from "../gradebook/table.js";
import { Store } from "../learner/storage.js";
import { readAssignment } from "./assignment.js";
import { labChoiceOf } from "./assignment-columns.js";
import { ClassStore } from "./class-store.js";
import { fromOldTerm } from "./old-term.js";

/** @import { ClassFile, Column } from "../gradebook/class-file.js" */
/** @import { Assignment } from "./assignment.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @typedef {(file: ClassFile, now: number) => unknown} Action */

/** The key of the edit that puts a class away. */
export const PUT_AWAY = ["removed", "class"];
export const DRAFT = "ttt:desk:draft:";
const OPEN = "ttt:desk:open";
const [OLD_TERM, OLD_ASSIGNMENT, OLD_FORMAT] = [
  "ttt:desk:term",
  "ttt:desk:assignment:",
  "ttt-desk",
];
/** Added to the dates of the stored old term's edits, so that they outrank those of its backups. */
const OLD_TERM_LATER = 1e11;

export class Classes {
  store = new ClassStore((hasChanged) => this.#onNews(hasChanged));
  slot = 0;
  /** Whether there is a term of version 1 that cannot be read. */
  hasDamagedTerm = false;
  /** Called whenever the storage has answered. */
  onStored = () => {};
  /** @type {Map<number, Gradebook>} */
  #books = new Map();
  /** @type {Map<string, Assignment | undefined>} */
  #assignments = new Map();
  /** @type {((source?: unknown) => void)[]} */
  #listeners = [];
  #places = [new Store("sessionStorage"), new Store("localStorage")];
  #catalogue;
  #isLoaded = false;
  #hasAskedToKeep = false;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    this.loaded = this.#load();
  }

  async #load() {
    await this.store.exchange();
    const places = this.#places.map((one) =>
      one.read(OPEN, ({ slot }) => this.slots.includes(slot)),
    );
    this.slot = places.find(Boolean)?.slot ?? this.slots[0] ?? 0;
    this.#isLoaded = true;
    this.#onNews(true);
    await this.#takeOldTerm();
    this.onStored();
  }

  /** The slots of the classes that are not put away, the oldest first. */
  get slots() {
    const all = [...this.store.files.keys()].sort((a, b) => a - b);
    return all.filter((slot) => !this.said(slot).get(...PUT_AWAY));
  }

  get book() {
    return this.bookAt(this.slot);
  }

  /** @param {number} slot */
  bookAt(slot) {
    const book = this.#books.get(slot) ?? new Gradebook(this.store.files.get(slot) ?? newClass(""));
    this.#books.set(slot, book);
    return book;
  }

  /** @param {number} slot */
  said(slot) {
    return this.#books.get(slot)?.said ?? new Said(this.#fileAt(slot).edits);
  }

  /**
   * The class's name. If the teacher gave none, it is the only group on its list, or else a number.
   * @param {number} slot
   * @returns {string}
   */
  nameOf(slot) {
    const said = this.said(slot);
    const [group, ...others] = new Set(said.list?.learners.map((one) => one.group));
    const number = count([...this.store.files.keys()], (other) => other <= slot);
    return said.get("name") || (!others.length && group) || say("desk.class_number", { number });
  }

  /** @param {Column} column */
  assignmentOf({ assignment: text }) {
    if (!this.#assignments.has(text))
      this.#assignments.set(
        text,
        attempt(() => readAssignment(text)),
      );
    return this.#assignments.get(text);
  }

  /** The work that the open class has been set, in the form of the chooser's choices. */
  get alreadySet() {
    return this.book.columns.flatMap((column) => {
      const lab = labChoiceOf(column, this.#catalogue);
      if (lab) return lab.resit ? lab : { ...lab, title: column.title };
      const assignment = this.assignmentOf(column);
      if (!assignment) return [];
      const { chapters, exercises, written, resit } = assignment;
      const title = resit ? assignment.title : column.title;
      return { title, chapters, exercises: [...exercises.map(({ id }) => id), ...written], resit };
    });
  }

  /**
   * Called once the classes are loaded, and after every change.
   * @param {(source?: unknown) => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** Gives a function that is true until the class that is open now gains an edit or a hand-in. */
  unchanged() {
    const { slot } = this;
    const size = () => {
      const file = this.store.files.get(slot);
      return `${file?.edits.length} ${file?.handIns.length}`;
    };
    const before = size();
    return () => size() === before;
  }

  /** Open a class or, with no slot, a new one. */
  open(slot = this.#newSlot()) {
    this.slot = slot;
    this.#fileAt(slot);
    for (const place of this.#places) place.write(OPEN, { slot }, () => true);
    this.#announce();
  }

  /**
   * Change a class and store it. Gives a function that undoes the action's edits, and the credits
   * that followed from them.
   * @param {Action} action
   * @param {{slot?: number, source?: unknown}} [options] `source` is not redrawn
   */
  change(action, { slot = this.slot, source } = {}) {
    const file = this.#fileAt(slot);
    const before = new Set(file.edits);
    const unowned = file.handIns.filter(({ learner }) => !learner);
    action(file, Date.now());
    const credited = new Set(unowned.flatMap(({ id, learner }) => (learner ? id : [])));
    const edits = file.edits.filter((one) => !before.has(one));
    this.#changed(slot, source);
    return () => {
      this.change(
        (own, now) => {
          undo(own, now, edits);
          for (const one of own.handIns) if (credited.has(one.id)) one.learner = "";
          credit(own, now);
        },
        { slot },
      );
    };
  }

  /**
   * @param {string[]} key
   * @param {unknown} value
   * @param {Parameters<Classes["change"]>[1]} [options]
   */
  set(key, value, options) {
    return this.change((file, now) => edit(file, now, [[key, value]]), options);
  }

  /** @param {number} slot */
  erase(slot) {
    this.store.files.delete(slot);
    this.#places[0].remove(DRAFT + slot);
    this.#changed(slot);
  }

  /** The class in a class file or in an old backup. @param {string} text */
  read(text) {
    const stored = attempt(() => JSON.parse(text));
    if (stored?.format !== OLD_FORMAT) return checkedClass(stored);
    if (stored.version > 1) throw new InputError(say("desk.newer_file"));
    return fromOldTerm(stored.term, stored.assignments, this.#catalogue);
  }

  /**
   * Merge a file into the class that it belongs to, and open that class. Gives a function that
   * undoes the merge.
   * @param {ClassFile} other
   */
  restore(other) {
    const names = new Set(new Gradebook(other).learners.map(({ name }) => key(name)));
    const isSame = (/** @type {number} */ slot) => {
      const { learners } = this.bookAt(slot);
      return (
        2 * count(learners, (o) => names.has(key(o.name))) > Math.max(names.size, learners.length)
      );
    };
    const isEmpty = !this.book.learners.length;
    const slot =
      [...this.store.files].find(([, { id }]) => id === other.id)?.[0] ??
      [this.slot, ...this.slots].find(isSame) ??
      (isEmpty ? this.slot : this.#newSlot());
    const before = copyOf(this.#fileAt(slot));
    this.change(
      (file, now) => {
        if (!this.bookAt(slot).learners.length) file.id = other.id || file.id;
        merge(file, now, other);
        edit(file, now, [[PUT_AWAY, null]]);
      },
      { slot },
    );
    const after = copyOf(this.#fileAt(slot));
    this.open(slot);
    return () => {
      this.change((file) => unmerge(file, before, after), { slot });
    };
  }

  /**
   * Turn a term of version 1 into a class. Once that is stored, the term's keys are removed from
   * localStorage, which leaves more room for learners' progress.
   */
  async #takeOldTerm() {
    const local = this.#places[1];
    if (!attempt(() => localStorage.getItem(OLD_TERM))) return;
    const keys = local.namesUnder(OLD_ASSIGNMENT).map((id) => OLD_ASSIGNMENT + id);
    const texts = keys.flatMap((one) => local.read(one, ({ text }) => text.length)?.text ?? []);
    const term = local.read(OLD_TERM, () => true);
    const file = attempt(() => fromOldTerm(term, texts, this.#catalogue, OLD_TERM_LATER));
    this.hasDamagedTerm = !file;
    if (!file) return;
    this.restore(file);
    await this.store.exchange();
    for (const one of this.store.hasFailed ? [] : [OLD_TERM, ...keys]) local.remove(one);
  }

  /**
   * An unused slot. The first is 0 in every tab, so that two tabs that start at once share a class.
   */
  #newSlot() {
    const taken = [...this.store.files.keys(), ...this.store.unreadable];
    // A database that could not be read may have any slot.
    return taken.length || this.store.hasFailed
      ? Math.max(Date.now(), Math.max(0, ...taken) + 1)
      : 0;
  }

  /** @param {number} slot */
  #fileAt(slot) {
    const file = this.store.files.get(slot) ?? newClass(Math.random().toString(16).slice(2, 10));
    this.store.files.set(slot, file);
    return file;
  }

  /** @param {number} slot @param {unknown} [source] */
  #changed(slot, source) {
    this.#books.delete(slot);
    this.store.save(slot);
    if (!this.#hasAskedToKeep) navigator.storage?.persist?.();
    this.#hasAskedToKeep = true;
    this.#announce(source);
  }

  /** @param {boolean} hasChanged */
  #onNews(hasChanged) {
    this.onStored();
    if (!hasChanged) return;
    this.#books.clear();
    if (this.#isLoaded) this.#announce();
  }

  /** @param {unknown} [source] */
  #announce(source) {
    const { slots } = this;
    if (!slots.includes(this.slot)) this.slot = last(slots) ?? this.#newSlot();
    this.#fileAt(this.slot);
    for (const listener of this.#listeners) listener(source);
  }
}
