/**
 * The page or notebook that shows a widget. In a notebook, `get`, `set` and `watch` reach the
 * traits that are shared with Python. In a page they do nothing.
 * @typedef {object} Host
 * @property {boolean} notebook
 * @property {AbortSignal} signal aborted when the widget is taken off the screen
 * @property {(trait: string) => any} get
 * @property {(trait: string, value: unknown) => void} set
 * @property {(trait: string, listener: (value: any) => void) => void} watch
 */

/** @typedef {(root: HTMLElement, props: any, host: Host) => unknown} Mount */

/**
 * The name under which a lesson, or a widget that was saved as a file, stores work apart from the
 * book's. It is undefined anywhere else.
 */
export const lessonScope = () => document.documentElement.dataset.tttScope;
