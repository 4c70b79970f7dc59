// Puzzles one after another: which is on show, and what the learner's tries add up to.

import { toHash as gameHash } from "../board/link.js";
import { snapshotOf } from "../board/timeline.js";
import { GameView } from "../board/view.js";
import { replaceHash } from "../core/address.js";
import { button, controlRow, element, part, withNames } from "../core/dom.js";
import { bringIntoView, Feedback } from "../core/feedback.js";
import { lessonScope } from "../core/host.js";
import { say } from "../core/messages.js";
import { onProgress, Saved } from "../learner/progress.js";
import { hasTries } from "../learner/puzzle-tries.js";
import { opponentOf } from "../ultimate/geometry.js";
import { Attempt } from "./attempt.js";
import { goalOf, ofTheme, puzzleOfTheDay, readPuzzles } from "./collection.js";
import { Controls } from "./controls.js";
import { fromHash, TODAY, toHash } from "./link.js";
import { Panel } from "./panel.js";
import { Standing } from "./standing.js";
import { inWords, stars } from "./stars.js";

/** @import { Host } from "../core/host.js" */
/** @import { Puzzle } from "./collection.js" */
/** @import { Choice } from "./link.js" */
/** @import { Themes } from "./panel.js" */
/** @import { Try } from "../learner/puzzle-tries.js" */

const PLAY_PAGE = "play.html";

/**
 * @param {HTMLElement} root
 * @param {{rows: string[], themes: Themes, taught: string[], start: Choice}} props `taught` are the
 *   ids of the `tactics` chapter's puzzles
 * @param {Host} host
 */
export function mountPuzzles(root, { rows, themes, taught, start }, host) {
  const puzzles = readPuzzles(rows);
  const saved = new Saved("puzzles", hasTries);
  /**
   * Only the book puts the puzzle in the address. A notebook has no address, and a lesson needs its
   * address for itself.
   */
  const hasAddress = !host.notebook && !lessonScope();
  /** The ids of the puzzles that the learner has skipped in this visit. @type {Set<string>} */
  const skipped = new Set();
  let theme = "";
  /** @type {Attempt} */
  let attempt;
  /**
   * Whether the puzzle on show was asked for by its id, and whether the result of this try is
   * already decided.
   */
  let [wasNamed, isSettled] = [false, false];

  /** @returns {Try[]} */
  const tries = () => saved.read()?.tries ?? [];
  /** The goal of the chosen theme. Wins and defences each have a standing of their own. */
  const goal = () => goalOf(ofTheme(puzzles, theme)[0]);
  const standing = () => {
    const byId = new Map(ofTheme(puzzles, goal()).map((puzzle) => [puzzle.id, puzzle]));
    return new Standing(byId, tries(), Date.now());
  };
  const showPanel = () => panel.show(standing(), { goal: goal(), theme });

  const view = new GameView(
    root,
    (move) => {
      attempt.play(move);
      rememberInAddress();
    },
    // An illegal move is explained on the puzzle's own position, so a loss stops playing out.
    () => attempt.stop(),
  );
  view.confirmsTaps = true;
  const controls = new Controls(view, {
    onNext() {
      if (!isSettled) skipped.add(attempt.puzzle.id);
      turnTo({ puzzle: "", theme }, { except: attempt.puzzle.id });
    },
    onHint() {
      settle(false);
      refresh();
    },
  });
  const panel = new Panel(puzzles, themes, {
    onTheme: (chosen) => turnTo({ puzzle: "", theme: chosen }, { keepsFocus: true }),
    onOpen: (puzzle) => turnTo({ puzzle, theme }),
  });
  const caption = part(root, ".ttt-caption");
  const afterword = element("p", { class: "ttt-quiet ttt-afterword" });
  const copied = new Feedback();
  const more = controlRow(
    button("daily", say("puzzles.daily"), () => turnTo({ puzzle: TODAY, theme: "" })),
    ...(hasAddress ? [button("copy-link", say("board.copy_link"), copyLink)] : []),
  );
  caption.tabIndex = -1;
  panel.element.append(more, copied.element);
  part(root, ".ttt-side").append(...controls.elements, afterword, panel.element);

  /**
   * Store the result of this try, once. It is decided by solving the puzzle, or by the first wrong
   * move or hint.
   * @param {boolean} isSolved
   */
  function settle(isSolved) {
    if (isSettled) return;
    isSettled = true;
    const { id } = attempt.puzzle;
    if (standing().counts(id)) saved.write({ tries: [...tries(), [id, isSolved, Date.now()]] });
  }

  function refresh() {
    const { state, puzzle, isOver } = attempt;
    if (state !== "open") settle(state === "solved");
    Object.assign(root.dataset, { puzzle: puzzle.id, puzzleState: state });
    controls.refresh();
    showPanel();
    const wasHidden = afterword.hidden;
    afterword.hidden = !isOver;
    if (isOver && wasHidden) showAfterword(standing().of(puzzle.id) !== "solved");
  }

  /** @param {boolean} willReturn */
  function showAfterword(willReturn) {
    const { puzzle, start, line } = attempt;
    const titles = puzzle.themes.map((name) => themes[name].title.toLowerCase());
    afterword.replaceChildren(say("puzzles.shows", { themes: titles.join(", ") }));
    if (willReturn) afterword.append(" ", say("puzzles.will_return"));
    // In a win in one move the opponent never answers, so there is no other answer to try.
    if (!hasAddress || (!puzzle.isDefence && puzzle.within === 1)) return;
    const from = puzzle.isDefence ? start.play(line[0]) : start;
    const { href } = new URL(PLAY_PAGE + gameHash(snapshotOf(from, {})), location.href);
    afterword.append(
      element("a", { href }, say(puzzle.isDefence ? "puzzles.play_on" : "puzzles.explore")),
    );
  }

  /** @param {string} except the id of a puzzle not to offer */
  function nextPuzzle(except) {
    const fitting = ofTheme(puzzles, theme).filter(({ id }) => id !== except);
    if (fitting.every(({ id }) => skipped.has(id))) skipped.clear();
    const offered = fitting.filter(({ id }) => !skipped.has(id));
    return standing().next(offered, { familiar: taught });
  }

  /** @param {Choice & {isReadable?: boolean}} choice @param {string} [except] */
  function open({ isReadable = true, ...choice }, except = "") {
    const daily = puzzleOfTheDay(puzzles, new Date());
    const named = choice.puzzle === TODAY ? daily : puzzles.find(({ id }) => id === choice.puzzle);
    theme = Object.keys(themes).includes(choice.theme) ? choice.theme : "";
    const isUnknown = !isReadable || theme !== choice.theme || (choice.puzzle && !named);
    const puzzle = (isReadable && named) || nextPuzzle(except);
    if (goalOf(puzzle) !== goal()) theme = goalOf(puzzle);
    const before = standing().of(puzzle.id);
    [wasNamed, isSettled] = [puzzle === named, false];
    attempt?.stop();
    attempt = new Attempt(puzzle, view, refresh);
    // On a phone the board leaves room for the verdict.
    root.style.setProperty("--answered", `${attempt.longestReason}`);
    controls.begin(attempt, {
      idea: themes[puzzle.themes[puzzle.themes.length - 1]].idea,
      wasTried: before === "solved" || before === "missed",
    });
    showCaption(puzzle, before, puzzle === daily);
    copied.show("");
    refresh();
    host.set("puzzle", puzzle.id);
    if (isUnknown) view.feedback.show(say("puzzles.bad_link"), "bad");
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} before its state in the learner's `Standing`
   * @param {boolean} isDaily
   */
  function showCaption({ within, difficulty, isDefence }, before, isDaily) {
    const notes = [inWords(difficulty)];
    if (isDaily) notes.push(say("puzzles.is_daily"));
    if (before !== "new") {
      notes.push(say(before === "solved" ? "puzzles.was_solved" : "puzzles.is_back"));
    }
    const player = attempt.start.turn;
    const names = { player, next: opponentOf(player), n: within };
    const task = say(isDefence ? "puzzles.task_defend" : "question.line_win", names);
    const note = element("span", { class: "ttt-note" }, stars(difficulty), " ", notes.join(" "));
    caption.replaceChildren(...withNames(task), " ", note);
  }

  /**
   * Open a puzzle that the learner has asked for, put it in the address, and scroll to it.
   * @param {Choice} choice
   */
  function turnTo(choice, { except = "", keepsFocus = false } = {}) {
    open(choice, except);
    rememberInAddress();
    if (!keepsFocus) caption.focus({ preventScroll: true });
    bringIntoView(caption);
  }

  function rememberInAddress() {
    if (hasAddress) replaceHash(toHash({ puzzle: attempt.puzzle.id, theme }));
  }

  async function copyLink() {
    const link = new URL(toHash({ puzzle: attempt.puzzle.id, theme: "" }), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      copied.show(say("board.copied"));
    } catch {
      copied.show(say("puzzles.copy_by_hand", { link }));
    }
  }

  const linked = () => (hasAddress ? fromHash(location.hash) : null);
  const onLink = () => {
    const choice = linked();
    if (choice) turnTo(choice);
  };
  addEventListener("hashchange", onLink, { signal: host.signal });
  host.watch("puzzle", (puzzle) => puzzle !== attempt.puzzle.id && open({ puzzle, theme }));
  onProgress((afresh) => {
    if (!afresh) return showPanel();
    skipped.clear();
    open({ puzzle: wasNamed ? attempt.puzzle.id : "", theme });
    if (linked()) rememberInAddress();
  }, host.signal);
  open(linked() ?? { ...start, puzzle: host.get("puzzle") ?? start.puzzle });
}
