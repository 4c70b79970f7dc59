// Filling the slots of the pieces that ttt/assign/desk/pieces.py compiles.

import { newPicture } from "../picture/create.js";

/** @import { Task } from "../quiz/marking.js" */

/** In one pass, so that a value is never taken for a slot. @param {string} piece @param {(name: string) => string} value */
export const filled = (piece, value) => piece.replace(/⟦([\w ./-]+)⟧/g, (_, name) => value(name));

/** Text as HTML or XML, also inside an attribute. @param {string} text */
export const escaped = (text) => text.replace(/[&<>"']/g, (one) => `&#${one.charCodeAt(0)};`);

/** A page that nothing runs in. @param {string} html */
export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

/** With a task's board in place of what stands in for it. @param {string} piece @param {Task} task */
export const drawn = (piece, { layout, scene }) =>
  piece.replace(/<template data-board="([^"]*)"><\/template>/, (_, changes) => {
    const shown = { ...scene, ...JSON.parse(decodeURIComponent(changes)) };
    return newPicture(layout ?? "", shown).outerHTML;
  });
