// The learner types a name and gets a code to copy or to save.

import { button, controlRow, element, setAttribute } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { say } from "../core/messages.js";
import { keep, kept, learners, onProgress, switchLearner } from "../core/progress.js";
import { MAX_NAME_LENGTH, spellAttempts, writeCode } from "./code.js";
import { attempts } from "./work.js";

/** @import { Item } from "./work.js" */

/** @param {any} value */
const isSignature = (value) => typeof value.name === "string";
/** The name in a learner's last code. @param {string} [learner] @returns {string | undefined} */
const signed = (learner) => kept("signature", isSignature, learner)?.name;
/** A learning system says who is working. @param {string} learner */
const isFromLms = (learner) => learner.startsWith("lms:");
/** @param {string} one @param {string} other */
const isSame = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {string} assignment @param {Item[]} items @param {AbortSignal} signal */
export function handInForm(assignment, items, signal) {
  const feedback = new Feedback();
  const field = element("input", {
    name: "learner",
    autocomplete: "name",
    maxlength: `${MAX_NAME_LENGTH}`,
  });
  const code = element("code", { "data-hand-in": "", translate: "no" });
  const name = () => field.value.trim().replace(/\s+/g, " ");
  const result = element("div", { class: "ttt-code" }, code, ways(code, name, feedback));
  /** The answers that the code on show holds. */
  let handed = "";

  const withdraw = () => {
    code.textContent = "";
    result.hidden = true;
    question.hidden = true;
    feedback.show("");
  };
  const write = () => {
    const time = Math.floor(Date.now() / 1000);
    handed = spellAttempts(attempts(items));
    code.textContent = writeCode({ assignment, time, name: name(), attempts: attempts(items) });
    result.hidden = false;
  };
  const handIn = () => {
    setAttribute(field, "aria-invalid", !name() && "true");
    if (!name()) {
      field.focus();
      return feedback.show(say("lesson.name_first"), "bad");
    }
    const before = signed();
    if (!before || isSame(before, name()) || isFromLms(learners().current)) return sign();
    asked.textContent = say("lesson.whose", { name: before });
    question.hidden = false;
    question.scrollIntoView({ block: "nearest" });
  };
  const takeOver = () => {
    const before = signed() ?? "";
    switchLearner(learnerFor(name()));
    submit.focus();
    feedback.show(say("lesson.taken_over", { name: before }), "good");
  };
  const sign = () => {
    if (!question.hidden) submit.focus();
    question.hidden = true;
    write();
    keep("signature", { name: name() }, isSignature);
    feedback.show(say("lesson.code_ready"), "good");
    result.scrollIntoView({ block: "nearest" });
  };
  const greet = () => {
    const { current } = learners();
    field.value = signed() ?? (isFromLms(current) ? "" : current);
    withdraw();
  };

  const asked = element("p", { role: "alert" });
  const choices = controlRow(
    button("take-over", say("lesson.not_mine"), takeOver),
    button("correct-name", say("lesson.mine"), sign),
  );
  const question = element("div", { class: "ttt-whose" }, asked, choices);

  field.addEventListener("input", withdraw);
  field.addEventListener("keydown", (event) => event.key === "Enter" && handIn());
  onProgress((afresh) => {
    if (afresh) return greet();
    if (result.hidden || handed === spellAttempts(attempts(items))) return;
    write();
    feedback.show(say("lesson.code_changed"));
  }, signal);
  greet();

  const submit = button("hand-in", say("lesson.get_code"), handIn);
  submit.className = "ttt-primary";
  const label = element("label", {}, say("lesson.name"), field);
  const row = controlRow(label, submit);
  return element("div", { class: "ttt-hand-in" }, row, question, feedback.element, result);
}

/** The learner on this computer who goes by a name, or else a new one. @param {string} name */
function learnerFor(name) {
  const { names } = learners();
  const known = names.find((one) => !isFromLms(one) && isSame(signed(one) ?? one, name));
  let fresh = name;
  for (let number = 2; names.includes(fresh); number++) fresh = `${name} ${number}`;
  return known ?? fresh;
}

/** @param {HTMLElement} code @param {() => string} name @param {Feedback} feedback */
function ways(code, name, feedback) {
  const copy = async () => {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
    } catch {
      // A page served without HTTPS, as in a school's own network, has only the older way.
      if (!document.execCommand("copy")) return feedback.show(say("lesson.copy_by_hand"));
    }
    feedback.show(say("lesson.copied"), "good");
  };
  const save = () => {
    const href = URL.createObjectURL(new Blob([`${code.textContent}\n`], { type: "text/plain" }));
    const words = name().match(/[\p{L}\p{N}]+/gu) ?? [];
    element("a", { href, download: `${["ttt", ...words].join("-")}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    feedback.show(say("lesson.saved"), "good");
  };
  return controlRow(
    button("copy-code", say("lesson.copy"), copy),
    button("save-code", say("lesson.save"), save),
  );
}
