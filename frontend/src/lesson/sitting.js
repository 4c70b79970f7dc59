// Who is at a lesson in this tab. Until they say, their answers are kept apart under no name, so
// that nothing joins the work of a learner who was here before.

import { isTextList } from "../learner/entries.js";
import { undoably } from "../learner/joins.js";
import {
  answerCount,
  answersAmong,
  findLearner,
  GUEST,
  isSameName,
  latestLearner,
  learnerFor,
  namedLearners,
  nameOf,
  newNameless,
  removeLearner,
  setLatestLearner,
} from "../learner/learners.js";
import {
  addWork,
  announce,
  isExercise,
  namesIn,
  onProgress,
  ownersOfWork,
  Saved,
  scopeValues,
  storeName,
  takeSeat,
  takeWork,
  workOf,
} from "../learner/progress.js";

/** @import { Seat } from "../learner/progress.js" */

const tabSeat = scopeValues("seat", ({ owner }) => typeof owner === "string", "tab");
/** @param {string | undefined} learner */
const isNamed = (learner) => learner !== undefined && namedLearners().includes(learner);

const CODE = "work:code:";
/** If this is the name of a lab's task, the name of the code behind it. @param {string} name */
const codeOf = (name) => name.replace(/^exercise:/, CODE);
/** The names of a learner's code in a lab. @param {string} learner */
const codesOf = (learner) => namesIn(workOf(learner, (name) => name.startsWith(CODE)));

/**
 * A filter that leaves out the games, crosswords and lab tasks that this learner has work in.
 * @param {string | undefined} learner
 */
function apartFrom(learner) {
  const theirs = learner === undefined ? [] : namesIn(workOf(learner));
  return (/** @type {string} */ name) => !theirs.includes(isExercise(name) ? codeOf(name) : name);
}

export class Sitting {
  /** @type {Seat} */
  #seat = { owner: GUEST };
  #hasName = false;
  /** The nameless work that this learner has said is not theirs. */
  #disowned = new Saved("disowned", ({ learners }) => isTextList(learners));
  /**
   * The learner whom the latest name replaced, for as long as the new name may be only a
   * correction.
   * @type {string | undefined}
   */
  #replaced;
  /** The learner who was here until "someone else" was pressed. @type {string | undefined} */
  #left;
  /** The nameless seat that was taken when the latest code was made. @type {Seat | undefined} */
  #paused;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** @type {Seat & {left?: string} | undefined} */
    const reloaded = tabSeat.read();
    this.#left = reloaded?.left;
    const latest = isNamed(latestLearner()) ? findLearner(nameOf(latestLearner())) : undefined;
    const shown = latest ?? namelessWork()[0];
    if (reloaded && isNamed(reloaded.owner)) this.#sit(newNameless(), reloaded.owner);
    else if (reloaded && answerCount(reloaded.owner) && !nameOf(reloaded.owner)) {
      this.#sit(reloaded.owner, reloaded.shown);
    } else this.#sit(shown === undefined && !nameOf(GUEST) ? GUEST : newNameless(), shown);
    onProgress(() => this.#followOtherTabs(), signal);
    addEventListener("pagehide", () => this.#endPause(), { signal });
  }

  /** The learner, once they have said who they are. */
  get learner() {
    return isNamed(this.#seat.owner) ? this.#seat.owner : undefined;
  }

  /** The name on the work that is on show, or "". */
  get name() {
    const named = [this.#seat.owner, this.#seat.shown].find(isNamed);
    return named === undefined ? "" : nameOf(named);
  }

  get owner() {
    return this.#seat.owner;
  }

  /** Whether work from before this sitting is on show. */
  get showsEarlierWork() {
    return this.#seat.shown !== undefined;
  }

  /** Work with no name that may be this learner's. @returns {string | undefined} */
  get unclaimed() {
    const { owner, shown } = this.#seat;
    const disowned = this.#disowned.read()?.learners ?? [];
    const open = namelessWork().filter((one) => one !== owner && !disowned.includes(one));
    if (shown !== undefined && open.includes(shown)) return shown;
    return this.learner === undefined ? undefined : open[0];
  }

  /** The lab's tasks in which the unclaimed work has code. */
  get unclaimedTasks() {
    const { unclaimed } = this;
    const codes = unclaimed === undefined ? [] : codesOf(unclaimed);
    return codes.map((name) => name.replace(`${CODE}lab-`, ""));
  }

  /** The name that a new one has replaced, until the learner says whether it was theirs. */
  get replacedName() {
    return isNamed(this.#replaced) && isNamed(this.owner) ? nameOf(this.#replaced ?? "") : "";
  }

  /**
   * Whether a name leads to the work of the learner whom "someone else" replaced.
   * @param {string} name
   */
  isOfLastLearner(name) {
    const left = this.#left;
    return left !== undefined && findLearner(name) === left && answerCount(left) > 0;
  }

  /**
   * Give the work from now on to the learner with this name, along with what was done here under no
   * name.
   * @param {string} name
   */
  accept(name) {
    const { owner, shown } = this.#seat;
    const before = [owner, shown].find(isNamed);
    const isSame = before !== undefined && isSameName(nameOf(before), name);
    const isNew = findLearner(name) === undefined;
    const learner = isSame ? before : learnerFor(name);
    const hadWork = answerCount(learner) > 0;
    if (nameOf(learner) !== name) storeName(learner, name);
    if (learner !== owner) this.#replaced = isNew ? before : undefined;
    if (!isNamed(owner)) {
      // A game, crossword or lab task that went on from another learner's is not carried over.
      claim(learner, owner, { isEarlier: false, isOwn: apartFrom(isSame ? undefined : before) });
    }
    setLatestLearner(learner);
    this.#left = undefined;
    const staysOnShow = before === undefined ? !hadWork : learner === owner;
    this.#sit(learner, staysOnShow ? shown : undefined);
    announce({ afresh: !isSame && (before !== undefined || hadWork) });
  }

  /** The new name is another learner's. */
  keepNewName() {
    this.#replaced = undefined;
    announce();
  }

  /**
   * The new name was the same learner's, spelt better. What was done under it joins the earlier
   * work. Whatever would replace some of that work is left with no name, for the learner to claim.
   */
  correctName() {
    const [twin, learner] = [this.owner, this.#replaced ?? ""];
    if (!this.replacedName) return;
    storeName(learner, nameOf(twin));
    const since = newNameless();
    addWork(since, takeWork(twin), { isEarlier: false });
    claim(learner, since, { isEarlier: false, isOwn: apartFrom(learner) });
    this.#replaced = undefined;
    setLatestLearner(learner);
    this.#sit(learner);
    removeLearner(twin, { undoable: false });
  }

  /** @param {boolean} isMine whether the unclaimed work is this learner's */
  settle(isMine) {
    const { unclaimed, owner } = this;
    if (unclaimed === undefined) return;
    if (isMine) claim(owner, unclaimed, { isEarlier: true });
    else this.#disown(unclaimed);
    this.#sit(owner);
    announce({ afresh: true });
  }

  /** The learner may have gone. Their work stays on show, and new answers wait for a name. */
  pause() {
    this.#replaced = undefined;
    this.#sit(newNameless(), this.owner);
    this.#paused = this.#seat;
    announce();
  }

  /**
   * A crossword or a game may have gone on after the code was made. If no exercise was answered as
   * well, nobody will be asked whose it is, so it goes to the learner who made the code.
   */
  #endPause() {
    const { owner, shown } = this.#seat;
    if (this.#seat !== this.#paused || shown === undefined || answerCount(owner)) return;
    addWork(shown, takeWork(owner), { isEarlier: false });
  }

  /**
   * Someone else sits down. They keep any answers that were given while another learner's work was
   * on show. A lab's task that went on from that learner's code is set apart, for either to claim.
   */
  leave() {
    const { owner, shown } = this.#seat;
    const isNewcomer = !isNamed(owner) && shown !== undefined;
    const left = isNewcomer ? shown : owner;
    this.#replaced = undefined;
    if (isNamed(left)) this.#left = left;
    if (isNewcomer) {
      const theirs = codesOf(shown);
      const shared = takeWork(owner, (name) => theirs.includes(codeOf(name)));
      addWork(newNameless(), shared, { isEarlier: false });
    }
    this.#sit(isNewcomer ? owner : newNameless());
    if (!isNamed(left)) this.#disown(left);
    announce({ afresh: true });
  }

  /** @param {string} nameless */
  #disown(nameless) {
    this.#disowned.write({ learners: [...(this.#disowned.read()?.learners ?? []), nameless] });
  }

  /** @param {string} owner @param {string} [shown] */
  #sit(owner, shown) {
    this.#seat = { owner, shown };
    this.#hasName = isNamed(owner);
    takeSeat(this.#seat);
    tabSeat.write({ ...this.#seat, left: this.#left });
  }

  #followOtherTabs() {
    const { owner, shown } = this.#seat;
    const isGone = (/** @type {string} */ one) => !isNamed(one) && !answerCount(one);
    const wasRemoved = this.#hasName && !isNamed(owner);
    if (wasRemoved) this.#sit(newNameless());
    else if (shown !== undefined && isGone(shown)) this.#sit(owner);
    else if (owner === GUEST && !isNamed(owner) && isNamed(latestLearner())) {
      // Another tab has put a name to the work that the two shared.
      if (shown === undefined) this.#sit(owner, latestLearner());
    }
  }
}

const namelessWork = () => ownersOfWork().filter((one) => !nameOf(one) && answerCount(one));

/**
 * Give nameless work to a learner. If it has any answers, that can be undone.
 * @param {string} learner
 * @param {string} from
 * @param {{isEarlier: boolean, isOwn?: (name: string) => boolean}} options
 */
function claim(learner, from, { isEarlier, isOwn }) {
  const work = takeWork(from, isOwn);
  // A lab's code has the time of its last edit, and never takes the place of newer code.
  const own = workOf(learner).lasting;
  const kept = Object.entries(work.lasting).filter(([name, { time }]) => !(time < own[name]?.time));
  const add = () => addWork(learner, { ...work, lasting: Object.fromEntries(kept) }, { isEarlier });
  if (answersAmong(namesIn(work))) undoably(learner, { kind: "learner", from, work }, add);
  else add();
}
