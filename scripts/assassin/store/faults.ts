/** What can go wrong with a game's file, each as one line. */
import type { DatabaseSync } from "node:sqlite";
import { InputError } from "../../../lib/core/problem.ts";

/** The game's file cannot be used, whatever the move. */
export class StoreError extends InputError {
  constructor(message: string, label: string) {
    super([{ code: "unavailable", message }], label);
  }
}

/** Another program holds the file. Nothing was changed, and a later try may succeed. */
export class LockError extends StoreError {
  constructor(label: string) {
    super("another program is holding the game; close it and try again", label);
  }
}

/** What is wrong, without the file's name. */
export function reasonOf(error: unknown): string {
  return error instanceof InputError ? error.problems[0]!.message : String(error);
}

const PATIENCE_MS = 5_000;
const LONGEST_PAUSE_MS = 50;

/** Runs `work`, and again after a pause for as long as it fails for a lock and patience lasts. */
export async function whenFree<T>(
  work: () => T | Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (let pause = 1;; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof LockError) || performance.now() >= deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** Runs `work` with the thread held up for `ms` at most by each lock that it meets. */
export function withBusyTimeout<T>(database: DatabaseSync, ms: number, work: () => T): T {
  const { timeout } = database.prepare("PRAGMA busy_timeout").get()!;
  database.exec(`PRAGMA busy_timeout = ${ms}`);
  try {
    return work();
  } finally {
    database.exec(`PRAGMA busy_timeout = ${timeout}`);
  }
}

export const DAMAGED = "the game is damaged, and was left as it is; restore a backup";
export const READ_ONLY = "the game is read-only; make the file and its folder writable";
export const REPLACED =
  "the file was deleted, moved or replaced while in use; a server of one game must be started again";
export const CANNOT_OPEN =
  "the game cannot be opened; check the permissions of the file and its folder";

const SQLITE_READONLY_DBMOVED = 1032;
const LOCKED = /^database (?:table )?is locked/;
/** By SQLite's own words, since Deno gives a result code only with a statement's errors. */
const REASONS: readonly (readonly [RegExp, string])[] = [
  [/^attempt to write a readonly database/, READ_ONLY],
  [/^(?:unable to open database file|access permission denied)/, CANNOT_OPEN],
  [/^disk I\/O error/, "the disk failed; nothing was saved"],
  [/^database or disk is full/, "the disk is full; nothing was saved"],
  [/^out of memory/, "there is not enough memory; nothing was saved"],
];

/** A failure of SQLite as a {@linkcode StoreError}. Any other error comes back unchanged. */
export function explain(error: unknown, label: string): unknown {
  if (!(error instanceof Error)) return error;
  const { code, errcode, message } = error as Error & { code?: string; errcode?: number };
  if (code !== "ERR_SQLITE_ERROR") return error;
  if (LOCKED.test(message)) return new LockError(label);
  if (errcode === SQLITE_READONLY_DBMOVED) return new StoreError(REPLACED, label);
  const [, reason = DAMAGED] = REASONS.find(([words]) => words.test(message)) ?? [];
  return new StoreError(reason, label);
}
