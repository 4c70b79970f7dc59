// Saving what is on the board as a PNG, which every slide program takes.

import { button, controlRow, element } from "../core/dom.js";
import { download } from "../core/download.js";
import { say } from "../core/messages.js";

/** @import { Board } from "../board/board.js" */

/** The picture's side and its margin, in pixels. It is sharp on a slide of any usual size. */
const [SIDE, MARGIN] = [1314, 12];
/** What picture/drawing.css may say of a shape's look. */
const LOOK =
  /^(fill|stroke|font-(family|size|weight)|(opacity|display|rx|transform|translate|scale|text-anchor|dominant-baseline|paint-order)$)/;

/**
 * A light copy of the picture, and the colour of its paper. An image cannot use the page's styles,
 * so each shape of the copy is given its own.
 * @param {Element} picture
 */
function lightCopy(picture) {
  const copy = /** @type {SVGElement} */ (picture.cloneNode(true));
  for (const passing of copy.querySelectorAll(".ttt-cursor, .ttt-send")) passing.remove();
  const light = element("div", { class: "ttt", style: "--ttt-light:initial;--ttt-dark: ;" }, copy);
  document.body.append(light);
  const names = [...getComputedStyle(copy)].filter((name) => LOOK.test(name));
  const looks = [...copy.querySelectorAll("*")].map((shape) => {
    const style = getComputedStyle(shape);
    // Some browsers do not report a transform that is an attribute, and "none" would undo it.
    const given = names.filter((name) => name !== "transform" || style.transform !== "none");
    return { shape, look: given.map((name) => `${name}:${style.getPropertyValue(name)}`) };
  });
  const paper = getComputedStyle(light).getPropertyValue("--ttt-paper").trim();
  light.remove();
  for (const { shape, look } of looks) shape.setAttribute("style", look.join(";"));
  return { copy, paper };
}

/** @param {Element} picture @returns {Promise<Blob>} */
async function pngOf(picture) {
  const { copy, paper } = lightCopy(picture);
  const inner = SIDE - 2 * MARGIN;
  for (const name of ["width", "height"]) copy.setAttribute(name, `${inner}`);
  const source = encodeURIComponent(new XMLSerializer().serializeToString(copy));
  const image = element("img", { src: `data:image/svg+xml,${source}` });
  await image.decode();
  const canvas = element("canvas", { width: `${SIDE}`, height: `${SIDE}` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = paper;
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.drawImage(image, MARGIN, MARGIN, inner, inner);
  return new Promise((resolve) => canvas.toBlob((png) => resolve(/** @type {Blob} */ (png))));
}

/**
 * Add the button, which appears with the first move. It stays while the coach has the board.
 * @param {Board} board
 */
export function addPictureButton(board) {
  const { view } = board;
  const save = button("save-picture", say("play.save_picture"), async () => {
    const { moves, lastMove } = view.game;
    const name = lastMove ? `board-${moves.length}-${lastMove}.png` : "board.png";
    download(name, await pngOf(view.picture), "image/png");
  });
  const row = controlRow(save);
  row.classList.add("ttt-save-picture");
  row.hidden = true;
  board.onChange(() => {
    if (board.timeline.line.length) row.hidden = false;
  });
  board.tools.after(row);
}
