// Picking a place in a picture by mouse, touch or keyboard: one tab stop, arrows to move.
// A place that has a name can also be typed.

import { focusedElement, setAttribute, svgElement } from "../core/dom.js";
import { ARROWS, guardGestures, isUsingKeyboard, onSecondTap } from "../core/gestures.js";
import { say } from "../core/messages.js";
import { PlaceField } from "./typing.js";

/**
 * @typedef {object} PickerOptions
 * @property {"cell" | "block" | "pick"} kind the `data-` attribute of the places to pick from
 * @property {(place: string) => void} onPick
 * @property {(place: string, byTouch: boolean) => void} [onPoint] gets "" when pointing stops
 * @property {(place: string) => boolean} [needsSecondTap]
 */

/**
 * Whether the last place was picked by typing its name. If so, the next board that gets the focus
 * puts it in its field too.
 */
let isTyping = false;

export class Picker {
  /** @type {Map<string, SVGGraphicsElement>} */
  #places = new Map();
  #cursor = svgElement("rect", { class: "ttt-cursor" });
  /** @type {PlaceField | undefined} */
  #field;
  #svg;
  #options;
  #current = "";
  #tapped = "";
  #touching = false;

  /** @param {Element} svg @param {PickerOptions} options */
  constructor(svg, options) {
    this.#svg = /** @type {SVGSVGElement} */ (svg);
    this.#options = options;
    guardGestures();
    this.#giveRoles();
    this.moveTo([...this.#places.keys()][0]);
    this.#listenToPointer();
    this.#listenToKeyboard();
    if (options.kind !== "pick") this.#addField();
  }

  /** Name each place for a screen reader. @param {(place: string) => string} label */
  label(label) {
    for (const [place, group] of this.#places) setAttribute(group, "aria-label", label(place));
  }

  /**
   * Tell a screen reader which places are picked, where several may be.
   * @param {string[]} picked
   */
  select(picked) {
    const state = this.#options.kind === "pick" ? "aria-pressed" : "aria-selected";
    this.#svg.querySelector("[role=grid]")?.setAttribute("aria-multiselectable", "true");
    for (const [place, group] of this.#places)
      group.setAttribute(state, `${picked.includes(place)}`);
  }

  /** Put the tab stop on a place, and the focus too if asked. @param {string} place */
  moveTo(place, focus = false) {
    const group = this.#places.get(place);
    if (!group) return;
    this.#places.get(this.#current)?.setAttribute("tabindex", "-1");
    group.setAttribute("tabindex", "0");
    this.#current = place;
    if (focus) group.focus();
  }

  focus() {
    const field = isTyping && isUsingKeyboard() ? this.#field?.input : undefined;
    (field ?? this.#places.get(this.#current))?.focus({ preventScroll: true });
  }

  get hasFocus() {
    const active = focusedElement();
    return this.#svg.contains(active) || this.#field?.input === active;
  }

  /** Forget a first tap. Call this when the position changes between the two taps. */
  forgetTap() {
    this.#tapped = "";
  }

  /**
   * The field goes before the board, so that a screen reader reaches it without passing every cell.
   */
  #addField() {
    const { onPick, onPoint } = this.#options;
    this.#field = new PlaceField([...this.#places.keys()], {
      onPoint: (place) => onPoint?.(place, false),
      onPick: (place) => {
        isTyping = this.#field?.input === focusedElement();
        this.moveTo(place, !isTyping);
        onPick(place);
      },
    });
    this.#svg.before(this.#field.element);
  }

  #giveRoles() {
    const { kind } = this.#options;
    this.#svg.setAttribute("role", "group");
    this.#svg.dataset.picking = kind;
    for (const found of this.#svg.querySelectorAll(`[data-${kind}]`)) {
      const group = /** @type {SVGGraphicsElement} */ (found);
      this.#places.set(group.dataset[kind] ?? "", group);
      group.setAttribute("tabindex", "-1");
      group.setAttribute("role", kind === "pick" ? "button" : "gridcell");
      if (kind !== "pick") group.parentElement?.setAttribute("role", "row");
    }
    for (const layer of this.#svg.querySelectorAll("[data-layer]")) {
      if (layer.matches(`[data-layer=${kind}s]`)) {
        layer.setAttribute("role", "grid");
        layer.setAttribute(
          "aria-label",
          say(kind === "cell" ? "picture.cells_grid" : "picture.blocks_grid"),
        );
      } else if (kind !== "pick") layer.setAttribute("aria-hidden", "true");
    }
    if (kind === "pick") return;
    for (const text of this.#svg.querySelectorAll("text")) text.setAttribute("aria-hidden", "true");
  }

  /** @param {Event} event */
  #placeOf({ target }) {
    const { kind } = this.#options;
    const group = /** @type {Element} */ (target).closest(`[data-${kind}],[data-cell]`);
    // Cells lie on top of their block, so a click on one stands for the block.
    return group?.getAttribute(`data-${kind}`) ?? group?.getAttribute("data-cell")?.[0] ?? "";
  }

  #listenToPointer() {
    const { onPick, onPoint, needsSecondTap } = this.#options;
    const svg = this.#svg;
    /** @param {string} place */
    const pick = (place) => {
      this.forgetTap();
      onPick(place);
    };
    svg.addEventListener("pointerdown", (event) => {
      this.#touching = event.pointerType === "touch";
    });
    svg.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") onPoint?.(this.#placeOf(event), false);
    });
    svg.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") onPoint?.("", false);
    });
    svg.addEventListener("click", (event) => {
      const place = this.#placeOf(event);
      if (!this.#places.has(place)) return;
      const isNewTap = this.#touching && this.#tapped !== place;
      this.#touching = false;
      this.moveTo(place);
      if (isNewTap && needsSecondTap?.(place)) {
        onPoint?.(place, true);
        this.#tapped = place;
        onSecondTap(() => this.#tapped === place && pick(place));
      } else pick(place);
    });
  }

  #listenToKeyboard() {
    const { onPick, onPoint } = this.#options;
    // Each place has its own focus listener. One listener on the whole SVG would make Chromium
    // treat the SVG as another tab stop.
    for (const [place, group] of this.#places) {
      group.addEventListener("focus", () => {
        this.moveTo(place);
        if (!isUsingKeyboard()) return;
        this.#showCursor(group);
        onPoint?.(place, false);
      });
      group.addEventListener("blur", () => {
        if (!this.#cursor.isConnected) return;
        this.#cursor.remove();
        onPoint?.("", false);
      });
    }
    this.#svg.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      isTyping = false;
      const origin = /** @type {SVGElement} */ (event.target);
      if (/^[\p{L}\d]$/u.test(event.key)) return this.#field?.takeOver(origin);
      if (event.shiftKey) return;
      if (event.key in ARROWS) this.moveTo(this.#neighbour(...ARROWS[event.key]), true);
      else if (event.key === "Enter" || event.key === " ") onPick(this.#current);
      else return;
      event.preventDefault();
      event.stopPropagation(); // the surrounding page may have its own use for these keys
    });
  }

  /**
   * Draw the keyboard's ring round a place. It is drawn last, so that no neighbouring place covers
   * it.
   * @param {Element} group
   */
  #showCursor(group) {
    const { left, top, right, bottom } = group.getBoundingClientRect();
    const toPicture = this.#svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(left, top).matrixTransform(toPicture);
    const far = new DOMPoint(right, bottom).matrixTransform(toPicture);
    for (const [name, value] of Object.entries({ x, y, width: far.x - x, height: far.y - y })) {
      this.#cursor.setAttribute(name, String(value));
    }
    this.#svg.append(this.#cursor);
  }

  /**
   * The nearest place in a direction, straight ahead if there is one.
   * @param {number} dx
   * @param {number} dy
   */
  #neighbour(dx, dy) {
    const centres = new Map(
      [...this.#places].map(([place, group]) => {
        const box = group.getBoundingClientRect();
        return [place, [box.x + box.width / 2, box.y + box.height / 2]];
      }),
    );
    const [x0, y0] = centres.get(this.#current) ?? [0, 0];
    let [nearest, least] = [this.#current, Infinity];
    for (const [place, [x, y]] of centres) {
      const ahead = (x - x0) * dx + (y - y0) * dy;
      const distance = ahead + 4 * Math.abs((x - x0) * dy + (y - y0) * dx);
      if (ahead > 4 && distance < least) [nearest, least] = [place, distance];
    }
    return nearest;
  }
}
