// Drawing what ttt/labs/in_page/showing.py gives. Everything in it goes into the page as text.

import { element } from "../core/dom.js";
import { newPicture } from "../picture/create.js";

/** @import { Scene } from "../picture/scene.js" */
/**
 * @typedef {object} Card
 * @property {string[]} lines sentences, with code between backticks. The first is the heading.
 * @property {"good" | "bad" | ""} [tone]
 * @property {string} [listing] code, or what code printed
 * @property {string[][]} [rows] a table, with its headings first
 * @property {[string, Scene]} [picture] a layout and its scene
 */

/** @param {Card} card */
export function drawCard({ lines, tone = "", listing, rows, picture }) {
  const words = element("div", {}, ...lines.map((line) => element("p", {}, ...withCode(line))));
  if (listing) words.append(drawPrinted(listing));
  if (rows) words.append(drawTable(rows));
  const drawn = picture ? [newPicture(picture[0], { ...picture[1], picture: undefined })] : [];
  return element("div", { class: "ttt-report", "data-tone": tone }, words, ...drawn);
}

/**
 * Lines are not wrapped, since that would spoil their indents. So the text may scroll, and the
 * keyboard must be able to reach it.
 * @param {string} text
 */
export const drawPrinted = (text) => element("pre", { translate: "no", tabindex: "0" }, text);

/** @param {string} sentence */
const withCode = (sentence) =>
  sentence
    .split(/`([^`]+)`/)
    .map((text, at) => (at % 2 ? element("code", { translate: "no" }, text) : text));

/** @param {string[][]} rows */
function drawTable([headings, ...rows]) {
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  const body = rows.map((row) => element("tr", {}, ...row.map((text) => element("td", {}, text))));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...body));
}
