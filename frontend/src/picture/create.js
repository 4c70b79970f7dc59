// Making a new picture from one of the blank ones that Python drew.

import { fromMarkup } from "../core/dom.js";
import { blanks, paint } from "./paint.js";

/** @import { Scene } from "./scene.js" */

/** @param {string} layout @param {Scene} scene */
export function newPicture(layout, scene) {
  const markup = scene.picture ?? blanks[layout];
  if (!markup) throw new Error(`There is no blank picture "${layout}".`);
  const svg = fromMarkup(markup);
  paint(svg, scene);
  return svg;
}
