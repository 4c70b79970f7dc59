// A phone's keyboard makes room by sliding the page up, and a sticky bar slides out of sight with
// it.

/**
 * While the field has the focus, tell the bar's styles where the visible part of the page begins.
 * @param {HTMLElement} bar
 * @param {HTMLElement} field
 * @param {AbortSignal} signal
 */
export function keepInSight(bar, field, signal) {
  const follow = () => {
    const hidden = field.matches(":focus") ? (window.visualViewport?.offsetTop ?? 0) : 0;
    bar.style.setProperty("--hidden-above", `${hidden}px`);
  };
  for (const type of ["resize", "scroll"]) {
    window.visualViewport?.addEventListener(type, follow, { signal });
  }
  for (const type of ["focus", "blur"]) field.addEventListener(type, follow);
}
