// What the build compiled for the desk (ttt/assign/desk), and loading its heavy parts on demand.

import { strFromU8, unzlibSync } from "fflate";
import { grouped, sum } from "../core/arrays.js";
import { InputError } from "../core/errors.js";
import { say } from "../core/messages.js";
import { oneLine } from "../core/text.js";

/** @import { Item } from "../lesson/work.js" */
/** @import { ChapterPiece, ExercisePiece } from "./lesson.js" */
/** @import { PrintedExercise, SheetFrames } from "./sheets.js" */
/**
 * @typedef {object} Group a chapter, or exercises that are in no chapter
 * @property {string} name
 * @property {string} title
 * @property {string} teaches
 * @property {boolean} isChapter
 * @property {number} moves for puzzles, their length; and then `title` is their theme's
 * @property {boolean} isDefence whether those are the opponent's moves, in puzzles of defence
 * @property {number} minutes the time that it takes without its exercises
 * @property {number} minutesEach the time for one of its exercises
 * @property {string[]} exercises
 * @property {string} lessonFile holds the pieces of its chapter and exercises for a lesson
 * @property {string} sheetFile holds its exercises for paper
 */
/**
 * @typedef {object} Exercise
 * @property {string} id
 * @property {string} topic the title of its topic
 * @property {string} prompt
 * @property {boolean} isScored false for a written answer
 * @property {string} tag what stands for it in a link
 * @property {number} codeLength the most that it adds to a hand-in code
 */
/**
 * @typedef {object} Choice
 * @property {string} title
 * @property {string[]} chapters
 * @property {string[]} exercises
 * @property {string[]} [puzzles] the groups that its puzzles are from. A puzzle may be in several,
 *   and the group decides its topic and hints.
 * @property {number} [resit]
 */
/** @typedef {Choice & {kind: "week" | "lesson" | "chapter", id: string}} Preset */
/**
 * @typedef {Choice & {work: string, ids: string[]}} Released a ready choice of an earlier release
 */
/**
 * @typedef {object} Lab
 * @property {string} name
 * @property {string} title
 * @property {string[]} tasks each is worth a point
 * @property {number} minutes
 * @property {string} lessonFile holds its chapter, and an item for each task
 */
/**
 * @typedef {object} Index
 * @property {string} language
 * @property {Group[]} groups
 * @property {Exercise[]} exercises
 * @property {string} lessonFrames the file of what goes round a lesson
 * @property {string} sheetFrames the file of what goes round a worksheet and a key
 * @property {Preset[]} presets
 * @property {Released[]} released
 * @property {Lab[]} labs
 * @property {string} zip the address of the whole site as one file
 * @property {string} pythonFile leads to a file of the labs' Python, if the site was built with it
 * @property {number} titleLimit
 * @property {number} codeRoom how many characters a hand-in code has for its answers
 */

const TITLES_LISTED = 3;
const MINUTES_STEP = 5;

/** A lab is always set on its own. @param {Lab} lab @returns {Choice} */
export const labChoice = ({ name, title }) => ({ title, chapters: [name], exercises: [] });

export class Catalogue {
  /** @type {Map<string, Promise<any>>} */
  #loaded = new Map();
  #read;
  /** The groups that each exercise is in. */
  #holders;

  /** @param {Index} index @param {(file: string) => Promise<string>} read gives a packed file */
  constructor(index, read) {
    this.index = index;
    this.exercises = new Map(index.exercises.map((one) => [one.id, one]));
    this.#read = read;
    this.#holders = grouped(index.groups, (group) => group.exercises);
  }

  /** @param {string} file @returns {Promise<any>} */
  #load(file) {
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

  /**
   * The group that a choice takes an exercise from, if any.
   * @param {string} id
   * @param {Omit<Choice, "title" | "exercises">} choice
   */
  homeOf(id, { chapters, puzzles = [] }) {
    const holders = this.#holders.get(id) ?? [];
    const chosen = holders.find((one) => (one.isChapter ? chapters : puzzles).includes(one.name));
    return chosen ?? holders.find((one) => !one.isChapter);
  }

  /**
   * The chosen chapters, and any other group that a chosen exercise is from.
   * @param {Choice} choice
   */
  groupsOf(choice) {
    const homes = new Set(choice.exercises.map((id) => this.homeOf(id, choice)));
    return this.index.groups.filter((group) =>
      group.isChapter ? choice.chapters.includes(group.name) : homes.has(group),
    );
  }

  /** The lab, if the choice is one. @param {Omit<Choice, "title">} choice */
  labOf({ chapters, exercises }) {
    const isAlone = chapters.length === 1 && !exercises.length;
    return this.index.labs.find(({ name }) => isAlone && name === chapters[0]);
  }

  /** @param {Lab} lab @returns {Promise<{chapter: ChapterPiece, items: Item[]}>} */
  labPieces({ lessonFile }) {
    return this.#load(lessonFile);
  }

  /** The pieces of a group's exercises, by id. @param {Group} group */
  async piecesIn({ lessonFile }) {
    return /** @type {Record<string, ExercisePiece>} */ ((await this.#load(lessonFile)).exercises);
  }

  /** @param {Choice} choice @returns {Promise<ChapterPiece[]>} */
  chapterPieces(choice) {
    const chapters = this.groupsOf(choice).filter((group) => group.isChapter);
    return Promise.all(chapters.map(async (one) => (await this.#load(one.lessonFile)).chapter));
  }

  /** @param {Choice} choice @returns {Promise<ExercisePiece[]>} */
  exercisePieces(choice) {
    return this.#chosenFrom(choice, "lessonFile");
  }

  /** @param {Choice} choice @returns {Promise<PrintedExercise[]>} */
  printedExercises(choice) {
    return this.#chosenFrom(choice, "sheetFile");
  }

  /**
   * The frames of a lesson, and its SCORM `manifest`.
   * @returns {Promise<Record<string, string>>}
   */
  lessonFrames() {
    return this.#load(this.index.lessonFrames);
  }

  /** @returns {Promise<SheetFrames>} */
  sheetFrames() {
    return this.#load(this.index.sheetFrames);
  }

  /** @param {Choice} choice @param {"lessonFile" | "sheetFile"} file */
  #chosenFrom(choice, file) {
    const loading = choice.exercises.map(async (id) => {
      const home = /** @type {Group} */ (this.homeOf(id, choice));
      return (await this.#load(home[file])).exercises[id];
    });
    return Promise.all(loading);
  }

  /** Whether this edition can make it. @param {Choice} choice */
  has(choice) {
    if (this.labOf(choice)) return true;
    const chapters = this.groupsOf(choice).filter((group) => group.isChapter);
    return (
      choice.chapters.length === chapters.length &&
      choice.exercises.every((id) => this.homeOf(id, choice))
    );
  }

  /**
   * What is ticked, in the book's order but with written answers last. Ticking an exercise also
   * chooses its chapter.
   * @param {Map<string, Group>} ticked the group that each exercise was ticked in
   */
  ordered(ticked) {
    const groups = this.index.groups.filter((group) => [...ticked.values()].includes(group));
    const ids = groups.flatMap((group) =>
      group.exercises.filter((id) => (group.isChapter ? ticked.has(id) : ticked.get(id) === group)),
    );
    const { scored, written } = this.byMarking([...new Set(ids)]);
    return {
      chapters: groups.filter((group) => group.isChapter).map(({ name }) => name),
      puzzles: groups.filter((group) => group.moves).map(({ name }) => name),
      exercises: [...scored, ...written],
    };
  }

  /** @param {string[]} ids */
  byMarking(ids) {
    const scored = ids.filter((id) => this.exercise(id).isScored);
    return { scored, written: ids.filter((id) => !scored.includes(id)) };
  }

  /**
   * The typed title, tidied, or a title made from the chapters. `ttt assign` does the same.
   * @param {string} typed
   * @param {string[]} chapters
   */
  title(typed, chapters) {
    const letters = [...oneLine(typed)];
    if (letters.length) return letters.slice(0, this.index.titleLimit).join("").trim();
    if (!chapters.length || chapters.length > TITLES_LISTED) return say("book.title");
    const all = [...this.index.groups, ...this.index.labs];
    return chapters.map((name) => all.find((one) => one.name === name)?.title).join(" · ");
  }

  /** How long a choice takes, rounded up to five minutes. @param {Choice} choice */
  minutes(choice) {
    const reading = this.groupsOf(choice).map((group) => group.minutes);
    const solving = choice.exercises.map((id) => this.homeOf(id, choice)?.minutesEach ?? 0);
    const estimate = Math.round(sum([...reading, ...solving]));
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
