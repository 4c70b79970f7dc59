// The list from which removed classes and columns, and replaced marks and lists, can be brought
// back.

import { last } from "../../core/arrays.js";
import { button, element } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { credit } from "../../gradebook/crediting.js";
import { edit } from "../../gradebook/edits.js";
import { PUT_AWAY } from "../classes.js";
import { entry, focusOn, fold, labelOf, paged, redraw, timeText } from "./parts.js";

/** @import { Edit, Learner } from "../../gradebook/class-file.js" */
/** @import { Gradebook } from "../../gradebook/table.js" */
/** @import { Desk } from "./parts.js" */

const [SHOWN, NAMES_SHOWN] = [20, 3];
/** Edits from the first version of the desk have no true date. */
const EARLIEST_DATE = 1e12;

/** @param {Desk} desk */
export function replaced({ classes }) {
  const box = element("div", { class: "desk-replaced" });
  /** @param {() => unknown} action */
  const back = (action) =>
    button("bring-back", say("desk.bring_back"), () => [action(), focusOn(box)]);
  /** @param {number} slot */
  const ofClass = (slot) => {
    const name = classes.nameOf(slot);
    const erase = () => confirm(say("desk.confirm_erase", { name })) && classes.erase(slot);
    return entry(
      say("desk.old_class", { name }),
      back(() => [classes.set(PUT_AWAY, null, { slot }), classes.open(slot)]),
      button("erase-class", say("desk.erase"), erase),
    );
  };
  /** @param {string} text @param {string[]} key @param {unknown} value */
  const ofEdit = (text, key, value) =>
    entry(
      text,
      back(() =>
        classes.change((file, now) => [edit(file, now, [[key, value]]), credit(file, now)]),
      ),
    );

  classes.watch(() => {
    const { book, slots } = classes;
    const lines = [
      ...[...classes.store.files.keys()]
        .filter((one) => !slots.includes(one))
        .map((slot) => () => ofClass(slot)),
      ...book.removed.map(
        ({ id, title }) =>
          () =>
            ofEdit(say("desk.old_column", { title }), ["removed", id], null),
      ),
      ...earlier(book).map((one) => () => ofEdit(described(one, book), one.key, one.value)),
    ];
    const content = () => {
      const list = element("ul", { class: "desk-settled" });
      return [list, paged(list, lines, (draw) => draw(), SHOWN)];
    };
    redraw(box, lines.length ? [fold(say("desk.replaced", { n: lines.length }), content)] : []);
  });
  return box;
}

/**
 * The typed marks and the lists that no longer hold, each once and the latest first.
 * @param {Gradebook} book
 */
function earlier({ said, columns, byId }) {
  const isShown = (/** @type {string[]} */ [kind, column, learner]) =>
    kind === "list" ||
    (kind === "mark" &&
      byId.has(said.currentId(learner)) &&
      columns.some(({ id }) => id === column));
  const gist = (/** @type {Edit | undefined} */ one) => String(one?.value?.rows ?? one?.value);
  return [...said.histories.values()]
    .filter((history) => history.length > 1 && isShown(history[0].key))
    .flatMap((history) => {
      const others = new Map(history.map((one) => [gist(one), one]));
      others.delete(gist(last(history)));
      return [...others.values()].filter(({ value }) => value !== null);
    })
    .sort((a, b) => b.at - a.at);
}

/** @param {Edit} old @param {Gradebook} book */
function described({ at, key: [, id, who], value }, book) {
  const when = at < EARLIEST_DATE ? "" : ` (${timeText(at / 1000)})`;
  const [column, learner] = [
    book.columns.find((one) => one.id === id),
    book.byId.get(book.said.currentId(who)),
  ];
  if (!column || !learner) {
    /** @param {Learner[]} some @param {Learner[]} rest @param {string} sign */
    const only = (some, rest, sign) =>
      some.flatMap(({ name }) => (rest.some((one) => one.name === name) ? [] : `${sign} ${name}`));
    const then = value.learners;
    const others = [...only(then, book.learners, "+"), ...only(book.learners, then, "−")];
    const list = say("desk.old_list", { learners: say("report.learners", { n: then.length }) });
    return [list + when, ...others.slice(0, NAMES_SHOWN)].join(" ");
  }
  return (
    say("desk.old_mark", { name: labelOf(book, learner), title: column.title, points: value }) +
    when
  );
}
