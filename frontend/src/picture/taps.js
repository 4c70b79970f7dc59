// A double tap means one place, even if its first half has answered and scrolled the page.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 14;

/**
 * Keep the second half of a double tap from whatever now lies under the finger.
 * @param {MouseEvent} first @param {() => void} instead
 */
export function catchDoubleTap(first, instead) {
  /** @param {MouseEvent} next */
  const listener = (next) => {
    const moved = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    if (next.timeStamp - first.timeStamp > DOUBLE_TAP_MS || moved > FINGER_PX) return;
    next.preventDefault();
    next.stopPropagation();
    instead();
  };
  addEventListener("click", listener, { capture: true, once: true });
}
