// Small helpers for arrays.

/**
 * @template T, K
 * @param {Iterable<T>} items
 * @param {(item: T) => Iterable<K>} keysOf
 * @returns {Map<K, T[]>}
 */
export function grouped(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
  }
  return groups;
}

/** @template T @param {T[]} items @param {(item: T) => unknown} holds */
export const count = (items, holds) => items.filter(holds).length;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Compares by character code, for `sort`, so that the order is the same in every language.
 * @param {string} a
 * @param {string} b
 */
export const compare = (a, b) => Number(a > b) - Number(a < b);

/** @template T @param {T[]} items @returns {T | undefined} */
export const last = (items) => items[items.length - 1];
