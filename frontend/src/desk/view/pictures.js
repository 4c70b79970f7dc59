// An exercise's board and options as pictures, for the chooser and the report.

import { element, fromMarkup } from "../../core/dom.js";
import { withFormulas } from "../../core/formulas.js";
import { newPicture } from "../../picture/create.js";
import { paint } from "../../picture/paint.js";

/** @import { Scene } from "../../picture/scene.js" */
/** @import { Task } from "../../quiz/marking.js" */

const SHAPES = "svg, g, path, rect, circle, line, polygon, text";

/** @param {Task} task @param {Scene} scene */
export function figure({ layout }, scene) {
  const box = element("div", { class: "desk-figure" });
  if (scene.picture) {
    box.append(drawing(scene.picture));
    paint(box.children[0], scene);
  } else if (layout) {
    box.append(newPicture(layout, scene));
  }
  return box;
}

/** @param {Task} task */
export function options(task) {
  const items = task.options.map(({ text, picture }) =>
    element("li", {}, picture ? drawing(picture) : "", ...withFormulas(text)),
  );
  return items.length ? element("ul", { class: "desk-options" }, ...items) : "";
}

/**
 * An SVG with everything but plain shapes removed. It may be from a dropped assignment file, which
 * anybody could have written.
 * @param {string} markup
 */
function drawing(markup) {
  const template = element("template");
  template.innerHTML = markup;
  for (const part of template.content.querySelectorAll("*")) {
    if (!part.matches(SHAPES)) part.remove();
    for (const { name, value } of [...part.attributes]) {
      if (/^on|href/i.test(name) || /url|image|\\/i.test(value)) part.removeAttribute(name);
    }
  }
  return template.content.firstElementChild ?? fromMarkup("<svg></svg>");
}
