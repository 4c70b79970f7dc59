// A lab's notebook with the learner's code in it. Python runs these cells, and a download has them.

import { download } from "../core/download.js";
import { lessonScope } from "../core/host.js";
import { nameOf } from "../learner/learners.js";
import { owner, shownOwner } from "../learner/progress.js";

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
 * @property {number} nameAt the index of the code cell that has the learner's name
 * @property {Box[]} boxes
 */

export class LabNotebook {
  /** How to read each box as it is now, by its index. @type {Map<number, () => string>} */
  readers = new Map();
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

  /** Each code cell's source and place, as Python's `Cell`. */
  cells() {
    return codeCells(this.#filled()).map(({ source }, at) => [
      source,
      this.#lab.boxes.find((box) => box.at === at)?.place ?? "",
    ]);
  }

  download() {
    const text = `${JSON.stringify(this.#filled(), null, 1)}\n`;
    download(`${this.#name}.ipynb`, text, "application/x-ipynb+json");
  }

  #filled() {
    /** @type {Notebook} */
    const notebook = JSON.parse(JSON.stringify(this.#blank));
    // After a lesson's code is made, its learner's work is only on show until they answer again.
    const name = nameOf(owner()) || nameOf(shownOwner() ?? "");
    codeCells(notebook).forEach((cell, at) => {
      if (at === this.#lab.nameAt) cell.source = `NAME = "${name.replace(/["\\]/g, "")}"`;
      cell.source = this.readers.get(at)?.() ?? cell.source;
    });
    return notebook;
  }
}

/** @param {Notebook} notebook */
const codeCells = ({ cells }) => cells.filter((cell) => cell.cell_type === "code");
