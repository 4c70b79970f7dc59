// Controls that stay out of a beginner's sight until they are of use.

import { enable } from "../core/dom.js";

/**
 * Enable or disable a control that is hidden until it is first enabled. From then on it stays, so
 * that it keeps the keyboard's focus and no other button slides under the reader's finger.
 * @param {HTMLElement} control
 * @param {boolean} isUsable
 */
export function offer(control, isUsable) {
  const isNew = !control.hasAttribute("aria-disabled");
  if (isUsable || isNew) control.hidden = !isUsable;
  enable(control, isUsable);
}
