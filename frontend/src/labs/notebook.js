// A lab's notebook with the learner's code in it. Python runs these cells, and a download has them.

import { download, signedFileName } from "../core/download.js";
import { lessonScope } from "../core/host.js";
import { nameOf } from "../learner/learners.js";
import { owner, Saved, shownOwner } from "../learner/progress.js";

/** @typedef {{cells: {cell_type: string, source: string}[]}} Notebook */
/** @typedef {{id: string, hints: string[], solution: string}} Task */
/**
 * A cell that the learner can change.
 * @typedef {object} Box
 * @property {number} at its index among the code cells
 * @property {string} key
 * @property {string} label
 * @property {string} place words for where it is
 * @property {Task} [task] none for the start of a game
 */
/**
 * What ttt/site/labs.py gives.
 * @typedef {object} Lab
 * @property {Notebook} notebook
 * @property {Notebook} assigned the same, with its model solutions closed
 * @property {number} nameAt the index of the code cell that has the learner's name, or -1
 * @property {Box[]} boxes
 */

/**
 * A box's stored `text`, and the `time` of its last edit. After a task's check, `uses` has the keys
 * of the boxes that took part, `checked` the fingerprint of their code, and `passed` the verdict.
 * @param {string} key
 */
export const savedCode = (key) =>
  new Saved(`code:lab-${key}`, ({ text }) => typeof text === "string");

export class LabNotebook {
  #name;
  #lab;
  #blank;

  /** @param {string} name @param {Lab} lab */
  constructor(name, lab) {
    this.#name = name;
    this.#lab = lab;
    this.#blank = lessonScope() ? lab.assigned : lab.notebook;
  }

  /** A cell as the lab gives it. @param {number} at */
  original(at) {
    return codeCells(this.#blank)[at].source;
  }

  /** The code in a box now. @param {Box} box @returns {string} */
  textOf({ key, at }) {
    return savedCode(key).read()?.text ?? this.original(at);
  }

  /** The code in every box now, by its key. */
  texts() {
    return Object.fromEntries(this.#lab.boxes.map((box) => [box.key, this.textOf(box)]));
  }

  /** The keys of the boxes among these cells. @param {number[]} indexes */
  keysAt(indexes) {
    return this.#lab.boxes.filter(({ at }) => indexes.includes(at)).map(({ key }) => key);
  }

  /** Each code cell's source and place, as Python's `Cell`. */
  cells() {
    return codeCells(this.#filled()).map(({ source }, at) => [
      source,
      this.#lab.boxes.find((box) => box.at === at)?.place ?? "",
    ]);
  }

  download() {
    const text = `${JSON.stringify(this.#filled(), null, 1)}\n`;
    download(
      signedFileName(this.#name, learnersName(), ".ipynb"),
      text,
      "application/x-ipynb+json",
    );
  }

  #filled() {
    /** @type {Notebook} */
    const notebook = JSON.parse(JSON.stringify(this.#blank));
    const cells = codeCells(notebook);
    const signed = cells[this.#lab.nameAt];
    if (signed) signed.source = `NAME = "${learnersName().replace(/["\\]/g, "")}"`;
    for (const box of this.#lab.boxes) cells[box.at].source = this.textOf(box);
    return notebook;
  }
}

/** @param {Notebook} notebook */
const codeCells = ({ cells }) => cells.filter((cell) => cell.cell_type === "code");

/** After a hand-in, a lesson has no named owner, so the name is that of the work on show. */
const learnersName = () => nameOf(owner()) || nameOf(shownOwner() ?? "");
