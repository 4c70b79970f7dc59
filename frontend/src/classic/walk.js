// A way through the graph of positions that ttt/widgets/classic/graph.py compiled. There are no
// rules here: a move is whatever the graph offers, and cells only get turned to face the reader.

/** @import { Scene, Stroke } from "../picture/scene.js" */
/** @typedef {[key: string, player: string, cells: number[]]} Remark */
/**
 * @typedef {object} GraphNode
 * @property {string} [turn]
 * @property {Record<string, number>} [to]
 * @property {string} [result]
 * @property {number[]} [line]
 * @property {Stroke[]} [strokes]
 * @property {Record<string, string>} [tones]
 * @property {Remark[]} [remarks]
 * @property {number} [clause]
 * @property {number[]} [real]
 * @property {string} [closes]
 */
/**
 * @typedef {object} Graph
 * @property {GraphNode[]} nodes the last is the first position
 * @property {number[][]} symmetries
 * @property {{moves: number[], marks: Record<string, string>}} origin what is already played there
 */

/** A position and how it was reached. It never changes: `play` gives a new one. */
export class Spot {
  /** @type {Spot | undefined} */
  before;
  #graph;
  /** Where each of the node's cells is on the screen. */
  #view;

  /** The graph's first position. @param {Graph} graph */
  constructor(graph) {
    this.#graph = graph;
    this.#view = graph.symmetries[0];
    this.node = graph.nodes[graph.nodes.length - 1];
    this.moves = graph.origin.moves.map(String);
    this.marks = graph.origin.marks;
    /** The record of this position, or of the mirror image that stands for it in a case tree. */
    this.foldedRecord = this.record;
  }

  get record() {
    return this.moves.join(" ");
  }

  get last() {
    return this.moves[this.moves.length - 1] ?? "";
  }

  /** The moves on offer. */
  get choices() {
    return this.onScreen(Object.keys(this.node.to ?? {}));
  }

  /** Those of them that do not lose at once. */
  get realChoices() {
    return this.node.real ? this.onScreen(this.node.real) : this.choices;
  }

  /** @param {(number | string)[]} cells as the node has them */
  onScreen(cells) {
    return cells.map((cell) => this.#turned(cell)).sort();
  }

  /** @param {string} cell one of `choices` */
  play(cell) {
    const { nodes, symmetries } = this.#graph;
    const ownCell = this.#view.indexOf(Number(cell)) + 1;
    const edge = Number(this.node.to?.[ownCell]);
    const symmetry = symmetries[edge % symmetries.length];
    const next = new Spot(this.#graph);
    next.before = this;
    next.node = nodes[Math.floor(edge / symmetries.length)];
    next.#view = symmetry.map((place) => this.#view[place - 1]);
    next.foldedRecord = `${this.foldedRecord} ${symmetry.indexOf(ownCell) + 1}`.trim();
    next.moves = [...this.moves, cell];
    next.marks = { ...this.marks, [cell]: String(this.node.turn) };
    return next;
  }

  /** The position after a record that goes on from this one. @param {string} record */
  follow(record) {
    const further = record.split(" ").filter(Boolean).slice(this.moves.length);
    return further.reduce((/** @type {Spot} */ spot, cell) => spot.play(cell), this);
  }

  /** @returns {Scene} */
  get scene() {
    const { turn, strokes = [], tones = {} } = this.node;
    return {
      marks: this.marks,
      turn,
      last: this.last,
      strokes: strokes.map(([style, from, to]) => [style, this.#turned(from), this.#turned(to)]),
      tones: Object.fromEntries(Object.entries(tones).map(([c, tone]) => [this.#turned(c), tone])),
    };
  }

  /** @param {number | string} cell */
  #turned(cell) {
    return String(this.#view[Number(cell) - 1]);
  }
}
