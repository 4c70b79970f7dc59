// Turning and flipping a board, to sort the replies to a move into groups of mirror images. A reply
// joins its group when it first comes into view.

import { button, controlRow, element, part, prefersReducedMotion } from "../core/dom.js";
import { Feedback } from "../core/feedback.js";
import { repeating } from "../core/gestures.js";
import { say } from "../core/messages.js";
import { sentences } from "../core/text.js";
import { onProgress } from "../learner/progress.js";
import { paint } from "../picture/paint.js";
import { Picker } from "../picture/picker.js";
import { describePlace } from "../picture/scene.js";

/** @import { Host } from "../core/host.js" */
/** @import { Scene } from "../picture/scene.js" */
/** @typedef {{scene: Scene, turn: number, flip: number}} Reply */

/** The transform from which the animation of each symmetry starts. */
const MOTIONS = { turn: "rotate(-90deg) scale(.8)", flip: "scaleX(-1)" };

/**
 * @param {HTMLElement} root
 * @param {{player: string, replies: Record<string, Reply>}} props
 * @param {Host} host
 */
export function mountSymmetryBoard(root, { player, replies }, { signal }) {
  const svg = part(root, ".ttt-figure > svg");
  const feedback = new Feedback();
  const groups = [...root.querySelectorAll(".ttt-group > ul")];
  /** Each move's small picture, and the group that Python drew it in. */
  const homes = new Map(
    Object.keys(replies).map((cell) => {
      const item = part(root, `[data-reply="${cell}"]`);
      return [cell, { item, group: /** @type {Element} */ (item.parentElement) }];
    }),
  );
  const pile = element("ul");
  const unsorted = element(
    "div",
    { class: "ttt-group" },
    element("p", {}, say("proof.unsorted")),
    pile,
  );
  let current = "";

  const picker = new Picker(svg, {
    kind: "cell",
    onPick(cell) {
      if (cell in replies) show(cell, say("classic.played", { player, cell }));
      else feedback.show(say("classic.taken", { cell }), "bad");
    },
  });
  part(root, ".ttt-side").prepend(
    controlRow(
      repeating(button("turn", say("proof.turn"), () => move("turn", "proof.turned"))),
      button("flip", say("proof.flip"), () => move("flip", "proof.flipped")),
      button("restart", say("board.restart"), restart),
    ),
    feedback.element,
  );
  part(root, ".ttt-side").append(unsorted);
  restart();
  onProgress((afresh) => {
    if (!afresh) return;
    root.removeAttribute("data-moved");
    restart();
  }, signal);

  function restart() {
    pile.append(...[...homes.values()].map(({ item }) => item));
    show(Object.keys(replies)[0], "");
  }

  /** @param {"turn" | "flip"} how @param {string} key */
  function move(how, key) {
    const cell = String(replies[current][how]);
    if (!prefersReducedMotion()) svg.animate({ transform: [MOTIONS[how], "none"] }, 400);
    show(cell, say(key, { player, cell }));
  }

  /** @param {string} cell @param {string} news */
  function show(cell, news) {
    current = cell;
    const { scene } = replies[cell];
    paint(svg, scene);
    picker.label((place) => describePlace(scene, place));
    const home = homes.get(cell);
    if (home?.item.parentElement === pile) home.group.append(home.item);
    const waiting = [...homes.values()].filter(({ item }) => item.parentElement === pile);
    for (const list of [...groups, pile])
      list.parentElement?.toggleAttribute("hidden", !list.firstChild);

    if (!waiting.length) {
      root.toggleAttribute("data-moved", true);
      const summary = say("proof.sorted", { moves: homes.size, n: groups.length });
      return feedback.show(sentences(news, summary), "good");
    }
    const groupDone = !waiting.some(({ group }) => group === home?.group);
    feedback.show(sentences(news, groupDone && say("proof.group_done", { player })));
  }
}
