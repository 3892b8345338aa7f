/** Tells from the outside whether a game's file is still the same, and whether it has changed. */

export interface FileState {
  /** It differs once another file has taken the path. */
  identity: string;
  /** It differs after any write. It is `null` while a write could still come in the same tick. */
  version: number | null;
}

/** A file's times move in ticks: of some milliseconds, or on an old file system of whole seconds. */
const FINE_TICK_MS = 100, COARSE_TICK_MS = 3000;

export function fileStateOf(path: string): FileState {
  const { dev, ino, mtime, ctime } = Deno.statSync(path);
  const changedAt = Math.max(mtime?.getTime() ?? Infinity, ctime?.getTime() ?? 0);
  const isSettled = Date.now() - changedAt > (changedAt % 1000 ? FINE_TICK_MS : COARSE_TICK_MS);
  return { identity: `${dev}:${ino}`, version: isSettled ? changedAt : null };
}
