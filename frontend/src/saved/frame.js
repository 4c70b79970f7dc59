// In the book, a widget scrolls to its verdict and moves the focus to its next button. In a frame,
// the browser would carry both into the page around it. So here they stop at the frame's edge.

/** How far to scroll so that a span is in a view, or else so that the span's start is. */
const shift = (/** @type {number[]} */ [start, end], /** @type {number[]} */ [from, to]) =>
  Math.min(start - from, Math.max(end - to, 0));

/** @param {Element} target @param {ScrollIntoViewOptions} [options] */
function scrollInside(target, { block = "nearest", behavior } = {}) {
  const style = getComputedStyle(target);
  const [above, below] = [style.scrollMarginTop, style.scrollMarginBottom].map(Number.parseFloat);
  for (let box = target.parentElement; box; box = box.parentElement) {
    const { top, bottom, left, right } = target.getBoundingClientRect();
    const view = box.parentElement
      ? box.getBoundingClientRect()
      : new DOMRect(0, 0, box.clientWidth, box.clientHeight);
    const end = block === "start" ? Infinity : bottom + below;
    box.scrollBy({
      top: shift([top - above, end], [view.top, view.bottom]),
      left: shift([left, right], [view.left, view.right]),
      behavior,
    });
  }
}

export function keepToFrame() {
  Element.prototype.scrollIntoView = function (options) {
    scrollInside(this, typeof options === "object" ? options : {});
  };
  for (const { prototype } of [HTMLElement, SVGElement]) {
    const { focus } = prototype;
    prototype.focus = function (options) {
      // The reader may have gone on to the outer page while the computer was thinking.
      if (!document.hasFocus() && !(window.event instanceof UIEvent)) return;
      focus.call(this, { preventScroll: true });
      if (!options?.preventScroll) scrollInside(this);
    };
  }
}
