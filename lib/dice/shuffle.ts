import type { Uniform } from "./chance.ts";

/**
 * A copy of `items` in which every order is equally likely (Fisher–Yates).
 *
 * @param items What to shuffle; it is left as it is.
 * @param random The source of the draws.
 * @returns A new array.
 */
export function shuffle<T>(items: Iterable<T>, random: Uniform): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) swap(result, last, random.below(last + 1));
  return result;
}

export function swap<T>(items: T[], a: number, b: number): void {
  const held = items[a]!;
  items[a] = items[b]!;
  items[b] = held;
}

/** One of `items`, which must not be empty. */
export function pick<T>(items: ArrayLike<T>, random: Uniform): T {
  return items[random.below(items.length)]!;
}
