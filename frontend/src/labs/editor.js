// A box for Python code, which is CodeMirror.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { button, controlRow, element } from "../core/dom.js";
import { repeating } from "../core/gestures.js";
import { say } from "../core/messages.js";
import { indentAfter, indentWhileTyping } from "./indenting.js";

/** A lab's boxes together then stay within what `ttt grade --run` takes for a notebook. */
export const MAX_CODE_LENGTH = 15_000;

/**
 * @typedef {object} EditorOptions
 * @property {string} label
 * @property {string} submits the name of the button that Shift+Enter presses
 * @property {() => void} onSubmit
 * @property {() => void} onEdit
 * @property {() => void} onTooLong
 */

let editors = 0;

export class Editor {
  #view = new EditorView();
  /** Whether the learner is at work here, as opposed to passing through with Tab. */
  #isWorking = false;
  #extensions;
  element = this.#view.dom;
  /** The keys to know or, for a finger, buttons in their place. It shows from the first focus. */
  help;

  /** @param {EditorOptions} options */
  constructor({ label, submits, onSubmit, onEdit, onTooLong }) {
    const id = `ttt-keys-${++editors}`;
    const keys = say("lab_page.keys", { button: submits });
    this.help = element(
      "div",
      { class: "ttt-editor-help", hidden: "" },
      element("p", { id, class: "ttt-quiet" }, keys),
      controlRow(
        this.#tool("outdent", "⇤", say("lab_page.outdent"), indentLess),
        this.#tool("indent", "⇥", say("lab_page.indent"), indentMore),
        this.#tool("undo-typing", "↶", say("lab_page.undo"), undo),
      ),
    );
    const submit = () => {
      onSubmit();
      return true;
    };
    this.#extensions = [
      pythonLanguage,
      indentService.of(({ state, simulatedBreak }, at) => {
        const lines = state.doc.sliceString(0, at).split("\n");
        const before = lines.pop() ?? "";
        if (simulatedBreak === at) return indentAfter(before);
        return indentWhileTyping(state.doc.lineAt(at).text, lines);
      }),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-describedby": id,
        tabindex: "0",
      }),
      EditorState.phrases.of({ "Selection deleted": say("lab_page.selection_deleted") }),
      keymap.of([
        { key: "Shift-Enter", run: submit },
        { key: "Mod-Enter", run: submit },
        { key: "Tab", run: this.#tab(indentMore), shift: this.#tab(indentLess) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.changeFilter.of(({ newDoc, startState }) => {
        const fits = newDoc.length <= Math.max(MAX_CODE_LENGTH, startState.doc.length);
        if (!fits) onTooLong();
        return fits;
      }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (!docChanged) return;
        this.#isWorking = true;
        onEdit();
      }),
    ];
    this.#followFocus();
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** This also forgets what could be undone, which may be another learner's code. */
  set text(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  focus() {
    this.#view.focus();
  }

  #followFocus() {
    const { contentDOM } = this.#view;
    /** @param {boolean} isWorking */
    const note = (isWorking) => {
      this.#isWorking = isWorking;
    };
    contentDOM.addEventListener("focus", () => this.help.removeAttribute("hidden"));
    contentDOM.addEventListener("blur", () => note(false));
    contentDOM.addEventListener("pointerup", () => note(true));
    contentDOM.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" || key.startsWith("Arrow")) note(key !== "Escape");
    });
  }

  /**
   * Tab indents at the start of a line or on several lines. Otherwise it moves on, as it does
   * everywhere else in the page.
   * @param {typeof indentMore} command
   */
  #tab(command) {
    return () => {
      const { selection, doc } = this.#view.state;
      const [{ from, to }, line] = [selection.main, doc.lineAt(selection.main.from)];
      const isAtStart = !doc.sliceString(line.from, from).trim();
      return this.#isWorking && (isAtStart || to > line.to) && command(this.#view);
    };
  }

  /**
   * @param {string} action @param {string} sign @param {string} label
   * @param {typeof indentMore} command
   */
  #tool(action, sign, label, command) {
    const made = repeating(button(action, sign, () => command(this.#view)));
    made.setAttribute("aria-label", label);
    made.title = label;
    // The box keeps the focus, so that the keyboard on the screen stays open.
    made.addEventListener("mousedown", (event) => event.preventDefault());
    return made;
  }
}
