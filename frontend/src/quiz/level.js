// One exercise on the screen: an attempt, its verdict, and what may be done next.

import { button, controlRow, element, focusedElement, part } from "../core/dom.js";
import { bringIntoView, Feedback } from "../core/feedback.js";
import { withFormulas } from "../core/formulas.js";
import { say, word } from "../core/messages.js";
import { isBeingSaved, recordAnswer, recordReveal, stateOf } from "../learner/progress.js";
import { Figure } from "../picture/figure.js";
import { faultInSet, scenesOf, verdictOn } from "./marking.js";
import { Options } from "./options.js";
import { NumberField, WrittenField } from "./typed.js";

/** @import { Scene } from "../picture/scene.js" */
/** @import { Task, Verdict } from "./marking.js" */

/** The room that the site's bar of steps takes at the top of the screen. */
const STEP_BAR_PX = 48;

export class Level {
  #task;
  #figure;
  #options;
  #feedback = new Feedback();
  #hints = element("div", { class: "ttt-hints", role: "status" });
  #footnote = element("p", { class: "ttt-quiet" });
  #buttons;
  #next;
  /** The picks of the attempt under way. @type {string[]} */
  #picks = [];
  /** Which of the task's `nodes` marks the next pick. */
  #node = 0;
  /** The position in which the next pick is made. @type {Scene} */
  #asked = {};
  /** How the attempt ended, while its verdict is on show. @type {"" | "right" | "wrong" | "shown"} */
  #ending = "";

  /**
   * @param {HTMLElement} section filled with the exercise
   * @param {Task} task
   * @param {{exists: () => boolean, open: () => void}} next the level to go on to
   */
  constructor(section, task, next) {
    this.#task = task;
    this.#next = next;
    this.#options = this.#answerField();
    this.#figure = new Figure(task, {
      onPick: (token) => this.#pick(token),
      onFirstTap: (place) => {
        if (this.#ending) this.#takeBack(place);
        // Naming the cell would answer every question that asks for one by its name.
        this.#feedback.show(say("board.tap_again"));
      },
      awaitsRetry: () => !task.all_picked && this.#ending === "wrong",
      takesMove: () => !task.all_picked && !this.#ending,
    });
    this.#buttons = {
      check: button("check", say("exercise.check"), () => this.#check()),
      next: button("next", say("exercise.next"), next.open),
      retry: button("undo", "", () => this.#retry()),
      hint: button("hint", say("exercise.hint"), () => this.#hint()),
      reveal: button("reveal", say("exercise.reveal"), () => this.#reveal()),
    };
    this.#buttons.check.className = this.#buttons.next.className = "ttt-primary";

    const side = element(
      "div",
      { class: "ttt-side" },
      this.#options.element,
      this.#feedback.element,
      controlRow(...Object.values(this.#buttons)),
      this.#hints,
      this.#footnote,
    );
    const note = task.note ? [element("span", { class: "ttt-note" }, task.note)] : [];
    section.append(
      element(
        "p",
        { class: "ttt-caption", tabindex: "-1" },
        ...note,
        " ",
        ...withFormulas(task.prompt),
      ),
      element("div", { class: "ttt-stage" }, this.#figure.element, side),
    );
    this.#begin();
  }

  #answerField() {
    const task = this.#task;
    const onPick = (/** @type {string} */ token) => this.#pick(token);
    if (task.control === "text") return new WrittenField(task, () => this.#compare());
    if (task.control !== "number") return new Options(task, onPick);
    // A verdict is about the number that was checked, so it goes when that number is changed.
    return new NumberField(task, onPick, () => this.#ending === "wrong" && this.#begin());
  }

  /** Tell the styles how many letters may stand above and below the board, so that all will fit. */
  #leaveRoom() {
    const { note, prompt, verdicts, solution } = this.#task;
    const isShown = this.#ending === "shown";
    const said = isShown ? [solution, ...verdicts] : verdicts;
    const longest = Math.max(0, ...said.map(({ why }) => word(why).length));
    this.#figure.element.classList.toggle("ttt-explained", isShown);
    this.#figure.element.style.setProperty("--asked", `${note.length + prompt.length}`);
    this.#figure.element.style.setProperty("--answered", `${longest}`);
  }

  #begin() {
    [this.#picks, this.#node, this.#ending] = [[], 0, ""];
    this.#leaveRoom();
    this.#asked = this.#task.scene;
    this.#showPicks();
    this.#feedback.show(this.#task.all_picked ? say("exercise.pick_all") : "");
    this.refresh();
  }

  /**
   * Go back to before the wrong pick that is on show. In a line of play the earlier moves are kept,
   * unless the learner picks its first move again.
   * @param {string} token the new pick
   */
  #takeBack(token) {
    if (token === this.#picks[0]) return this.#begin();
    this.#picks.pop();
    this.#ending = "";
    this.#figure.play([this.#asked]);
    this.#options.show({}, false);
    this.refresh();
  }

  /** Show the buttons that fit the exercise's state. */
  refresh() {
    const { check, next, retry, hint, reveal } = this.#buttons;
    const [state, ending] = [stateOf(this.#task.id), this.#ending];
    const isOver = ending === "right" || ending === "shown";
    const isDone = state === "solved" || state === "revealed";
    const focused = Object.values(this.#buttons).find((made) => made === focusedElement());
    check.hidden = !this.#task.all_picked || isOver;
    next.hidden = !isDone || !this.#next.exists();
    retry.hidden = !ending && this.#node === 0;
    retry.textContent = say(isOver ? "exercise.again" : "exercise.retry");
    hint.hidden = isOver || this.#hints.children.length === this.#task.hints.length;
    reveal.hidden = isOver || state === "untried";
    if (this.#options instanceof WrittenField) {
      retry.hidden = reveal.hidden = true;
      this.#options.show();
    }

    let footnote = "";
    if (isDone && !ending)
      footnote = say(state === "solved" ? "exercise.was_solved" : "exercise.was_revealed");
    if (!isBeingSaved()) footnote = say("exercise.not_saved");
    this.#footnote.textContent = footnote;
    this.#footnote.hidden = !footnote;
    // If the focused button has just been hidden, the focus moves to what the learner needs next.
    if (!focused?.hidden) return;
    if (isOver) (next.hidden ? retry : next).focus({ preventScroll: true });
    else (this.#figure.picker ?? this.#options).focus();
  }

  /** @param {string} token */
  #pick(token) {
    const task = this.#task;
    if (!task.tokens.includes(token) || (this.#ending && this.#ending !== "wrong")) return;
    if (task.all_picked) return this.#toggle(token);
    if (this.#ending) this.#takeBack(token);

    this.#picks.push(token);
    const verdict = verdictOn(task, this.#node, token);
    if (verdict.then === undefined) return this.#finish(verdict);
    this.#node = verdict.then;
    this.#figure.play(scenesOf(this.#figure.scene, verdict));
    this.#asked = this.#figure.scene;
    this.#feedback.show(`${word(verdict.why)} ${say("exercise.go_on")}`);
    this.refresh();
  }

  /** @param {string} token */
  #toggle(token) {
    const picked = (/** @type {string} */ t) => this.#picks.includes(t) !== (t === token);
    this.#picks = this.#task.tokens.filter(picked);
    this.#ending = "";
    this.#showPicks();
    this.#feedback.show(say("exercise.picked", { n: this.#picks.length }));
    this.refresh();
  }

  #showPicks() {
    const { scene, control, all_picked } = this.#task;
    const picked = Object.fromEntries(this.#picks.map((token) => [token, "picked"]));
    const tones = control === "option" ? scene.tones : { ...scene.tones, ...picked };
    this.#figure.play([{ ...scene, tones }]);
    this.#options.show(picked, Boolean(all_picked));
    if (all_picked) this.#figure.picker?.select(this.#picks);
  }

  #check() {
    if (!this.#picks.length) return this.#feedback.show(say("exercise.pick_first"));
    const success = /** @type {Verdict} */ (this.#task.all_picked);
    this.#showPicks();
    this.#finish(faultInSet(this.#task, this.#picks) ?? success);
  }

  /** @param {Verdict} verdict */
  #finish(verdict) {
    const { id, all_picked, control } = this.#task;
    const tone = verdict.right ? "good" : "bad";
    const before = this.#figure.scene;
    const scenes = scenesOf(before, verdict);
    // After a wrong set the picks stay in sight, so that the learner need mend only the wrong one.
    const keepsPicks = all_picked && !verdict.right && control !== "option";
    this.#figure.play(
      keepsPicks ? scenes.map((s) => ({ ...s, tones: { ...before.tones, ...s.tones } })) : scenes,
    );
    if (!all_picked || verdict.right) {
      this.#options.show(
        Object.fromEntries(this.#picks.map((t) => [t, tone])),
        Boolean(all_picked),
      );
    }
    this.#ending = verdict.right ? "right" : "wrong";
    recordAnswer(id, [...this.#picks], verdict.right);
    this.refresh();
    const opening = say(verdict.right ? "exercise.right" : "exercise.wrong");
    this.#feedback.show(`${opening} ${word(verdict.why)}`, tone);
    if (verdict.right) this.#showWayOn();
  }

  /** The board has done its job, so it may move to show "Next", as long as the question stays. */
  #showWayOn() {
    const { next } = this.#buttons;
    const question = part(/** @type {Element} */ (next.closest("section")), ".ttt-caption");
    const height = next.getBoundingClientRect().bottom - question.getBoundingClientRect().top;
    if (height <= innerHeight - STEP_BAR_PX) bringIntoView(next);
  }

  #retry() {
    this.#begin();
    bringIntoView(this.#figure.picker ? this.#figure.element : this.#options.element);
  }

  #hint() {
    const number = this.#hints.children.length + 1;
    const text = say("exercise.numbered_hint", { number, text: this.#task.hints[number - 1] });
    this.#hints.append(element("p", {}, ...withFormulas(text)));
    this.#buttons.hint.textContent = say("exercise.next_hint");
    this.refresh();
    bringIntoView(this.#hints);
  }

  #reveal() {
    const task = this.#task;
    if (stateOf(task.id) === "untried") return;
    [this.#picks, this.#node, this.#ending] = [[], 0, "shown"];
    this.#leaveRoom();
    this.#showPicks();
    this.#figure.play(scenesOf(task.scene, task.solution));
    const rights = task.tokens.filter((token) => verdictOn(task, 0, token).right);
    this.#options.show(
      Object.fromEntries(rights.map((t) => [t, "good"])),
      Boolean(task.all_picked),
    );
    recordReveal(task.id);
    this.refresh();
    const opening = task.control === "text" ? `${say("typed.solution")}\n\n` : "";
    this.#feedback.show(opening + word(task.solution.why), "good");
  }

  /** A written answer is neither right nor wrong. It is done once the solution has been shown. */
  #compare() {
    recordAnswer(this.#task.id, [], false);
    this.#reveal();
  }
}
