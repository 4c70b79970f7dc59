// What the build compiled for the desk (ttt/classroom/desk), and loading its heavy parts on demand.

import { strFromU8, unzlibSync } from "fflate";
import { say } from "../core/messages.js";
import { InputError } from "./errors.js";

/**
 * @typedef {object} Group a chapter, or exercises that are in no chapter
 * @property {string} name
 * @property {string} title
 * @property {string} teaches
 * @property {boolean} isChapter
 * @property {number} minutes without its exercises
 * @property {string[]} exercises
 * @property {string} file holds its `Pieces`
 * @property {{pages: string, styles: string}} sheets the files of its worksheet and key
 */
/**
 * @typedef {object} Exercise
 * @property {string} id
 * @property {string} topic its title
 * @property {string} prompt
 * @property {boolean} isScored a written answer is not
 * @property {string} tag what stands for it in a link
 * @property {number} codeLength the most that it adds to a hand-in code
 */
/** @typedef {{title: string, chapters: string[], exercises: string[], resit?: number}} Choice */
/** @typedef {Choice & {kind: "week" | "lesson" | "chapter", id: string}} Preset */
/** @typedef {Choice & {work: string, ids: string[]}} Released a ready choice of an earlier release */
/** @typedef {{name: string, title: string, outOf: number}} Lab */
/** @typedef {{html: string, props: object}} WidgetPiece */
/**
 * @typedef {object} Pieces
 * @property {Record<string, string>} tasks each as the JSON that Python writes
 * @property {string} text the chapter, with a slot for each of `outputs`
 * @property {{html?: string, quiz?: string[], progress?: true}[]} outputs
 * @property {Record<string, WidgetPiece>} quizzes by the exercise that comes first in it
 * @property {WidgetPiece[]} progress for one exercise, for two, and so on
 */
/** @typedef {{page: string, body: string, skipped: string, manifest: string}} Shell */
/**
 * @typedef {object} Index
 * @property {string} language
 * @property {Group[]} groups
 * @property {Exercise[]} exercises
 * @property {string} shell the file of the `Shell`
 * @property {Preset[]} presets
 * @property {Released[]} released
 * @property {Lab[]} labs
 * @property {string[]} reminders the rules that a worksheet may print, in order
 * @property {string} zip the address of the whole site as one file
 * @property {number} minutesEach
 * @property {number} titleLimit
 * @property {number} codeRoom
 */

const TITLES_LISTED = 3;
const MINUTES_STEP = 5;

export class Catalogue {
  /** @type {Map<string, Promise<any>>} */
  #loaded = new Map();
  #read;

  /** @param {Index} index @param {(file: string) => Promise<string>} read gives a packed file */
  constructor(index, read) {
    this.index = index;
    this.exercises = new Map(index.exercises.map((one) => [one.id, one]));
    this.#read = read;
  }

  /** @param {string} file @returns {Promise<any>} */
  load(file) {
    const loading = this.#loaded.get(file) ?? this.#read(file).then(unpacked);
    this.#loaded.set(file, loading);
    return loading.catch(() => {
      this.#loaded.delete(file);
      throw new InputError(say("desk.not_loaded"));
    });
  }

  /** @param {string} id */
  exercise(id) {
    return /** @type {Exercise} */ (this.exercises.get(id));
  }

  /** The chosen chapters, and any other group that a chosen exercise is in. @param {Choice} choice */
  groupsOf({ chapters, exercises }) {
    return this.index.groups.filter((group) =>
      group.isChapter
        ? chapters.includes(group.name)
        : group.exercises.some((id) => exercises.includes(id)),
    );
  }

  /** The pieces of a choice's groups, by name. @param {Choice} choice */
  async piecesOf(choice) {
    const groups = this.groupsOf(choice);
    /** @type {Pieces[]} */
    const pieces = await Promise.all(groups.map(({ file }) => this.load(file)));
    return new Map(groups.map(({ name }, at) => [name, pieces[at]]));
  }

  /** The JSON of each chosen task. @param {Choice} choice @returns {Promise<string[]>} */
  async tasksOf(choice) {
    const pieces = [...(await this.piecesOf(choice)).values()];
    const tasks = Object.assign({}, ...pieces.map((one) => one.tasks));
    return choice.exercises.map((id) => tasks[id]);
  }

  /** Whether this edition can make it. @param {Choice} choice */
  has(choice) {
    const groups = this.groupsOf(choice);
    const offered = new Set(groups.flatMap((group) => group.exercises));
    return (
      choice.chapters.length === groups.filter((group) => group.isChapter).length &&
      choice.exercises.every((id) => offered.has(id))
    );
  }

  /** What is ticked, in the book's order but with written answers last. @param {Set<string>} chapters @param {Set<string>} exercises */
  ordered(chapters, exercises) {
    const groups = this.index.groups.filter((one) => one.isChapter && chapters.has(one.name));
    const others = this.index.groups.filter((one) => !one.isChapter);
    const offered = new Set([...groups, ...others].flatMap((group) => group.exercises));
    const { scored, written } = this.byMarking([...offered].filter((id) => exercises.has(id)));
    return { chapters: groups.map((group) => group.name), exercises: [...scored, ...written] };
  }

  /** @param {string[]} ids */
  byMarking(ids) {
    const scored = ids.filter((id) => this.exercise(id).isScored);
    return { scored, written: ids.filter((id) => !scored.includes(id)) };
  }

  /** The title as `ttt assign` tidies it or, for none, makes it. @param {string} typed @param {string[]} chapters */
  title(typed, chapters) {
    const letters = [...typed.replace(/[\p{C}\p{Z}]+/gu, " ").trim()];
    if (letters.length) return letters.slice(0, this.index.titleLimit).join("").trim();
    if (!chapters.length || chapters.length > TITLES_LISTED) return say("book.title");
    return chapters
      .map((name) => this.index.groups.find((g) => g.name === name)?.title)
      .join(" · ");
  }

  /** An estimate, in fives. @param {Choice} choice */
  minutes(choice) {
    const reading = this.groupsOf(choice).reduce((sum, group) => sum + group.minutes, 0);
    const estimate = reading + choice.exercises.length * this.index.minutesEach;
    return MINUTES_STEP * Math.max(1, Math.ceil(estimate / MINUTES_STEP));
  }

  /** Whether a hand-in for it could be too long for a chat. @param {Choice} choice */
  isTooLong({ exercises }) {
    const length = exercises.reduce((sum, id) => sum + this.exercise(id).codeLength, 0);
    return length > this.index.codeRoom;
  }
}

/** @param {string} packed */
export function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return JSON.parse(strFromU8(unzlibSync(bytes)));
}

/** Reads the files beside the script that is running. From disk, only a script can be loaded. */
export function scriptReader() {
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @param {string} file @returns {Promise<string>} */
  return (file) =>
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(`${file}.js`, src).href;
      script.onload = () => resolve(/** @type {any} */ (script).packed);
      script.onerror = reject;
      document.head.append(script);
    });
}
