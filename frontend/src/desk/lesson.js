// Putting together the lesson that ttt/assign/lesson.py would write.

import { part } from "../core/dom.js";
import { idsOf, makeAssignment } from "./assignment.js";
import { drawn, escaped, filled, parsed } from "./slots.js";

/** @import { Task } from "../quiz/marking.js" */
/** @import { Catalogue, Choice, Pieces, Shell, WidgetPiece } from "./catalogue.js" */

/** Its codes carry `id`, which may be one from an earlier release. @param {Catalogue} catalogue @param {Choice} choice @param {{id: string, scorm?: boolean}} options */
export async function lessonHtml(catalogue, choice, { id, scorm = false }) {
  const [shell, pieces, texts, topics, { work }] = await Promise.all([
    /** @type {Promise<Shell>} */ (catalogue.load(catalogue.index.shell)),
    catalogue.piecesOf(choice),
    catalogue.partsOf(choice, "tasks"),
    catalogue.partsOf(choice, "topics"),
    makeAssignment(catalogue, choice),
  ]);
  /** @type {Task[]} */
  const tasks = texts.map((text) => JSON.parse(text));
  const chapters = catalogue.groupsOf(choice).filter((group) => group.isChapter);
  const isAlone = chapters.length === 1 && chapters[0].title === choice.title;
  const take = quizMaker(tasks, [...pieces.values()]);

  /** @type {Record<string, string>} */
  const slots = { title: escaped(choice.title) };
  for (const { name } of chapters) {
    const own = /** @type {Pieces} */ (pieces.get(name));
    const text = relinked(isAlone ? own.text : demoted(own.text), choice.chapters);
    slots[`text ${name}`] = withOutputs(text, own, take, shell.skipped);
  }
  slots.more = take(choice.exercises).html;
  slots.work = work;

  const items = tasks.flatMap((task, at) =>
    isScored(task) ? { id: task.id, topic: topics[at], tokens: task.tokens } : [],
  );
  const formerIds = idsOf({ id, work }, catalogue).filter((one) => one !== work);
  const props = { assignment: id, workId: work, formerIds, items, scorm, ready: false };
  const parts = [...choice.chapters, ...(slots.more ? ["more"] : []), "hand-in"];
  slots.body = filled(frame(shell.body, parts, props, isAlone), (name) => slots[name]);
  return filled(shell.page, (name) => slots[name]);
}

/** @param {Task} task */
const isScored = ({ control }) => control !== "text";

/** Gives a quiz of those of some exercises that are set and not yet placed. @param {Task[]} tasks @param {Pieces[]} pieces */
function quizMaker(tasks, pieces) {
  const waiting = new Map(tasks.map((task) => [task.id, task]));
  const quizzes = Object.assign({}, ...pieces.map((one) => one.quizzes));
  return (/** @type {string[]} */ offered) => {
    const kept = offered.flatMap((id) => waiting.get(id) ?? []);
    const ids = kept.map((task) => task.id);
    for (const id of ids) waiting.delete(id);
    const scored = kept.filter(isScored).map((task) => task.id);
    if (!ids.length) return { scored, html: "" };
    const { html, props } = quizzes[ids[0]];
    return { scored, html: widget({ html: drawn(html, kept[0]), props }, { tasks: kept }) };
  };
}

/** @param {string} text @param {Pieces} pieces @param {ReturnType<typeof quizMaker>} take @param {string} skipped */
function withOutputs(text, { outputs, progress }, take, skipped) {
  /** @type {string[]} */
  const here = [];
  const shown = outputs.map(({ html, quiz }) => {
    if (html) return html;
    if (!quiz) return here.length ? widget(progress[here.length - 1], { ids: here }) : "";
    const made = take(quiz);
    here.push(...made.scored);
    return made.html || skipped;
  });
  return filled(text, (at) => shown[Number(at)]).replaceAll('<div class="shown"></div>', "");
}

/** @param {WidgetPiece} piece @param {object} chosen */
function widget({ html, props }, chosen) {
  // The attribute has single quotes, which spares JSON's many double ones from escaping.
  return filled(html, () =>
    escaped(JSON.stringify({ ...props, ...chosen })).replaceAll("&#34;", '"'),
  );
}

/** @param {string} text */
const demoted = (text) => text.replace(/<(\/?)h([1-5])>/g, (_, end, n) => `<${end}h${+n + 1}>`);

/** A link to a chapter that the lesson lacks leaves only its text. @param {string} text @param {string[]} chapters */
const relinked = (text, chapters) =>
  text.replace(/<a href="#chapter-([\w-]+)">(.*?)<\/a>/gs, (_, name, words) =>
    chapters.includes(name) ? `<a href="#${name}">${words}</a>` : words,
  );

/** @param {string} whole @param {string[]} parts those to keep @param {object} props @param {boolean} isAlone */
function frame(whole, parts, props, isAlone) {
  const { body } = parsed(whole);
  for (const section of body.querySelectorAll(".lesson-part")) {
    if (parts.includes(section.id)) continue;
    body.querySelector(`nav [href="#${section.id}"]`)?.closest("li")?.remove();
    section.remove();
  }
  // A lone chapter that gave the lesson its title need not say it twice.
  if (isAlone) part(body, "h1").remove();
  part(body, "[data-widget=lesson]").dataset.props = JSON.stringify(props);
  return body.innerHTML;
}
