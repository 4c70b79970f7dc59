/**
 * Where a widget lives. In a notebook these reach its synced traits; in a page they do nothing.
 * @typedef {object} Host
 * @property {boolean} notebook
 * @property {AbortSignal} signal aborted when the widget is taken off the screen
 * @property {(trait: string) => any} get
 * @property {(trait: string, value: unknown) => void} set
 * @property {(trait: string, listener: (value: any) => void) => void} watch
 */

/** @typedef {(root: HTMLElement, props: any, host: Host) => unknown} Mount */

/** A lesson file names its own scope, which keeps what it stores apart from the book's. */
export const lessonScope = () => document.documentElement.dataset.tttScope;
