// Showing where a move sends: a square round the cell just played grows into the block that
// the cell points at.

import { prefersReducedMotion, svgElement } from "../core/dom.js";
import { centreOf } from "./paint.js";

const SEND_MS = 700;

/** @param {Element} svg the large board @param {string} cell @param {string} block */
export function showSend(svg, cell, block) {
  svg.querySelector(".ttt-send")?.remove();
  if (prefersReducedMotion()) return;
  /** @param {string} place @param {number} scale */
  const on = (place, scale) => `translate(${centreOf(svg, place)?.join("px,")}px) scale(${scale})`;
  const size = { x: "-69", y: "-69", width: "138", height: "138" };
  const square = svgElement("rect", { class: "ttt-send", ...size });
  svg.append(square);
  const motion = square.animate(
    [
      { transform: on(cell, 1 / 3), opacity: 1 },
      { transform: on(cell, 1 / 3), opacity: 1, offset: 0.15, easing: "ease-in-out" },
      { transform: on(block, 1), opacity: 1, offset: 0.8 },
      { transform: on(block, 1), opacity: 0 },
    ],
    SEND_MS,
  );
  motion.onfinish = motion.oncancel = () => square.remove();
}
