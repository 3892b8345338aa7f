/** One item for each key. Of several, the last is kept, in the place of the first. */
export function distinctBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** One of each set of items that are equal as JSON. */
export function distinctValues<T>(items: readonly T[]): T[] {
  return distinctBy(items, (item) => JSON.stringify(item));
}
