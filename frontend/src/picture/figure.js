// An exercise's picture: it takes picks, and plays a verdict's scenes one after another.

import { element, prefersReducedMotion } from "../core/dom.js";
import { newPicture } from "./create.js";
import { paint } from "./paint.js";
import { Picker } from "./picker.js";
import { describePlace, overlaid } from "./scene.js";
import { showSend } from "./send.js";

/** @import { Scene } from "./scene.js" */
/** @import { Task } from "../quiz/marking.js" */

const FRAME_MS = 750;

export class Figure {
  element = element("div", { class: "ttt-figure" });
  /** The scene on show, or the one that is being played towards. @type {Scene} */
  scene = {};
  /** @type {Picker | undefined} */
  picker;
  #task;
  #handlers;
  #timer = 0;
  /** @type {Element | undefined} */
  #svg;
  /** The send that the picture shows with an arrow. */
  #send = "";
  /** @type {string | undefined} */
  #drawn;

  /**
   * @param {Pick<Task, "layout" | "control">} task
   * @param {object} handlers
   * @param {(token: string) => void} handlers.onPick
   * @param {(token: string) => void} [handlers.onFirstTap] if given, a move takes two taps
   * @param {() => boolean} handlers.takesMove
   * @param {() => boolean} [handlers.awaitsRetry] whether a wrong move is on show
   */
  constructor(task, handlers) {
    this.#task = task;
    this.#handlers = handlers;
    // A question with options is about the picture itself, so every cell stays plain to see.
    this.element.classList.toggle("ttt-unfaded", task.control === "option");
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @param {Scene[]} scenes */
  play(scenes) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!scenes.length) return;
    this.scene = scenes[scenes.length - 1];
    const [now, ...later] = prefersReducedMotion() ? [this.scene] : scenes;
    this.#draw(now);
    if (later.length) this.#timer = setTimeout(() => this.play(later), FRAME_MS);
  }

  /** @param {Scene} scene */
  #draw(scene) {
    const { layout, control } = this.#task;
    if (!layout) return;
    const svg = this.#svg && scene.picture === this.#drawn ? this.#svg : this.#build(layout, scene);
    paint(svg, scene);
    if (layout === "ultimate") this.#followArrow(svg, scene);
    if (control !== "pick") this.picker?.label((place) => describePlace(scene, place));
    this.picker?.forgetTap();
  }

  /** Animate an arrow from a cell to a block, if it is new. @param {Element} svg @param {Scene} scene */
  #followArrow(svg, { strokes = [] }) {
    const [, cell = "", block = ""] =
      strokes.find(([style, from, to]) => style === "arrow" && from.length > to.length) ?? [];
    if (cell && cell + block !== this.#send) showSend(svg, cell, block);
    this.#send = cell + block;
  }

  /** @param {string} layout @param {Scene} scene */
  #build(layout, scene) {
    const hadFocus = this.picker?.hasFocus;
    const svg = newPicture(layout, scene);
    this.element.replaceChildren(svg);
    [this.#svg, this.#drawn] = [svg, scene.picture];
    const { control: kind } = this.#task;
    if (kind === "option" || kind === "number" || kind === "text") return svg;
    const { onPick, onFirstTap, takesMove, awaitsRetry } = this.#handlers;
    /** @param {string} place */
    const isFree = (place) => takesMove() && !this.scene.marks?.[place];
    this.picker = new Picker(svg, {
      kind,
      onPick,
      // The large board's cells are small for a finger, and a slip would spoil a first try.
      needsSecondTap: (place) =>
        Boolean(onFirstTap) &&
        kind === "cell" &&
        layout === "ultimate" &&
        (isFree(place) || Boolean(awaitsRetry?.())),
      onPoint: (place, byTouch) => {
        if (byTouch && this.isPlaying) this.play([this.scene]);
        if (byTouch) onFirstTap?.(place);
        if (kind !== "cell" || this.isPlaying) return;
        const ghost = { marks: { [place]: this.scene.turn ?? "" }, tones: { [place]: "ghost" } };
        paint(svg, place && isFree(place) ? overlaid(this.scene, ghost) : this.scene, this.scene);
      },
    });
    if (hadFocus) this.picker.focus();
    return svg;
  }
}
