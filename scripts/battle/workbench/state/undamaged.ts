/** Reads each of `stored`. One that is damaged is skipped, and the others still open. */
export function readUndamaged<T>(stored: unknown, read: (item: T) => T, skip: () => void): T[] {
  return (stored as T[]).flatMap((item) => {
    try {
      return [read(item)];
    } catch {
      skip();
      return [];
    }
  });
}
