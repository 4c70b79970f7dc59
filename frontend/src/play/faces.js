// The opponents' faces. Each is a constant of its own, so a page that imports one carries no other.
// A face lies on a pale disc, which keeps its dark outline visible in a dark theme too.

import { fromMarkup } from "../core/dom.js";

/** @typedef {[disc: string, shapes: string]} Face a colour, and shapes in a square of 40 units */

/**
 * A face as a picture, 40 px wide unless it is styled. A screen reader skips it, so put the
 * animal's name beside it.
 * @param {Face} face
 */
export const drawFace = ([disc, shapes]) =>
  fromMarkup(
    `<svg class="ttt-face" viewBox="0 0 40 40" width="40" height="40" aria-hidden="true" fill="none" stroke="#3b2b25" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"><circle cx="20" cy="20" r="20" fill="${disc}" stroke="none"/>${shapes}</svg>`,
  );

/** @type {Face} */
export const SNAIL = [
  "#dcf2cf",
  '<path d="M10 18 8 11M15 18l1-7"/><path fill="#ffe3a3" d="M6 23c0-9 13-9 13 0v4h10l5 3q0 2-3 2H14q-8 0-8-9"/><circle cx="26" cy="21" r="8.5" fill="#f39a5b"/><path d="M26 21c2-2 4 2 1 3.5s-6-1-5-4.5 6-5 9-2"/><g fill="#fff"><circle cx="8.5" cy="11" r="3"/><circle cx="16" cy="10" r="3"/></g><path stroke-width="2.6" d="M9 11.5h0M16 10.5h0"/><path d="M9.5 23q3 3.5 6 0"/>',
];

/** @type {Face} */
export const CHICK = [
  "#d6ecfb",
  '<path fill="#ffdc4f" d="M17 10q-3-5 2-3 2-5 3 0 5-1 1 3a12.5 12.5 0 1 1-6 0"/><path stroke-width="3.2" d="M14.5 20h0M25.5 20h0"/><path stroke="#ffa377" stroke-width="4" d="M12 25h0M28 25h0"/><path fill="#f58a2e" d="m16.5 23.5 3.5-2.5 3.5 2.5-3.5 4z"/>',
];

/** @type {Face} */
export const FROG = [
  "#fdf3c4",
  '<path fill="#7cc85c" d="M8.5 17a5.5 5.5 0 1 1 10-3h3a5.5 5.5 0 1 1 10 3c7 7 1 16-11.5 16S1.5 24 8.5 17"/><path stroke="#fff" stroke-width="7" d="M13 13.5h0M27 13.5h0"/><path stroke-width="3.4" d="M13.5 14h0M26.5 14h0"/><path fill="#f2837f" d="M12 23.5q8 2 16 0-2 6-8 6t-8-6"/><path d="M18 20h0M22 20h0"/>',
];

/** @type {Face} */
export const RABBIT = [
  "#e6dffa",
  '<path fill="#fff" d="M13 19C6 1 20-2 18.5 17h3C20-2 34 1 27 19c8 7 3 16-7 16S5 26 13 19"/><path stroke="#f7b0bd" stroke-width="2.4" d="m14.5 8 1 7m10-7-1 7"/><path stroke-width="3" d="M15 24h0M25 24h0"/><path d="M16.5 29q2.5 1.5 3.5-1.5 1 3 3.5 1.5M18.5 30v2.5h3V30"/><path stroke="#e9718b" stroke-width="2.6" d="M19.5 26.5h1"/>',
];

/** @type {Face} */
export const HEDGEHOG = [
  "#d3f1e6",
  '<path fill="#94684a" d="m10 31-5-3 2-3-4-4 4-2-2-6h5V7l6 2 4-5 4 5 6-2v6h5l-2 6 4 2-4 4 2 3-5 3z"/><path fill="#fbe2bf" d="M20 18c-6-7-13 1-10 9q3 7 10 7t10-7c3-8-4-16-10-9"/><path stroke-width="3" d="M15 23h0M25 23h0M19.5 26.5h1"/><path d="M17 29.5q3 2.5 6 0"/>',
];

/** @type {Face} */
export const CAT = [
  "#fde0e4",
  '<path fill="#b4bcc9" d="M8 19 9 7l7 5h8l7-5 1 12c3 9-3 14-12 14S5 28 8 19"/><path stroke="#f7b0bd" stroke-width="2" d="m11 11.5 2 1.5-2 1zm18 0-2 1.5 2 1z"/><path stroke-width="3" d="M14.5 20.5v1M25.5 20.5v1"/><path d="M16 27q3 2 4-2 1 4 4 2M4 24l7 1m-6 4 6-2m25-3-7 1m6 4-6-2M20 12v4"/><path fill="#e9718b" d="M18.5 23.5h3L20 25.5z"/>',
];

/** @type {Face} */
export const FOX = [
  "#d6ecfb",
  '<path fill="#f28433" d="M8 18 9 6l8 6h6l8-6 1 12 4 6-16 11L4 24z"/><path fill="#fff" d="M4 24q11-5 16 8 5-13 16-8-6 9-16 11-10-2-16-11"/><path fill="#3b2b25" d="m11 10 3 2.5-3.3 2zm18 0-3 2.5 3.3 2z"/><path stroke-width="1.8" d="M12 20q2.5-2.5 5 1m11-1q-2.5-2.5-5 1"/><path stroke-width="3.6" d="M19.5 31h1"/>',
];

/** @type {Face} */
export const BEAR = [
  "#fdf3c4",
  '<g fill="#b07a4d"><circle cx="11" cy="12" r="4.5"/><circle cx="29" cy="12" r="4.5"/><ellipse cx="20" cy="22" rx="13" ry="12"/></g><ellipse cx="20" cy="27" rx="6" ry="5" fill="#f6dcb8"/><path stroke-width="3" d="M14 19.5h0M26 19.5h0M19 24.5h2"/><path d="M17 28.5q2 1.5 3-.5v-3 3q1 2 3 .5"/>',
];

/** @type {Face} */
export const TIGER = [
  "#dcf2cf",
  '<g fill="#f9a23b"><circle cx="10.5" cy="12" r="4"/><circle cx="29.5" cy="12" r="4"/><ellipse cx="20" cy="22" rx="14" ry="12"/></g><path fill="#fff" d="M20 25c-9-4-8 8 0 6 8 2 9-10 0-6"/><path stroke-width="1.8" d="M20 10.5V17m-3.5-3.5h7M6.5 21l3.5 1m-3 4h3.5m23-5L30 22m3 4h-3.5"/><path stroke-width="3" d="M14.5 20h0M25.5 20h0M19 25h2"/><path d="M17 28.5q2 1 3-2 1 3 3 2"/>',
];

/** @type {Face} */
export const OWL = [
  "#d9defa",
  '<path fill="#9b7156" d="m8 8 7 3h10l7-3v13c0 19-24 19-24 0z"/><g fill="#fff3d1"><circle cx="14.3" cy="19" r="5.7"/><circle cx="25.7" cy="19" r="5.7"/></g><path stroke-width="4.6" d="M15 19h0M25 19h0"/><path stroke="#fff" d="M15.7 18.2h0M25.7 18.2h0"/><path fill="#f9b233" d="m20 22 2.3 2L20 28l-2.3-4z"/><path stroke="#fff3d1" d="m13 28 1.5 1.5L16 28m8 0 1.5 1.5L27 28m-8.5 3 1.5 1.5 1.5-1.5"/>',
];

/** @type {Face} */
export const OCTOPUS = [
  "#cdeff3",
  '<path fill="#c58be0" d="M11 23C2 0 38 0 29 23q2 3 5 1c3 4-3 7-7 4 5 7-3 9-5 2 0 7-4 7-4 0-2 7-10 5-5-2-4 3-10 0-7-4q3 2 5-1"/><path stroke="#fff" stroke-width="6" d="M15.5 17h0M24.5 17h0"/><path stroke-width="3" d="M16 17.5h0M24 17.5h0"/><path d="M17 23q3 3 6 0"/>',
];

/** @type {Face} */
export const DRAGON = [
  "#ffe6c2",
  '<path fill="#ffe27a" d="M12 15Q7 11 9 5q2 4 7 6m12 4q5-4 3-10-2 4-7 6m-7 0 3-5 3 5"/><path fill="#e2574c" d="M10 23 4 16l7 1c1-9 17-9 18 0l7-1-6 7z"/><path fill="#fff" d="m14 31 1.5 5 2-4m5 0 2 4 1.5-5"/><rect x="9" y="22" width="22" height="11" rx="5.5" fill="#f58d78"/><path stroke="#ffe27a" stroke-width="5" d="M15.5 18h0M24.5 18h0"/><path stroke-width="1.8" d="M15.7 17v2M24.3 17v2M16 25.5h.5M23.5 25.5h.5m-11-11 5 1.5m9-1.5-5 1.5"/><path d="M14 29q6 2.5 12 0"/>',
];

/** Two players at one screen. @type {Face} */
export const FRIEND = [
  "#e6e9ef",
  '<g fill="#ffe3c2"><circle cx="12.5" cy="17" r="8"/><circle cx="27" cy="23" r="8"/></g><path fill="#1a56c4" d="M4.7 15c2-8 13.6-8 15.6 0q-8-4-15.6 0"/><path fill="#e0672c" d="M19.2 21c2-8 13.6-8 15.6 0q-6 0-8-3-2 3-7.6 3"/><path stroke-width="2" d="M9.5 17.5h0M15.5 17.5h0M24 23.5h0M30 23.5h0"/><path d="M10 20.5q2.5 2.5 5 0m9.5 6q2.5 2.5 5 0"/>',
];
