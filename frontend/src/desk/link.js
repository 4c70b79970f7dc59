// A choice as the query of a link. The part after # is left to the lesson's own links.

import { InputError } from "../core/errors.js";
import { say } from "../core/messages.js";

/** @import { Catalogue, Choice } from "./catalogue.js" */

const VERSION = 1;

/**
 * The id comes last, so that a link which is cut short is noticed.
 * @param {Catalogue} catalogue
 * @param {Choice} choice
 * @param {string} id
 */
export function linkQuery(catalogue, { title, chapters, exercises, puzzles, resit }, id) {
  const query = new URLSearchParams({ v: String(VERSION), c: chapters.join(".") });
  query.set("x", exercises.map((one) => catalogue.exercise(one).tag).join(""));
  if (title !== catalogue.title("", chapters)) query.set("t", title);
  if (puzzles?.length) query.set("p", puzzles.join("."));
  if (resit) query.set("r", String(resit));
  query.set("id", id);
  return `?${query}`;
}

/**
 * A link still works in a new build of the site, as long as its exercises have the same answers.
 * @param {Catalogue} catalogue @param {string} search @returns {{choice: Choice, id: string}}
 */
export function readLink(catalogue, search) {
  const query = new URLSearchParams(search);
  if (Number(query.get("v")) > VERSION) throw new InputError(say("desk.link_outdated"));
  const id = query.get("id")?.match(/^[0-9a-f]{8}\b/)?.[0];
  const [names, tags] = [query.get("c"), query.get("x")];
  if (!id || names === null || tags === null) throw new InputError(say("desk.link_cut"));
  const byTag = new Map(catalogue.index.exercises.map((one) => [one.tag, one.id]));
  const chapters = names.split(".").filter(Boolean);
  const exercises = (tags.match(/.{1,4}/g) ?? []).map((tag) => byTag.get(tag) ?? "");
  const [title, resit] = [catalogue.title(query.get("t") ?? "", chapters), Number(query.get("r"))];
  if (!Number.isInteger(resit) || resit < 0) throw new InputError(say("desk.link_cut"));
  const choice = { title, chapters, exercises, puzzles: query.get("p")?.split("."), resit };
  if (!catalogue.has(choice) || new Set(exercises).size < exercises.length) {
    throw new InputError(say("desk.link_outdated"));
  }
  return { choice, id };
}
