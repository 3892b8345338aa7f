/** Game files are never overwritten, never seen half made, and readable by their owner alone. */
import { existsSync } from "@std/fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fault } from "../../../lib/core/problem.ts";
import { printable } from "../../../lib/core/text.ts";
import { fileError, inputFileError, readStart, userPath } from "../../common/paths.ts";
import { explain, StoreError } from "./faults.ts";
import { checkHeader, HEADER_BYTES } from "./format.ts";
import { GameStore, type OpenOptions } from "./store.ts";

export const DEFAULT_GAME = "assassin.db";

/**
 * Opens a game that exists. It creates nothing, and changes nothing that is not a game. If another
 * thread has it `isOpen` already, its header is not read, since closing a file drops the process's locks.
 */
export function openGame(
  file: string,
  options: OpenOptions & { isOpen?: boolean } = {},
): GameStore {
  const path = userPath(file);
  const label = printable(file);
  let isReadOnly: boolean;
  try {
    if (!existsSync(path)) {
      throw fault(
        "unavailable",
        'there is no such game; start one with "new", or name it with --game',
      );
    }
    if (!options.isOpen) checkHeader(readStart(path, HEADER_BYTES));
    // The mode is checked as well, since the superuser could write regardless.
    isReadOnly = ((Deno.statSync(path).mode ?? 0o200) & 0o222) === 0;
  } catch (error) {
    throw inputFileError(error, "open", file);
  }
  const database = connect(path, label, isReadOnly);
  const store = new GameStore(database, { ...options, label, path, isReadOnly });
  try {
    if (store.read().revision > 0) return store;
    throw new StoreError("the game is damaged: its log is empty; restore a backup", label);
  } catch (error) {
    store[Symbol.dispose]();
    throw error;
  }
}

/** Creates a game, which appears only once `setUp` has run on it without a fault. */
export function createGame<T>(
  file: string,
  setUp: (store: GameStore) => T | Promise<T>,
  advice = "name another game with --game",
): Promise<T> {
  return createWhole(file, advice, async (draft) => {
    const label = printable(file);
    using store = GameStore.begin(connect(draft, label, false), { label });
    return await setUp(store);
  });
}

export function backUpGame(store: GameStore, file: string): Promise<void> {
  return createWhole(file, "use another name", (draft) => store.copyTo(draft));
}

function connect(path: string, label: string, readOnly: boolean): DatabaseSync {
  try {
    return new DatabaseSync(path, { readOnly });
  } catch (error) {
    throw explain(error, label);
  }
}

async function createWhole<T>(
  file: string,
  advice: string,
  fill: (draft: string) => Promise<T>,
): Promise<T> {
  const path = userPath(file);
  const draft = `${path}.${crypto.randomUUID().slice(0, 8)}.draft`;
  try {
    if (existsSync(path)) throw new Deno.errors.AlreadyExists();
    if (existsSync(`${path}-journal`)) {
      // SQLite would play it back into the new file.
      throw fault(
        "conflict",
        `${printable(file)}-journal is left from an earlier game; move it away`,
      );
    }
    claim(draft);
    try {
      const result = await fill(draft);
      publish(draft, path);
      return result;
    } finally {
      for (const leftover of [draft, `${draft}-journal`]) {
        if (existsSync(leftover)) Deno.removeSync(leftover);
      }
    }
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw fileError(error, "create", file);
    throw fault(
      "conflict",
      `${printable(file)} already exists and is never overwritten; ${advice}`,
    );
  }
}

/** SQLite would create the file readable by everyone. */
function claim(path: string): void {
  Deno.openSync(path, { createNew: true, write: true, mode: 0o600 }).close();
}

function publish(draft: string, path: string): void {
  try {
    // Unlike a rename, a link fails when the name is taken.
    Deno.linkSync(draft, path);
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) throw error;
    // Memory sticks and some network drives have no links.
    claim(path);
    Deno.renameSync(draft, path);
  }
  if (Deno.build.os === "windows") return;
  using folder = Deno.openSync(dirname(path));
  folder.syncSync();
}
