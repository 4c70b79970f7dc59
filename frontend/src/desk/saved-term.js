// The term in the browser's storage. What is on screen stays there, whatever the storage does.

import { attempt, Store } from "../core/storage.js";
import { readAssignment } from "./assignment.js";
import { emptyTerm, isTerm } from "./term.js";

/** @import { Assignment } from "./assignment.js" */
/** @import { Column, Term } from "./term.js" */

const TERM = "ttt:desk:term";
const ASSIGNMENT = "ttt:desk:assignment:";

/** @param {{text: unknown}} value */
const isFile = ({ text }) => typeof text === "string";

export class SavedTerm {
  term = emptyTerm();
  /** Whether the storage held a term that this desk cannot read. */
  wasUnreadable = false;
  #store = new Store("localStorage");
  /** @type {Map<string, Assignment>} */
  #assignments = new Map();
  /** @type {((source?: unknown) => void)[]} */
  #listeners = [];
  #isBlocked = attempt(() => localStorage.length) === undefined;

  constructor() {
    this.#read();
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith("ttt:desk:") === false) return;
      this.#read();
      this.#announce();
    });
  }

  get isSaved() {
    return this.#store.isSound && !this.#isBlocked;
  }

  /** Called now and after every change. @param {(source?: unknown) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /**
   * The term is read again first, so that two tabs do not overwrite each other.
   * @template T @param {(term: Term) => T} edit @param {unknown} [source] who need not be redrawn
   */
  change(edit, source) {
    this.#read();
    const result = edit(this.term);
    this.#write();
    this.#announce(source);
    return result;
  }

  /** It is stored for as long as a column has it as its `file`. @param {Assignment} assignment */
  hold(assignment) {
    this.#assignments.set(assignment.id, assignment);
  }

  /** @param {Column} column */
  assignmentOf({ file }) {
    if (!this.#assignments.has(file)) {
      const read = attempt(() => readAssignment(this.#store.read(ASSIGNMENT + file, isFile).text));
      if (read) this.hold(read);
    }
    return this.#assignments.get(file);
  }

  #read() {
    const stored = this.#store.read(TERM, isTerm);
    if (stored) this.term = stored;
    else if (attempt(() => localStorage.getItem(TERM))) this.wasUnreadable = true;
    for (const column of this.term.columns) this.assignmentOf(column);
  }

  /** The marks go first, since they matter most where there is little room. */
  #write() {
    this.#store.write(TERM, this.term, isTerm);
    const files = this.term.columns.map((column) => column.file);
    for (const file of this.#store.namesUnder(ASSIGNMENT)) {
      // A term that could not be read or replaced may still need its assignments.
      const mayBeNeeded = this.wasUnreadable || !this.#store.isSound;
      const isStored = attempt(() => localStorage.getItem(ASSIGNMENT + file));
      if (files.includes(file) || (mayBeNeeded && isStored)) continue;
      this.#store.remove(ASSIGNMENT + file);
    }
    for (const file of files) {
      const { text } = this.#assignments.get(file) ?? {};
      const isStored = this.isSaved && this.#store.read(ASSIGNMENT + file, isFile)?.text === text;
      if (text && !isStored) this.#store.write(ASSIGNMENT + file, { text }, isFile);
    }
  }

  /** @param {unknown} [source] */
  #announce(source) {
    for (const listener of this.#listeners) listener(source);
  }
}
