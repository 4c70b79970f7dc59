// The page that a link from the desk opens. It turns into the lesson.

import { part } from "../core/dom.js";
import { InputError } from "../core/errors.js";
import { useMessages } from "../core/messages.js";
import { Catalogue, scriptReader, unpacked } from "./catalogue.js";
import { lessonHtml } from "./lesson.js";
import { readLink } from "./link.js";

/** The messages that this page can say. */
export const messages = ["book.title", "desk", "language"];

/** @param {string} setup packed by ttt/assign/desk/build.py */
export async function start(setup) {
  const { catalogue: index, messages: sentences } = unpacked(setup);
  useMessages(index.language, sentences);
  const catalogue = new Catalogue(index, scriptReader());
  try {
    const { choice, id } = readLink(catalogue, location.search);
    const html = await lessonHtml(catalogue, choice, { id });
    document.open();
    document.write(html);
    document.close();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    part(document, "[role=status]").textContent = error.message;
  }
}
