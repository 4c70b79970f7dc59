// The ways to give the chosen assignment to a class. Each of them, except printing the key and
// downloading a lab's notebook, also adds the assignment to the term.

import { strToU8, zipSync } from "fflate";
import { copySelected } from "../../core/clipboard.js";
import { button, controlRow, element } from "../../core/dom.js";
import { download } from "../../core/download.js";
import { attempt, InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";
import { columnFor } from "../../gradebook/columns.js";
import { makeAssignment } from "../assignment.js";
import { fileName } from "../file-names.js";
import { addAssignment } from "../hand-ins.js";
import { lessonHtml } from "../lesson.js";
import { linkQuery } from "../link.js";
import { sheetHtml } from "../sheets.js";
import { escaped, filled } from "../slots.js";
import { field, primaryButton, quiet, Status } from "./parts.js";
import { showQr } from "./qr.js";

/** @import { Assignment } from "../assignment.js" */
/** @import { Choice, Lab } from "../catalogue.js" */
/** @import { Desk } from "./parts.js" */
/**
 * A way to give an assignment. It returns the sentence that tells the teacher what was done.
 * @typedef {(choice: Choice, assignment: Assignment) => Promise<string> | string} Way
 */

const LINK_PAGE = "lessons/open.html";
const OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {Desk} desk @param {() => Choice} chosen */
export function giving(desk, chosen) {
  const { catalogue, classes } = desk;
  const status = new Status();
  const address = element("input", { name: "link", readonly: "" });
  const addressField = field(say("desk.link"), address);

  /** @param {Way} way */
  const give = (way, { isSetting = true } = {}) =>
    status.after(async () => {
      const choice = chosen();
      if (!choice.exercises.length && !catalogue.labOf(choice))
        throw new InputError(say("desk.choose_first"));
      if (catalogue.isTooLong(choice)) throw new InputError(say("desk.too_many"));
      const made = await makeAssignment(catalogue, choice);
      // If an earlier release set this work for the class, it keeps the id that it had then.
      const column = columnFor(classes.book.file, made.id);
      const isOlder = column?.kind === "codes" && column.id !== made.id && column.assignment;
      const news = await way(
        choice,
        isOlder ? { ...made, id: column.id, text: column.assignment } : made,
      );
      if (!isSetting) return news;
      addAssignment(made, desk, choice.title !== catalogue.title("", choice.chapters));
      return `${news} ${say("desk.in_the_term")}`;
    });

  /** @type {Way} */
  const saveLesson = async (choice, { id }) => {
    const html = await lessonHtml(catalogue, choice, { id });
    download(fileName(choice.title, ".html"), html, "text/html");
    return say("desk.lesson_saved");
  };
  /** @type {Way} */
  const saveAssignment = ({ title }, { text }) => {
    download(fileName(title, "-assignment.json"), text, "application/json");
    return say("desk.assignment_saved");
  };
  /** @type {Way} */
  const savePackage = async (choice, { id }) => {
    const { manifest } = await catalogue.lessonFrames();
    const named = filled(manifest, { id, title: escaped(choice.title) });
    const lesson = await lessonHtml(catalogue, choice, { id, scorm: true });
    const zip = zipSync({ "imsmanifest.xml": strToU8(named), "lesson.html": strToU8(lesson) });
    download(fileName(choice.title, "-scorm.zip"), new Uint8Array(zip), "application/zip");
    return say("desk.package_saved");
  };
  /** @param {Choice} choice @param {string} id */
  const link = (choice, id) => {
    address.value = new URL(LINK_PAGE + linkQuery(catalogue, choice, id), location.href).href;
    addressField.hidden = false;
    return address.value;
  };
  /** @type {Way} */
  const copyLink = async (choice, { id }) => {
    link(choice, id);
    address.select();
    return say((await copySelected(address.value)) ? "desk.link_copied" : "desk.copy_by_hand");
  };
  /** @type {Way} */
  const project = (choice, { id }) => {
    showQr(choice.title, link(choice, id), status.element.closest(".ttt"));
    return "";
  };
  /** @param {"worksheet" | "key"} kind */
  const print = async (kind) => {
    if (!chosen().exercises.length) return status.show(say("desk.choose_first"), "bad");
    // A browser lets a tab open only during the click itself.
    let tab = attempt(() => window.open());
    const way = async (/** @type {Choice} */ choice) => {
      const html = await sheetHtml(catalogue, choice, kind);
      if (tab) printIn(tab, html);
      else download(fileName(choice.title, `-${kind}.html`), html, "text/html");
      const news = say(tab ? "desk.sheet_opened" : "desk.sheet_saved");
      tab = null;
      return news;
    };
    await give(way, { isSetting: kind === "worksheet" });
    tab?.close();
  };

  const save = primaryButton("save-lesson", say("desk.save_lesson"), () => give(saveLesson));
  const copy = button("copy-link", say("desk.copy_link"), () => give(copyLink));
  const qr = button("show-qr", say("desk.show_qr"), () => give(project));
  const paper = controlRow(
    button("print-worksheet", say("desk.print_worksheet"), () => print("worksheet")),
    button("print-key", say("desk.print_key"), () => print("key")),
  );
  const scorm = button("save-scorm", say("desk.save_package"), () => give(savePackage));
  const file = button("save-assignment", say("desk.save_assignment"), () => give(saveAssignment));
  const isHosted = location.protocol.startsWith("http");
  const isOwn = isHosted && OWN_COMPUTER.test(location.hostname);
  // A copy of the site on disk was unpacked from this zip, so it has no zip to offer.
  const zip = isHosted ? fileLink(catalogue.index.zip, say("desk.zip")) : "";
  const [main, others] = [controlRow(), element("div", { class: "desk-ways", id: "other-ways" })];
  const onward = (/** @type {string} */ text) => element("a", { href: `#${others.id}` }, text);

  const offerLesson = () => {
    main.replaceChildren(onward(say("desk.other_ways")), save);
    others.replaceChildren(
      ...headed(
        say("desk.by_link"),
        ...(isHosted ? [controlRow(copy, qr), addressField] : [quiet(say("desk.needs_hosting"))]),
        isOwn ? quiet(say("desk.own_computer")) : "",
      ),
      ...headed(say("desk.on_paper"), paper),
      ...headed(say("desk.other_files"), controlRow(scorm, file, zip)),
    );
  };
  let hasPython = Boolean(catalogue.index.pythonFile);
  /** A site that was unpacked from the book's zip was built with Python, and yet has none. */
  const lookForPython = async () => {
    const answer = await fetch(catalogue.index.pythonFile, { method: "HEAD" }).catch(() => {});
    if (answer?.status !== 404) return;
    hasPython = false;
    reset();
  };
  /** A lab runs only on a website that has Python, so it has no lesson file or paper. @param {Lab} lab */
  const offerLab = ({ name }) => {
    const notebook = fileLink(`lessons/${name}.ipynb`, say("desk.save_notebook"));
    const canLink = isHosted && hasPython;
    if (canLink) lookForPython();
    main.replaceChildren(...(canLink ? [onward(say("desk.lab_ways")), copy] : [notebook]));
    others.replaceChildren(
      ...(canLink ? headed(say("desk.by_link"), controlRow(qr), addressField) : []),
      ...headed(
        say("desk.as_notebook"),
        quiet(say("desk.lab_files")),
        canLink ? controlRow(notebook) : "",
      ),
      ...headed(say("desk.other_files"), controlRow(file, zip)),
    );
    if (!canLink) status.show(say(isHosted ? "desk.lab_no_python" : "desk.lab_needs_hosting"));
    else if (isOwn) status.show(say("desk.lab_own_computer"));
  };
  /** Offer the ways that fit the choice, and clear the link and the status of the previous one. */
  function reset() {
    const lab = catalogue.labOf(chosen());
    addressField.hidden = true;
    status.show("");
    copy.className = lab ? save.className : "";
    if (lab) offerLab(lab);
    else offerLesson();
  }
  return { main, status: status.element, others, reset };
}

/** @param {string} heading @param {(Node | string)[]} content */
const headed = (heading, ...content) => [
  element("h3", {}, heading),
  element("div", {}, ...content),
];

/** @param {string} href @param {string} text */
const fileLink = (href, text) => element("a", { href, download: "" }, text);

/** @param {Window} tab @param {string} html */
function printIn(tab, html) {
  tab.document.write(html);
  tab.document.close();
  tab.setTimeout(() => tab.print());
}
