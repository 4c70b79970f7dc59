// Putting a lesson together from its pieces. `assembled` and what it calls mirror
// ttt/assign/lesson/assembly.py, and ttt/assign/lesson/pieces.py explains the pieces.

import { idsOf, makeAssignment } from "./assignment.js";
import { escaped, filled, quotedProps } from "./slots.js";

/** @import { Item } from "../lesson/work.js" */
/** @import { Catalogue, Choice } from "./catalogue.js" */
/**
 * @typedef {object} ExercisePiece
 * @property {string} id
 * @property {string} place
 * @property {string} task
 * @property {Record<string, string>} formulas
 * @property {Item?} item
 * @property {string} quiz
 */
/**
 * @typedef {{kind: "prose", html: string}} Prose
 * @typedef {{kind: "cell", html: string, slots: (string[] | "progress")[]}} Cell
 */
/**
 * @typedef {object} ChapterPiece
 * @property {string} name
 * @property {string} title
 * @property {string[]} links
 * @property {(Prose | Cell)[]} parts
 * @property {string[]} progress
 */
/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {ChapterPiece[]} chapters
 * @property {ExercisePiece[]} exercises
 * @property {{workId: string}} props
 * @property {Item[]} [tasks] a lab's. Only the desk makes a lesson of a lab.
 */

/**
 * The lesson for a choice. Its codes carry `id`, which may be from an earlier release.
 * @param {Catalogue} catalogue @param {Choice} choice
 * @param {{id: string, scorm?: boolean}} options
 */
export async function lessonHtml(catalogue, choice, { id, scorm = false }) {
  const [frames, chapters, exercises, { work }] = await Promise.all([
    catalogue.lessonFrames(),
    catalogue.chapterPieces(choice),
    catalogue.exercisePieces(choice),
    makeAssignment(catalogue, choice),
  ]);
  const formerIds = idsOf({ id, work }, catalogue).filter((one) => one !== work);
  const props = { assignment: id, workId: work, formerIds, scorm, ready: false };
  const [lesson, lab] = [
    { title: choice.title, chapters, exercises, props },
    catalogue.labOf(choice),
  ];
  if (!lab) return assembled(lesson, frames);
  const { chapter, items: tasks } = await catalogue.labPieces(lab);
  const own = { chapters: [chapter], tasks, props: { ...props, isLab: true } };
  return assembled({ ...lesson, ...own }, frames);
}

/** @param {Lesson} lesson @param {Record<string, string>} frames */
function assembled({ title, chapters, exercises, props, tasks }, frames) {
  const names = chapters.map((chapter) => chapter.name);
  // A lone chapter that gave the lesson its title need not say it twice.
  const isAlone = chapters.length === 1 && chapters[0].title === title;
  const waiting = new Set(exercises);
  const [contents, sections] = /** @type {string[][]} */ ([[], []]);
  for (const chapter of chapters) {
    const proseSlots = { ...headingNames(isAlone), ...linkTags(chapter.links, names) };
    const text = chapterHtml(chapter, proseSlots, waiting, frames.skipped);
    const name = escaped(chapter.name);
    contents.push(filled(frames.entry, { name, title: escaped(chapter.title) }));
    sections.push(filled(frames.section, { name, text }));
  }
  if (waiting.size) {
    contents.push(frames.more_entry);
    sections.push(filled(frames.more_section, { quiz: quizHtml([...waiting]) }));
  }
  const items = tasks ?? exercises.flatMap((one) => one.item ?? []);
  const written = exercises.filter((one) => !one.item).map((one) => one.id);
  return filled(frames.page, {
    title: escaped(title),
    heading: isAlone ? "" : filled(frames.heading, { title: escaped(title) }),
    contents: contents.join(""),
    sections: sections.join(""),
    work: props.workId,
    props: quotedProps(JSON.stringify({ ...props, items, written })),
  });
}

/** Under the lesson's own heading, a chapter's headings are a level lower. @param {boolean} isAlone */
const headingNames = (isAlone) =>
  Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((n) => [`h${n}`, `h${isAlone ? n : Math.min(n + 1, 6)}`]),
  );

/**
 * A link to a chapter that is not among `names` leaves just its words.
 * @param {string[]} links @param {string[]} names
 */
const linkTags = (links, names) =>
  Object.fromEntries(
    links.flatMap((name, at) => [
      [`open_${at}`, names.includes(name) ? `<a href="#${name}">` : ""],
      [`close_${at}`, names.includes(name) ? "</a>" : ""],
    ]),
  );

/**
 * The exercises that find their place in the chapter are taken out of `waiting`.
 * @param {ChapterPiece} chapter @param {Record<string, string>} proseSlots
 * @param {Set<ExercisePiece>} waiting @param {string} skipped
 */
function chapterHtml(chapter, proseSlots, waiting, skipped) {
  /** @type {string[]} */
  const scored = [];
  /** @param {string[]} places */
  const quiz = (places) => {
    const here = places.flatMap((place) => [...waiting].filter((one) => one.place === place));
    for (const one of here) waiting.delete(one);
    scored.push(...here.filter((one) => one.item).map((one) => one.id));
    return here.length ? quizHtml(here) : skipped;
  };
  const progress = () => {
    const props = quotedProps(JSON.stringify({ ids: scored }));
    return scored.length ? filled(chapter.progress[scored.length - 1], { props }) : "";
  };
  const texts = chapter.parts.map((part) => {
    if (part.kind === "prose") return filled(part.html, proseSlots);
    const shown = part.slots.map((one) => (one === "progress" ? progress() : quiz(one)));
    return filled(part.html, Object.fromEntries(shown.entries()));
  });
  return texts.join("\n");
}

/** @param {ExercisePiece[]} exercises */
function quizHtml(exercises) {
  const tasks = exercises.map((one) => one.task).join(",");
  const formulas = Object.assign({}, ...exercises.map((one) => one.formulas));
  const props = `{"tasks":[${tasks}],"formulas":${JSON.stringify(formulas)}}`;
  return filled(exercises[0].quiz, { props: quotedProps(props) });
}
