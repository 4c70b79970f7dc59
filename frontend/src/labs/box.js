// One box of a lab: its code, which is saved as it is typed, its buttons, and what Python answers.

import { button, controlRow, element, enable, setAttribute, setText } from "../core/dom.js";
import { bringIntoView } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { isBeingSaved, onProgress } from "../learner/progress.js";
import { Editor, MAX_CODE_LENGTH } from "./editor.js";
import { drawGame } from "./game.js";
import { savedCode } from "./notebook.js";
import { drawCard, drawPrinted } from "./output.js";

/** @import { Box, LabNotebook } from "./notebook.js" */
/** @import { Outcome, Progress, Python } from "./python/python.js" */
/** @typedef {{python: Python, notebook: LabNotebook, signal: AbortSignal}} Page */

export class CodeBox {
  /** The row of buttons, to which a task adds its own. */
  controls;
  editor;
  saved;
  #doing = element("p", { class: "ttt-quiet", role: "status" });
  #bar = element("progress", { hidden: "" });
  #output = element("div", { class: "ttt-output", role: "status" });
  #unsaved = element("p", { class: "ttt-feedback", "data-tone": "bad", hidden: "" });
  /** A game stands in a card of its own, under the box. */
  #games = element("div", { class: "shown", hidden: "" });
  #oldGame = element("p", { class: "ttt-standing", role: "status" });
  /** The lab's code as it was at the latest request. */
  #sent = "";
  #stop;
  /** Stands for the request whose answer is awaited. @type {object | undefined} */
  #asking;
  #hasWarmedUp = false;
  #root;
  #box;
  #page;

  /**
   * @param {HTMLElement} root @param {Box} box @param {Page} page
   * @param {HTMLElement} [check] the main button, if that is not Run
   */
  constructor(root, box, page, check) {
    this.#root = root;
    this.#box = box;
    this.#page = page;
    const run = button("run", say("lab_page.run"), () => this.ask("run"));
    const main = check ?? run;
    main.className = "ttt-primary";
    this.#stop = button("stop", say("lab_page.stop"), () => page.python.stop());
    this.#stop.hidden = true;
    this.controls = controlRow(...new Set([main, run]));
    this.saved = savedCode(box.key);
    this.editor = new Editor({
      label: say("lab_page.editor", { name: box.label }),
      submits: main.textContent ?? "",
      onSubmit: () => main.click(),
      onEdit: () => this.#edited(),
      onTooLong: () => this.#showCard("bad", say("lab_page.too_long", { limit: MAX_CODE_LENGTH })),
    });
    this.#unsaved.textContent = say("lab_page.not_kept");
    const working = element("div", { class: "ttt-working" }, this.#doing, this.#bar, this.#stop);
    const { element: editor, help } = this.editor;
    root.replaceChildren(editor, help, this.controls, working, this.#unsaved, this.#output);
    root.append(this.#oldGame);
    root.parentElement?.after(this.#games);
    this.#load(true);
    onProgress((afresh) => this.#load(afresh), page.signal);
  }

  /**
   * Send the lab's cells to Python, and show what comes back.
   * @param {"run" | "check"} method @param {...string} more the method's other arguments
   * @returns {Promise<Outcome>} nothing, if the answer is no longer wanted
   */
  async ask(method, ...more) {
    if (this.#asking) return {};
    const { python, notebook } = this.#page;
    // Emptying a box is the way to get its first code back.
    if (!this.editor.text.trim()) this.#keep(notebook.original(this.#box.at));
    const asking = this.#await({});
    this.#sent = JSON.stringify(notebook.texts());
    const request = [method, notebook.cells(), this.#box.at, ...more];
    const outcome = await python.ask(request, (now) => asking === this.#asking && this.#tell(now));
    if (asking !== this.#asking) return {};
    this.#await(undefined);
    this.#show(outcome);
    requestAnimationFrame(() => this.#scrollToAnswer());
    return outcome;
  }

  /** Take up the stored code, which another tab may have changed. @param {boolean} afresh */
  #load(afresh) {
    const text = this.#page.notebook.textOf(this.#box);
    if (afresh || text !== this.editor.text) this.editor.text = text;
    if (afresh) {
      this.#await(undefined);
      this.#show({});
    }
    const isOld = !this.#games.hidden && this.#hasChanged();
    setText(this.#oldGame, isOld ? say("lab_page.old_game") : "");
  }

  /** Whether any of the lab's code has changed since the latest request. */
  #hasChanged() {
    return this.#sent !== JSON.stringify(this.#page.notebook.texts());
  }

  /** A learner who has gone on typing, or has scrolled away, is left in peace. */
  #scrollToAnswer() {
    const { top, bottom } = this.#root.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight || this.#hasChanged()) return;
    bringIntoView(this.#output.hasChildNodes() ? this.#output : this.#games);
  }

  /** @param {string} text */
  #keep(text) {
    this.saved.write({ ...this.saved.read(), text, time: Date.now() });
    this.#unsaved.hidden = isBeingSaved();
  }

  /** Python starts to load at the first key, so that it may be ready by the first check. */
  async #edited() {
    this.#keep(this.editor.text);
    if (!this.#page.python.isOff || this.#hasWarmedUp) return;
    this.#hasWarmedUp = true;
    await this.#page.python.ask(undefined, (now) => this.#asking || this.#tell(now));
    if (!this.#asking) this.#tell({ doing: "" });
  }

  /** Show the box as busy with this request, or as free. @param {object | undefined} asking */
  #await(asking) {
    this.#asking = asking;
    if (!asking && document.activeElement === this.#stop) {
      /** @type {HTMLElement} */ (this.controls.firstChild).focus();
    }
    this.#stop.hidden = !asking;
    setAttribute(this.#root, "data-busy", Boolean(asking));
    for (const one of this.controls.querySelectorAll("[data-action=run], [data-action=check]")) {
      enable(one, !asking);
    }
    this.#tell({ doing: "" });
    // The old answer goes, but keeps its room so that the page does not jump.
    this.#output.style.minHeight = asking ? `${this.#output.offsetHeight}px` : "";
    if (asking) this.#output.replaceChildren();
    return asking;
  }

  /** @param {Progress} progress */
  #tell({ doing, share }) {
    setText(this.#doing, doing);
    this.#bar.hidden = !doing;
    this.#bar.setAttribute("aria-label", doing);
    setAttribute(this.#bar, "value", share !== undefined && String(share));
  }

  /** @param {Outcome} outcome */
  #show({ answer, lost, place, obstacle, isStopped }) {
    /** @type {any[]} */
    const outputs = answer?.outputs ?? [];
    const games = outputs.filter(({ kind }) => kind === "board");
    /** @type {Parameters<typeof drawGame>[1]} */
    const send = (what, tell) => this.#page.python.ask(["press", this.#box.at, what], tell);
    this.#games.replaceChildren(...games.map((game) => drawGame(game, send)));
    this.#games.hidden = !games.length;
    setText(this.#oldGame, "");
    const words = outputs.filter(({ kind }) => kind !== "board");
    this.#output.replaceChildren(
      ...words.map((one) => (one.kind === "card" ? drawCard(one) : drawPrinted(one.text))),
    );
    if (isStopped) this.#showCard("", say("lab_page.stopped"));
    if (lost) {
      const where = place ? [say("lab_page.elsewhere", { place })] : [];
      this.#showCard("bad", say("lab_page.cannot_finish"), ...where, lost);
    }
    if (obstacle) {
      this.#showCard("", obstacle);
      this.#output.append(controlRow(downloadButton(this.#page.notebook)));
    }
  }

  /** @param {"bad" | ""} tone @param {...string} lines */
  #showCard(tone, ...lines) {
    this.#output.replaceChildren(drawCard({ lines, tone }));
  }
}

/** @param {LabNotebook} notebook */
export const downloadButton = (notebook) =>
  button("download-notebook", say("lab_page.download"), () => notebook.download());
