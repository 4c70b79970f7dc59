// Ways out of the first game. They lead to the course's map and its chapters, so a notebook or a
// lesson, which has no map, has none.

import { element } from "../core/dom.js";
import { say } from "../core/messages.js";

/** @param {string} action @param {string} href @param {string} label */
const link = (action, href, label) =>
  element("a", { class: "ttt-link", "data-action": action, href }, label);

export const hasMap = () => Boolean(document.querySelector(".course-map"));

export const skipLinks = () => (hasMap() ? [link("skip", "#course-map", say("guided.skip"))] : []);

/** Links to the first chapter of the path, and to the next opponent. */
export function onwardLinks() {
  /** @param {string} selector */
  const address = (selector) =>
    document.querySelector(`.course-map ${selector}`)?.getAttribute("href");
  const [path, play] = [address("[data-leads-to]"), address("[data-leads-to=play]")];
  return [
    ...(play ? [link("next-opponent", play, say("guided.next_opponent"))] : []),
    ...(path ? [link("to-path", path, say("guided.to_path"))] : []),
  ];
}
