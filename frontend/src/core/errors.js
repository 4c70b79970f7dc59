/** A fault in what the teacher gave or asked for. Its message is for them to read. */
export class InputError extends Error {}

/**
 * The action's result, or undefined if it throws.
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
