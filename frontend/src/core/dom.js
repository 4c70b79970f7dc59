// Making elements. Text always goes in as text, never as markup.

import { guardGestures } from "./gestures.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * Like `element`, but for an element of an SVG picture.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...string} children
 */
export const svgElement = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {Element} T
 * @param {T} made
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} action its `data-action` @param {string} label @param {() => void} onPress */
export function button(action, label, onPress) {
  guardGestures();
  const made = element("button", { type: "button", "data-action": action }, label);
  made.addEventListener("click", () => isEnabled(made) && onPress());
  return made;
}

/**
 * Enable or disable a control. This sets `aria-disabled`, because a control with `disabled` would
 * lose the keyboard's focus.
 * @param {Element} control
 * @param {boolean} on
 */
export function enable(control, on) {
  control.setAttribute("aria-disabled", String(!on));
}

/** @param {Element} control */
const isEnabled = (control) => control.getAttribute("aria-disabled") !== "true";

/** A row of controls. @param {...(Node | string)} controls */
export const controlRow = (...controls) => element("div", { class: "ttt-controls" }, ...controls);

/**
 * Find an element that is sure to be there, such as one that Python drew.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function part(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/**
 * Set an attribute. `true` sets it with no value, and `false`, `undefined` or "" removes it.
 * @param {Element} target
 * @param {string} name
 * @param {string | boolean | undefined} value
 */
export function setAttribute(target, name, value) {
  const text = value === true ? "" : value || null;
  if (target.getAttribute(name) === text) return;
  if (text === null) target.removeAttribute(name);
  else target.setAttribute(name, text);
}

/**
 * Set an element's text only if it differs. A screen reader would repeat text that is set again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** The element for markup that Python drew. @param {string} markup */
export function fromMarkup(markup) {
  const template = element("template");
  template.innerHTML = markup;
  return /** @type {Element} */ (document.adoptNode(template.content).firstElementChild);
}

/**
 * The name of a cell, a block or a player, in group 1. The first alternative swallows an "A" or "I"
 * that opens a sentence, since that is an English word and not a block.
 */
const NAMES = /(?:^|[.!?:] )[AI] (?=[a-z])|\b([A-I][1-9]?|[XO])\b/g;

/**
 * Split text into nodes, marking names such as E3, C and X so that a browser's translator leaves
 * them alone.
 * @param {string} text
 */
export function withNames(text) {
  /** @type {(Node | string)[]} */
  const parts = [];
  let from = 0;
  for (const { 1: name, index } of text.matchAll(NAMES)) {
    if (!name) continue;
    parts.push(text.slice(from, index), element("span", { translate: "no" }, name));
    from = index + name.length;
  }
  return [...parts, text.slice(from)].filter(Boolean);
}

/** What has the focus, even if it is in a shadow root, where marimo puts a widget. */
export function focusedElement() {
  let found = document.activeElement;
  while (found?.shadowRoot?.activeElement) found = found.shadowRoot.activeElement;
  return found;
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
