// Ways out of the first game. They lead to the course's map and its chapters, so a notebook or a
// lesson, which has no map, has none.

import { element } from "../core/dom.js";
import { say } from "../core/messages.js";

/** @param {string} action @param {string} href @param {string} label */
const link = (action, href, label) =>
  element("a", { class: "ttt-link", "data-action": action, href }, label);

export const hasMap = () => Boolean(document.querySelector(".course-map"));

export const skipLinks = () => (hasMap() ? [link("skip", "#course-map", say("guided.skip"))] : []);

/** A link to where a row of the map leads, if the map has that row. @param {string} row @param {string} action @param {string} label */
function linksTo(row, action, label) {
  const href = document.querySelector(`.course-map ${row}`)?.getAttribute("href");
  return href ? [link(action, href, label)] : [];
}

export const opponentLinks = () =>
  linksTo("[data-leads-to=play]", "next-opponent", say("guided.next_opponent"));

/** For a learner who may not have beaten any animal yet. */
export const playLinks = () => linksTo("[data-leads-to=play]", "play", say("guided.play"));

export const pathLinks = () => linksTo("[data-leads-to]", "to-path", say("guided.to_path"));
