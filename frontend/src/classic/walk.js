// Walking the graph of positions that ttt/widgets/classic/graph.py compiled. This file knows no
// rules: the legal moves are the graph's edges.
// One node stands for a position and all its mirror images. So a node's cells are turned or flipped
// to match the board that the reader sees.

/** @import { Scene, Stroke } from "../picture/scene.js" */
/** @typedef {[key: string, player: string, cells: number[]]} Remark */
/**
 * `Node` in graph.py explains the fields.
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
 * @property {GraphNode[]} nodes play starts from the last one
 * @property {number[][]} symmetries
 * @property {{moves: number[], marks: Record<string, string>}} origin the moves that are already
 *   made in the starting position
 */

/** A position and how it was reached. It never changes: `play` gives a new one. */
export class Spot {
  /** @type {Spot | undefined} */
  before;
  #graph;
  /** Where each of the node's cells is on the screen. */
  #screenCells;

  /** The graph's first position. @param {Graph} graph */
  constructor(graph) {
    this.#graph = graph;
    this.#screenCells = graph.symmetries[0];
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

  /** The moves that the graph offers here, as cells on the screen. */
  get choices() {
    return this.onScreen(Object.keys(this.node.to ?? {}));
  }

  /** The choices that do not lose at once. */
  get realChoices() {
    return this.node.real ? this.onScreen(this.node.real) : this.choices;
  }

  /** Where some of the node's cells are on the screen. @param {(number | string)[]} cells */
  onScreen(cells) {
    return cells.map((cell) => this.#turned(cell)).sort();
  }

  /** @param {string} cell one of `choices` */
  play(cell) {
    const { nodes, symmetries } = this.#graph;
    const ownCell = this.#screenCells.indexOf(Number(cell)) + 1;
    // An edge is one number that holds both the next node and the symmetry which leads to it.
    const edge = Number(this.node.to?.[ownCell]);
    const symmetry = symmetries[edge % symmetries.length];
    const next = new Spot(this.#graph);
    next.before = this;
    next.node = nodes[Math.floor(edge / symmetries.length)];
    next.#screenCells = symmetry.map((place) => this.#screenCells[place - 1]);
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
    return String(this.#screenCells[Number(cell) - 1]);
  }
}
