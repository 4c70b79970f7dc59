// Makes a double click, a double tap or a held key count as one action. Otherwise its second half
// would press whatever the first half had put under the pointer or given the focus to. The guard
// listens on the window, ahead of every control, and drops those extra events.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 20;
/** A child's double tap is slower and drifts further. The drift is still less than a cell. */
const [SLOW_TAP_MS, SLOW_TAP_PX] = [900, 26];

const CONTROLS = "button, summary, a, [type=checkbox], label, [data-picking]";
/** Controls that people press several times in a row on purpose. */
const REPEATING = "[data-action=undo], [data-action=redo], [data-repeats]";

/** The step across and down that each arrow key makes. @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * @typedef {object} Press
 * @property {Element} control
 * @property {PointerEvent} down
 * @property {number} endedAt
 * @property {() => void} [onSecondTap]
 * @property {boolean} [madeMove]
 */

class Guard {
  /** Selectors for the parts of the page that are guarded. @type {Set<string>} */
  areas = new Set();
  /** The last press that counted, if it was on a control. @type {Press | undefined} */
  press;
  isPointing = false;
  /**
   * The `pointerdown` that began the current click. A click that comes from a key, a label or a
   * script has none.
   * @type {PointerEvent | undefined}
   */
  #down;
  /** Where the key that is being held went down. @type {Element | undefined} */
  #keyTarget;

  constructor() {
    const first = { capture: true };
    addEventListener("pointerdown", (event) => this.#onPointerDown(event), first);
    // The second `mousedown` is dropped too, or it would move the focus, select text or open a
    // list.
    addEventListener("mousedown", (event) => this.#isSecondHalf(event) && drop(event), first);
    addEventListener("click", (event) => this.#onClick(event), first);
    addEventListener("keydown", (event) => this.#onKeyDown(event), first);
    addEventListener("keyup", (event) => this.#onKeyUp(event), first);
  }

  /** @param {Element} target */
  #isGuarded(target) {
    return [...this.areas].some((area) => target.closest?.(area));
  }

  /** @param {PointerEvent} event */
  #onPointerDown(event) {
    this.#down = event;
    this.isPointing = true;
  }

  /** @param {MouseEvent} event */
  #isSecondHalf(event) {
    const [down, { press }] = [this.#down, this];
    if (!down || !press || down.pointerType !== press.down.pointerType) return false;
    if (press.control.matches(REPEATING) && press.control.contains(targetOf(event))) return false;
    const [ms, px] = press.madeMove ? [SLOW_TAP_MS, SLOW_TAP_PX] : [DOUBLE_TAP_MS, FINGER_PX];
    const isSoon = down.timeStamp - press.endedAt < ms;
    // The system counts mouse clicks at the speed that the user has set, and gives the count as
    // `detail`. Not every browser counts taps, so those are judged by time and distance.
    if (down.pointerType === "mouse") return event.detail === 2 || (event.detail > 2 && isSoon);
    const moved = Math.hypot(down.clientX - press.down.clientX, down.clientY - press.down.clientY);
    return isSoon && moved < px;
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const [down, { press }, isSecondHalf] = [this.#down, this, this.#isSecondHalf(event)];
    this.#down = undefined;
    if (!down) return;
    const endedAt = event.timeStamp;
    if (press && isSecondHalf) {
      drop(event);
      if (down.pointerType === "mouse" || !press.onSecondTap) return;
      this.press = { control: press.control, down, endedAt };
      return press.onSecondTap();
    }
    const control = targetOf(event).closest(CONTROLS);
    this.press = control && this.#isGuarded(control) ? { control, down, endedAt } : undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    [this.#down, this.press, this.isPointing] = [undefined, undefined, false];
    if (event.key !== "Enter" && event.key !== " ") return;
    const target = targetOf(event);
    if (!event.repeat) {
      // Away from the controls, a held Space scrolls the page.
      const isControl = target.closest?.(`${CONTROLS}, input`);
      this.#keyTarget = isControl && this.#isGuarded(target) ? target : undefined;
    } else if (this.#keyTarget) {
      const isTyping = target.matches(
        event.key === " " ? "textarea, input:not([data-picking] *)" : "textarea",
      );
      if (target !== this.#keyTarget || !(isTyping || target.matches(REPEATING))) drop(event);
    }
  }

  /**
   * Space presses the focused button when it is released. Prevent that if the focus has moved since
   * the key went down.
   * @param {KeyboardEvent} event
   */
  #onKeyUp(event) {
    const hasMoved = this.#keyTarget && targetOf(event) !== this.#keyTarget;
    if (event.key === " " && hasMoved) event.preventDefault();
  }
}

/** Seen from the window, `target` would hide a widget in a shadow root. @param {Event} event */
const targetOf = (event) => /** @type {Element} */ (event.composedPath()[0]);

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A page may run several copies of this module, and they share one guard. @returns {Guard} */
function guard() {
  const page = /** @type {any} */ (globalThis);
  page[Symbol.for("ttt.gestures")] ??= new Guard();
  return page[Symbol.for("ttt.gestures")];
}

/**
 * Guard every control inside the elements that match `area`. For widgets this happens whenever a
 * button or a picker is made.
 */
export function guardGestures(area = ".ttt") {
  guard().areas.add(area);
}

/**
 * Let every press of a control count, however fast, and a held key too.
 * @template {Element} T
 * @param {T} control
 */
export function repeating(control) {
  control.setAttribute("data-repeats", "");
  return control;
}

/**
 * Call this while handling a tap after which a second one is expected. A quick second tap then runs
 * `action` instead of being dropped, even if the page has scrolled in between.
 * @param {() => void} action
 */
export function onSecondTap(action) {
  const { press } = guard();
  if (press) press.onSecondTap = action;
}

/**
 * Call this while handling a tap that makes a move. A second tap is then dropped even if it is slow
 * or lands on the next cell, where it would make the opponent's move or be refused.
 */
export function dropSecondTap() {
  const { press } = guard();
  if (press) press.madeMove = true;
}

/**
 * Whether the latest input came from the keyboard. `:focus-visible` would tell the same, but
 * matching it throws before Safari 15.4.
 */
export const isUsingKeyboard = () => !guard().isPointing;
