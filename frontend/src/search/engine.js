// The page's way to the search: in a worker if one may start, and otherwise on the page's thread.

import source from "worker:./worker.js";
import { runner } from "./runner.js";

// A notebook may hold many boards, so an engine that is idle for this long frees its memory.
const IDLE_MILLISECONDS = 60_000;

/** @typedef {import("./runner.js").Order} Order */
/** @typedef {import("./runner.js").Report} Report */
/** @typedef {{send: (order: Order) => void, close: () => void}} Connection */

/** Answers one question at a time: a new one cancels the one before. */
export class Engine {
  /** @type {Connection | undefined} */
  #connection;
  /** @type {{order: Order, hear: (report: Report) => void} | undefined} */
  #waiting;
  #lastId = 0;
  #idleTimer = 0;

  /**
   * @template {import("./runner.js").JobName} Name
   * @param {Name} job
   * @param {import("./runner.js").Question<Name>} question
   * @param {(share: number) => void} [onProgress]
   * @returns {Promise<import("./runner.js").Answer<Name> | undefined>} undefined if cancelled
   */
  ask(job, question, onProgress) {
    this.cancel();
    clearTimeout(this.#idleTimer);
    return new Promise((resolve, reject) => {
      const order = { id: ++this.#lastId, job, question };
      /** @param {Report} report */
      const hear = ({ answer, progress, error }) => {
        if (progress !== undefined) return onProgress?.(progress);
        this.#waiting = undefined;
        this.#idleTimer = setTimeout(() => this.close(), IDLE_MILLISECONDS);
        if (error) reject(new Error(error));
        else resolve(answer);
      };
      this.#waiting = { order, hear };
      this.#connection ??= this.#inWorker() ?? this.#onThisThread();
      this.#connection.send(order);
    });
  }

  /** @param {import("./runner.js").JobName} [job] if given, cancel only a job of this kind */
  cancel(job) {
    if (!this.#waiting || (job && job !== this.#waiting.order.job)) return;
    const { id } = this.#waiting.order;
    this.#connection?.send({ id });
    this.#waiting.hear({ id });
  }

  /** Stop, and free the search's memory. A later question starts afresh. */
  close() {
    this.cancel();
    clearTimeout(this.#idleTimer);
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** @param {Report} report */
  #hear(report) {
    if (report.id === this.#waiting?.order.id) this.#waiting.hear(report);
  }

  /** @returns {Connection | undefined} */
  #inWorker() {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    // A page that forbids workers says so by throwing or, later, by an error event.
    try {
      const worker = new Worker(url);
      const close = () => {
        worker.onerror = null;
        worker.terminate();
        URL.revokeObjectURL(url);
      };
      worker.onmessage = (event) => this.#hear(event.data);
      worker.onerror = (event) => {
        event.preventDefault();
        close();
        this.#connection = this.#onThisThread();
        if (this.#waiting) this.#connection.send(this.#waiting.order);
      };
      return { send: (order) => worker.postMessage(order), close };
    } catch {
      URL.revokeObjectURL(url);
      return undefined;
    }
  }

  /** @returns {Connection} */
  #onThisThread() {
    return { send: runner((report) => this.#hear(report)), close() {} };
  }
}
