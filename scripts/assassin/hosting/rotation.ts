/** What a game's backups are called, and which of them are kept. */

const KEPT = { copies: 24, hours: 24, days: 30 };
const STAMP = /^\d{4}-\d\d-\d\dT\d{6}Z/;
const [DAY_LENGTH, HOUR_LENGTH] = ["2027-03-05".length, "2027-03-05T18".length];

export const COPY_ENDING = ".db";
/** Of a copy that is not checked yet, with the names under which the store builds that file. */
const LEFTOVER_ENDING = /^\.unchecked(?:\.[\da-f]{8}\.draft)?(?:-journal)?$/;

/** A time in UTC that sorts as text, and that every file system takes in a name. */
export function stampOf(time: number): string {
  return new Date(time).toISOString().replace(/:|\.\d+/g, "");
}

/** Of the files in a folder, the stamps of one game's copies, and the names of its half-made ones. */
export function ownFiles(
  names: readonly string[],
  prefix: string,
): { stamps: string[]; leftovers: string[] } {
  const stamps: string[] = [];
  const leftovers: string[] = [];
  for (const name of names) {
    const stamp = name.startsWith(prefix) && STAMP.exec(name.slice(prefix.length))?.[0];
    if (!stamp) continue;
    const ending = name.slice(prefix.length + stamp.length);
    if (ending === COPY_ENDING) stamps.push(stamp);
    else if (LEFTOVER_ENDING.test(ending)) leftovers.push(name);
  }
  return { stamps, leftovers };
}

/**
 * The copies to delete. The first of each hour and day is kept, however often the server restarts.
 * Only hours and days that have a copy count, so a long stop deletes nothing.
 */
export function outdated(stamps: readonly string[]): string[] {
  const inOrder = stamps.toSorted();
  const firstOfEach = (length: number): string[] =>
    inOrder.filter((stamp, at) => !inOrder[at - 1]?.startsWith(stamp.slice(0, length)));
  const kept = new Set([
    ...inOrder.slice(-KEPT.copies),
    ...firstOfEach(HOUR_LENGTH).slice(-KEPT.hours),
    ...firstOfEach(DAY_LENGTH).slice(-KEPT.days),
  ]);
  return inOrder.filter((stamp) => !kept.has(stamp));
}
