// A board that names whichever cell is pointed at, tapped or reached by the arrow keys.

import { part, withNames } from "../core/dom.js";
import { say } from "../core/messages.js";
import { paint } from "../picture/paint.js";
import { Picker } from "../picture/picker.js";

/** @param {string} name such as "E3" */
function descriptions([block, cell]) {
  return [say("learn.block_is", { block }), say("learn.cell_is", { cell })];
}

/** @param {HTMLElement} root @param {{start: string}} props */
export function mountNames(root, { start }) {
  const svg = part(root, ".ttt-figure > svg");
  const lines = part(root, ".ttt-name").children;

  /** When pointing stops, `name` is empty and the last name stays on show. @param {string} name */
  const show = (name) => {
    if (!name) return;
    paint(svg, { open: [name[0]], tones: { [name]: "focus" } });
    for (const [at, text] of [name, ...descriptions(name)].entries())
      lines[at].replaceChildren(...withNames(text));
  };
  /** @param {string} name */
  const onPick = (name) => {
    root.dataset.moved = "";
    show(name);
  };
  const picker = new Picker(svg, { kind: "cell", onPoint: show, onPick });
  picker.label((name) => [`${name}.`, ...descriptions(name)].join(" "));
  picker.moveTo(start);
}
