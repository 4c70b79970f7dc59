// The page's Python. It starts when it is first asked, answers one request at a time, and is started
// again if it has to be ended.

import workerSource from "worker:./worker.js";
import { InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";
import { pyodideFiles } from "./files.js";

/**
 * What ttt/site/labs.py says of Python. Its addresses start from the labs' script.
 * @typedef {object} PythonSetup
 * @property {Record<string, number>} files the size of each of Pyodide's. A site may have none.
 * @property {string} sources
 * @property {number} ringEvery
 * @property {number} megabytes
 */
/** @typedef {{doing: string, share?: number, isQueued?: boolean}} Progress */
/**
 * A request's `answer`, or why it has none. `lost` says how the learner's code ended Python, and
 * `place` names the box if that code was in another one. `obstacle` says why Python cannot start.
 * @typedef {{answer?: any, lost?: string, place?: string, obstacle?: string, isStopped?: boolean}}
 *   Outcome
 */
/**
 * @typedef {object} Job
 * @property {unknown[]} [request] none, if it only waits for Python to start
 * @property {(progress: Progress) => void} onProgress
 * @property {(outcome: Outcome) => void} finish
 */

/** Running code sends word many times a second. After this many seconds without, it is stuck. */
const LONGEST_SILENCE = 6;
const LONGEST_START = 120;

export class Python {
  /** @type {"off" | "starting" | "idle" | "busy"} */
  #state = "off";
  /** The first of these is the one being answered. @type {Job[]} */
  #jobs = [];
  /** @type {Progress} */
  #progress = { doing: "" };
  /** Which other box is being run, if any. */
  #place = "";
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Pick<import("./worker.js").Start, "files" | "sources"> | undefined} */
  #downloaded;
  /** It counts ticks and does not read the clock, which runs on while a device sleeps. */
  #silentSeconds = 0;
  #setup;
  #base;
  #language;

  /** @param {PythonSetup} setup @param {string} base @param {string} language */
  constructor(setup, base, language) {
    this.#setup = setup;
    this.#base = base;
    this.#language = language;
    setInterval(() => this.#tick(), 1000);
  }

  /** Why this page can never run Python, or "". */
  get obstacle() {
    if (!Object.keys(this.#setup.files).length) return say("lab_page.no_python");
    return this.#base.startsWith("http") ? "" : say("lab_page.from_disk");
  }

  get isOff() {
    return this.#state === "off";
  }

  /**
   * @param {Job["request"]} request a method of Python's `Session`, and its arguments
   * @param {Job["onProgress"]} onProgress
   * @returns {Promise<Outcome>}
   */
  async ask(request, onProgress) {
    if (this.obstacle) return { obstacle: this.obstacle };
    return new Promise((finish) => {
      this.#jobs.push({ request, onProgress, finish });
      this.#next();
    });
  }

  /** Drop every request. */
  stop() {
    this.#finishAll({ isStopped: true });
    if (this.#state === "busy") this.#restart();
  }

  #next() {
    if (this.#state === "off") this.#start();
    while (this.#state === "idle" && this.#jobs.length) {
      const { request } = this.#jobs[0];
      if (request) this.#post("busy", JSON.stringify(request), "lab_page.running");
      else this.#jobs.shift()?.finish({});
    }
    this.#report(this.#progress);
  }

  /** @param {"starting" | "busy"} state @param {unknown} message @param {string} doing a key */
  #post(state, message, doing) {
    [this.#state, this.#place, this.#silentSeconds] = [state, "", 0];
    this.#worker?.postMessage(message);
    this.#report({ doing: say(doing) });
  }

  /** @param {Progress} progress */
  #report(progress) {
    this.#progress = progress;
    const queued = { doing: say("lab_page.waiting"), isQueued: true };
    for (const [at, job] of this.#jobs.entries()) {
      job.onProgress(at && this.#state === "busy" ? queued : progress);
    }
  }

  async #start() {
    this.#state = "starting";
    this.#report({ doing: say("lab_page.starting") });
    try {
      this.#downloaded ??= await this.#download();
    } catch (error) {
      return this.#giveUp(error instanceof InputError ? error.message : say("lab_page.not_loaded"));
    }
    // A worker from a data address has no origin, so it cannot reach what the site stores.
    const address = `data:text/javascript,${encodeURIComponent(workerSource)}`;
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.#hear({ failure: `Worker: ${message}` });
    const start = { ...this.#setup, ...this.#downloaded, language: this.#language };
    this.#post("starting", start, "lab_page.starting");
  }

  async #download() {
    const sizes = Object.entries(this.#setup.files);
    let isWanted = true; // After one file has failed, the others must not report on.
    const [files, sources] = await Promise.all([
      pyodideFiles(
        sizes.map(([path, size]) => [new URL(path, this.#base), size]),
        (share) => isWanted && this.#report({ doing: say("lab_page.loading"), share }),
      ),
      fetch(new URL(this.#setup.sources, this.#base)).then((response) => response.json()),
    ]).finally(() => {
      isWanted = false;
    });
    return { files, sources };
  }

  /** @param {{isReady?: boolean, failure?: string, news?: string, answer?: string}} message */
  #hear({ failure, news, answer }) {
    this.#silentSeconds = 0;
    if (failure) {
      console.warn(failure);
      return this.#lose(say("lab_page.crashed"));
    }
    if (news) {
      const { place = this.#place, doing, share } = JSON.parse(news);
      this.#place = place;
      return doing && this.#report({ doing, share });
    }
    if (answer) this.#jobs.shift()?.finish({ answer: JSON.parse(answer) });
    this.#state = "idle";
    this.#next();
  }

  #tick() {
    if (!this.#worker || this.#state === "idle") return;
    const longest = this.#state === "busy" ? LONGEST_SILENCE : LONGEST_START;
    if (++this.#silentSeconds > longest) this.#lose(say("lab_page.endless", { seconds: longest }));
  }

  /** @param {string} why what to tell a learner whose code was running */
  #lose(why) {
    if (this.#state === "starting") return this.#giveUp(say("lab_page.not_started"));
    this.#jobs.shift()?.finish({ lost: why, place: this.#place });
    this.#restart();
  }

  #restart() {
    this.#end();
    this.#next();
  }

  /** @param {string} obstacle */
  #giveUp(obstacle) {
    this.#end();
    this.#finishAll({ obstacle });
  }

  #end() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    [this.#worker, this.#state] = [undefined, "off"];
  }

  /** @param {Outcome} outcome */
  #finishAll(outcome) {
    for (const job of this.#jobs.splice(0)) job.finish(outcome);
  }
}
