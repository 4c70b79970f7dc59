// Saying who is learning from the book: giving your name, or handing over to someone else.

import { button, controlRow, element } from "../core/dom.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { column, nameForm, newsLine } from "./forms.js";
import { joins, takeOver, undoJoin } from "./joins.js";
import { askToLast } from "./lasting.js";
import { findLearner, GUEST, hasWork, learnerFor, nameOf, switchLearner } from "./learners.js";
import { announce, isBeingSaved, onProgress, owner } from "./progress.js";
import { aboutSpare, isGuestName, labelledLearners, shownName } from "./wording.js";

export class Switcher {
  #intro = element("p", { role: "status" });
  /** The form or the question that is open. */
  #step = column();
  #others = controlRow();
  #news;
  #home;
  /** What the controls were last drawn for. */
  #drawn = "";
  element;

  /**
   * @param {HTMLElement} home gets the focus when the control that had it has gone
   * @param {AbortSignal} signal
   */
  constructor(home, signal) {
    this.#home = home;
    this.#news = newsLine(signal);
    this.element = column(this.#intro, this.#news.element, this.#step, this.#others);
    onProgress((afresh) => (afresh || this.#drawn !== situation()) && this.#show(), signal);
    this.#show();
  }

  #show() {
    this.#drawn = situation();
    const [labels, isGuest] = [labelledLearners(), owner() === GUEST];
    const isBegun = !isGuest || hasWork(GUEST);
    const forGuest = isBegun ? "learner.guest_with_work" : "learner.guest_without_work";
    this.#intro.textContent = say(isGuest ? forGuest : "learner.working", {
      name: labels.get(owner()) ?? "",
    });
    if (!isBeingSaved()) this.#intro.textContent = say("learner.not_kept");
    this.#step.replaceChildren(...(isGuest ? [this.#ownNameForm()] : []));
    const choices = [...labels]
      .filter(([learner]) => learner !== owner())
      .map(([learner, label]) => button("choose-learner", label, () => this.#switchTo(learner)));
    if (isBegun)
      choices.push(button("someone-new", say("learner.someone_new"), () => this.#askNewcomer()));
    const question = say(isGuest ? "learner.or_choose" : "learner.not_you");
    this.#others.replaceChildren(element("span", {}, question), ...choices);
    this.#others.hidden = !choices.length;
  }

  #ownNameForm() {
    const [label, accept] = [say("learner.your_name"), say("learner.its_me")];
    const words = { name: "own-name", label, action: "give-name", accept };
    return nameForm(words, (name) => this.#giveName(name)).row;
  }

  /** @param {string} name */
  #giveName(name) {
    if (isGuestName(name)) return this.#news.show(say("learner.name_taken", { name }));
    const known = findLearner(name);
    askToLast();
    if (known === undefined) return this.#keepWork(learnerFor(name), { afresh: false });
    if (!hasWork(GUEST)) return this.#switchTo(known);
    const question = say("learner.known_name", { name: nameOf(known) });
    const add = button("claim", say("learner.add_guest_work"), () =>
      this.#keepWork(known, { afresh: true }),
    );
    const leave = button("disown", say("learner.leave_guest_work"), () => this.#switchTo(known));
    this.#step.replaceChildren(element("p", { role: "alert" }, question), controlRow(add, leave));
    this.#home.focus({ preventScroll: true });
  }

  /**
   * The guest becomes this learner, and their work goes with them.
   * @param {string} learner
   * @param {{afresh: boolean}} change whether the widgets have other work to show
   */
  #keepWork(learner, change) {
    const hadWork = hasWork(GUEST);
    const outcome = takeOver(learner, GUEST);
    const join = /** @type {import("./joins.js").Join} */ (outcome.join);
    if (!hadWork) joins.take(join.time); // only the place in the book has moved
    announce(change);
    this.#home.focus({ preventScroll: true });
    if (!hadWork || !isBeingSaved()) return;
    this.#news.show(sentences(say("learner.work_kept"), aboutSpare(outcome)), "good");
    const disown = button("disown", say("learner.not_mine"), () => {
      undoJoin(join);
      this.#news.show(say("learner.unjoined_nameless"));
      this.#home.focus({ preventScroll: true });
    });
    this.#step.replaceChildren(controlRow(disown));
  }

  #askNewcomer() {
    const [label, accept] = [say("learner.newcomer"), say("learner.add")];
    const words = { name: "new-learner", label, action: "add-learner", accept };
    const { field, row } = nameForm(words, (name) => {
      if (isGuestName(name)) return this.#news.show(say("learner.name_taken", { name }));
      if (findLearner(name) !== undefined)
        return this.#news.show(say("learner.namesake", { name }));
      askToLast();
      this.#switchTo(learnerFor(name));
    });
    const cancel = () => {
      this.#news.show("");
      this.#show();
      this.#home.focus({ preventScroll: true });
    };
    row.append(button("cancel", say("learner.cancel"), cancel));
    this.#intro.textContent = say("learner.newcomer_starts", { name: shownName(nameOf(owner())) });
    this.#news.show("");
    this.#step.replaceChildren(row);
    this.#others.hidden = true;
    field.focus();
  }

  /** @param {string} learner */
  #switchTo(learner) {
    switchLearner(learner);
    this.#home.focus({ preventScroll: true });
  }
}

/** All that the switcher's controls depend on. */
const situation = () =>
  JSON.stringify([
    owner(),
    isBeingSaved(),
    [...labelledLearners()],
    owner() === GUEST && hasWork(GUEST),
  ]);
