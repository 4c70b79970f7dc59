// A lesson's one name field, and the questions that make sure whose work it holds.

import { button, controlRow, element, setAttribute } from "../core/dom.js";
import { say } from "../core/messages.js";
import {
  answerCount,
  findLearner,
  isSameName,
  MAX_NAME_LENGTH,
  namedLearners,
  nameOf,
  tidyName,
} from "../learner/learners.js";
import { manageLearner } from "../learner/manage.js";
import { announce, entryOf, onProgress } from "../learner/progress.js";
import { Sitting } from "./sitting.js";

/** @import { Feedback } from "../core/feedback.js" */
/** @import { Notice } from "../quiz/notices.js" */

export function nameField() {
  // A browser that filled it in would offer the last learner's name to the next.
  const attributes = { name: "learner", autocomplete: "off", maxlength: `${MAX_NAME_LENGTH}` };
  const field = element("input", attributes);
  return { field, label: element("label", { class: "ttt-name-field" }, say("lesson.name"), field) };
}

export class NamePanel {
  element = element("div", { class: "ttt-whose" });
  /** Says whose work it is at the foot of the lesson, which a learner may show to a teacher. */
  caption = element("p", { class: "ttt-signed" });
  #news = element("p", { role: "status", tabindex: "-1" });
  #choices = controlRow();
  #accept = button("accept-name", "", () => this.#submit());
  #leave = button("someone-else", say("lesson.someone_else"), () => this.#someoneElse());
  #known = controlRow();
  #more = element("details");
  #field;
  #sitting;
  /** Whether the field holds something typed and not yet accepted. */
  #isEdited = false;
  #isWarned = false;
  /** Whether the learner was brought here on the way to a code, and has yet to answer. */
  #wantsCode = false;
  /**
   * When the previous learner's name is typed again, the panel asks whether it is the same person.
   * This is how far that question has got.
   * @type {"" | "asked" | "denied"}
   */
  #namesake = "";
  /** Takes the learner back to where the question came up. @type {(() => void) | undefined} */
  #goBack;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const { field, label } = nameField();
    this.#field = field;
    this.#sitting = new Sitting(signal);
    const summary = element("summary", {}, say("lesson.learners"));
    const manage = manageLearner({ current: () => this.#sitting.learner, home: summary }, signal);
    this.#more.append(summary, element("div", { class: "ttt-learners" }, this.#known, manage));
    this.#accept.className = "ttt-primary";
    const row = controlRow(label, this.#accept, this.#leave);
    this.element.append(this.#news, this.#choices, row, this.#more);

    field.addEventListener("input", () => {
      [this.#isEdited, this.#namesake] = [true, ""];
      announce();
    });
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault(); // or it would go on to press the button that gets the focus
      this.#submit();
    });
    // A typed name counts without Enter too. While another learner's work is on show, it is taken
    // as soon as the field is left, so that the first answer goes to the right learner. So is a
    // name that is known here, or one letter typed into a lab would replace that learner's code.
    field.addEventListener("blur", ({ relatedTarget }) => {
      const isOurs = /** @type {Element?} */ (relatedTarget)?.closest(".ttt-whose, .ttt-hand-in");
      const isUrgent = this.#sitting.name || findLearner(this.#typed) !== undefined;
      if (isUrgent && !isOurs && document.hasFocus()) this.#acceptTyped();
    });
    addEventListener("pagehide", () => this.#acceptTyped(), { signal });
    let answers = answerCount(this.#sitting.owner);
    onProgress(() => {
      const before = answers;
      answers = answerCount(this.#sitting.owner);
      if (answers > before && !this.#sitting.name && document.hasFocus()) this.#acceptTyped();
      this.#show();
    }, signal);
    this.#show();
  }

  get #typed() {
    return tidyName(this.#field.value);
  }

  /** @see Signer in handin.js */
  name = () => {
    const { learner, name, owner, showsEarlierWork } = this.#sitting;
    const isMixed = learner === undefined ? answerCount(owner) > 0 : showsEarlierWork;
    return isMixed || this.#typed !== name ? "" : name;
  };

  /** @param {() => void} sign @param {Feedback} feedback */
  confirm = (sign, feedback) => {
    const sitting = this.#sitting;
    const askFirst = () => {
      this.#wantsCode = true;
      this.#show();
      this.#ask(() => this.confirm(sign, feedback));
    };
    const isUnasked = sitting.learner === undefined && answerCount(sitting.owner) > 0;
    if (!this.#typed) {
      setAttribute(this.#field, "aria-invalid", "true");
      feedback.show(say("lesson.name_first"));
      return askFirst();
    }
    if (isUnasked && !this.#isEdited) return askFirst();
    this.#acceptName(this.#typed);
    if (this.#namesake) return askFirst();
    // A learner who hands in the nameless answers on show, and has given no others, claims them.
    if (sitting.showsEarlierWork && !answerCount(sitting.owner)) sitting.settle(true);
    if (sitting.showsEarlierWork) return askFirst();
    const mayBeCorrection = sitting.replacedName && !answerCount(sitting.owner);
    if ((mayBeCorrection || sitting.unclaimed !== undefined) && !this.#isWarned) {
      this.#isWarned = true;
      return askFirst();
    }
    [this.#goBack, this.#wantsCode] = [undefined, false];
    sitting.pause();
    sign();
  };

  /** @param {string[]} ids a quiz's exercises, or a lab's task @returns {Notice | undefined} */
  notice = (ids) => {
    const sitting = this.#sitting;
    const quiz = () => document.querySelector(`[data-exercise="${ids[0]}"]`)?.closest(".ttt");
    const comeBack = () => {
      const start = quiz()?.querySelector("[data-exercise] .ttt-caption, [role=textbox]");
      /** @type {HTMLElement?} */ (start)?.focus({ preventScroll: true });
      quiz()?.scrollIntoView({ block: "nearest" });
    };
    const ask = () => this.#ask(comeBack);
    if (sitting.learner === undefined && sitting.name) {
      const { name } = sitting;
      const yes = () => {
        this.#acceptName(name);
        comeBack();
      };
      const no = () => {
        this.#someoneElse();
        ask();
      };
      /** @type {Notice["buttons"]} */
      const buttons = [
        ["its-me", say("lesson.its_me"), yes],
        ["not-me", say("lesson.not_me"), no],
      ];
      return { place: "above", text: say("lesson.is_it_you", { name }), buttons };
    }
    /** @type {Notice["buttons"]} */
    const buttons = [["ask-name", say("lesson.say_who"), ask]];
    if (sitting.showsEarlierWork) return { place: "above", text: say("lesson.whose"), buttons };
    if (sitting.learner === undefined && ids.some((id) => entryOf(sitting.owner, id))) {
      return { place: "below", text: say("lesson.no_name"), buttons };
    }
    // It waits for an answer, since it would otherwise move the page under the first click.
    if (sitting.replacedName && answerCount(sitting.owner)) {
      const names = { name: sitting.name, before: sitting.replacedName };
      return { place: "below", text: say("lesson.taken_over", names), buttons };
    }
  };

  /** @param {() => void} goBack */
  #ask(goBack) {
    this.#goBack = goBack;
    (this.#choices.hidden ? this.#field : this.#news).focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "center" });
  }

  /** Move the focus to the next question or, if none is left, back to where the learner was. */
  #finish() {
    if (!this.#choices.hidden) return this.#news.focus();
    if (this.#namesake) return this.#field.focus();
    if (document.activeElement !== this.#field) this.#news.focus({ preventScroll: true });
    const goBack = this.#goBack;
    this.#goBack = undefined;
    goBack?.();
  }

  #submit() {
    setAttribute(this.#field, "aria-invalid", !this.#typed && "true");
    if (!this.#typed) return this.#field.focus();
    this.#acceptName(this.#typed);
    this.#finish();
  }

  #acceptTyped() {
    if (this.#isEdited && this.#typed) this.#acceptName(this.#typed);
  }

  /** @param {string} name @param {{isSure?: boolean}} [options] */
  #acceptName(name, { isSure = false } = {}) {
    if (!isSure && this.#sitting.isOfLastLearner(name)) {
      [this.#field.value, this.#isEdited, this.#namesake] = [name, true, "asked"];
      return announce();
    }
    this.#namesake = "";
    if (!isSameName(name, this.#sitting.name)) this.#isWarned = false;
    this.#isEdited = false;
    setAttribute(this.#field, "aria-invalid", false);
    this.#sitting.accept(name);
  }

  #someoneElse() {
    const typed = isSameName(this.#typed, this.#sitting.name) ? "" : this.#typed;
    [this.#isEdited, this.#goBack, this.#namesake] = [false, undefined, ""];
    this.#sitting.leave();
    if (typed) this.#acceptName(typed);
    this.#field.focus();
  }

  #show() {
    const { learner, name, owner, showsEarlierWork } = this.#sitting;
    if (!this.#isEdited) this.#field.value = name;
    const isReturning = learner === undefined && name && this.#typed === name;
    this.#accept.textContent = say(isReturning ? "lesson.carry_on" : "lesson.accept_name");
    this.#accept.hidden = this.#namesake === "asked" || (learner !== undefined && !this.#isEdited);
    this.#leave.hidden = !name && !showsEarlierWork && !answerCount(owner);
    this.caption.textContent = name ? say("lesson.work_of", { name }) : say("lesson.no_name");

    const [question, ...choices] = this.#question();
    const isAsking = learner === undefined || choices.length > 0;
    this.#wantsCode &&= isAsking;
    const text = this.#wantsCode ? `${say("lesson.before_code")} ${question}` : question;
    if (this.#news.textContent !== text) {
      this.#news.textContent = text;
      this.#choices.replaceChildren(...choices);
    }
    this.#choices.hidden = !choices.length;
    this.element.toggleAttribute("data-asking", isAsking);
    this.#showOthers();
  }

  /** @returns {[string, ...HTMLElement[]]} */
  #question() {
    const sitting = this.#sitting;
    const { learner, name, unclaimed, replacedName } = sitting;
    /** @param {string} action @param {string} label @param {() => void} act */
    const choice = (action, label, act) =>
      button(action, label, () => {
        act();
        this.#finish();
      });
    if (this.#namesake === "denied") return [say("lesson.add_to_name")];
    if (this.#namesake) {
      const deny = () => {
        this.#namesake = "denied";
        announce();
      };
      const agree = () => this.#acceptName(this.#typed, { isSure: true });
      return [
        say("lesson.same_name", { name: this.#typed }),
        choice("same-learner", say("lesson.mine"), agree),
        choice("namesake", say("lesson.namesake"), deny),
      ];
    }
    const n = unclaimed === undefined ? 0 : answerCount(unclaimed);
    if (learner === undefined) {
      if (name) return [say("lesson.holds", { name })];
      return [n ? say("lesson.holds_nameless", { n }) : say("lesson.who")];
    }
    if (replacedName) {
      const names = { name, before: replacedName };
      const stay = () => {
        // A newcomer with no answers has nothing to hand in yet.
        if (!answerCount(sitting.owner)) this.#goBack = undefined;
        sitting.keepNewName();
      };
      return [
        say("lesson.taken_over", names),
        choice("take-over", say("lesson.new_here"), stay),
        choice("correct-name", say("lesson.correct_name"), () => sitting.correctName()),
      ];
    }
    if (!n) return [say("lesson.working", { name })];
    const tasks = sitting.unclaimedTasks.join(", ");
    const where = tasks && ` ${say("lesson.unclaimed_code", { tasks })}`;
    return [
      say("lesson.unclaimed", { name, n }) + where,
      choice("claim", say("lesson.mine"), () => sitting.settle(true)),
      choice("disown", say("lesson.not_mine"), () => sitting.settle(false)),
    ];
  }

  #showOthers() {
    const others = namedLearners().filter((one) => one !== this.#sitting.learner);
    const names = [...new Set(others.map(nameOf))];
    this.#more.hidden = !namedLearners().length && !this.#more.querySelector("li");
    this.#known.hidden = !names.length;
    if (this.#known.dataset.names === JSON.stringify(names)) return;
    this.#known.dataset.names = JSON.stringify(names);
    const choose = (/** @type {string} */ name) =>
      button("choose-learner", name, () => {
        this.#acceptName(name);
        this.#finish();
      });
    this.#known.replaceChildren(say("lesson.switch_to"), ...names.map(choose));
  }
}
