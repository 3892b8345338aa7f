/**
 * Rotating copies of a game that is being served. They are made through the server's own store,
 * since opening and closing the game's file in any other way would drop SQLite's locks.
 */
import { existsSync } from "@std/fs";
import { createHash } from "node:crypto";
import { join, parse } from "node:path";
import type { Game } from "../../../lib/assassin/game/state/game.ts";
import { fault } from "../../../lib/core/problem.ts";
import { printable } from "../../../lib/core/text.ts";
import { fileError, filesIn, userPath } from "../../common/paths.ts";
import { UNCHECKED_ENDING } from "../store/copies.ts";
import { backUpGame, openGame } from "../store/files.ts";
import { BACKUPS } from "../store/ledger.ts";
import type { GameStore } from "../store/store.ts";
import { COPY_ENDING, outdated, ownFiles, stampOf } from "./rotation.ts";

export interface BackupOptions {
  store: GameStore;
  /** The game's file, after which the copies are named. */
  file: string;
  folder: string;
  log(message: string): void;
  /** The newest copy from before this call, which stands in for the first if the game has not moved. */
  latest?: Copy | null;
  /** Runs `work` after a pause, unless the function that it returns is called first. */
  later?(work: () => Promise<void>, pauseMs: number): () => void;
}

export interface Copy {
  path: string;
  revision: number;
}

export interface Backups extends AsyncDisposable {
  readonly latest: Copy | null;
  /** Makes a copy now, if the game has moved. */
  catchUp(): Promise<void>;
}

const PERIOD_MS = 60 * 60_000;
const RETRY_MS = 5 * 60_000;

/** The same in every copy of one game. It is a hash, since the game's id is its first board token. */
export function markOf({ id }: Game): string {
  return createHash("sha256").update(id).digest("hex");
}

/** Makes the folder if need be, and gives its full path. Throws unless copies can be kept there. */
export function prepareBackupFolder(folder: string): string {
  const path = userPath(folder);
  try {
    if (existsSync(path) && !Deno.statSync(path).isDirectory) {
      const reason = "this is a file; name a folder";
      throw fault("unavailable", `cannot keep backups in ${printable(folder)}: ${reason}`);
    }
    Deno.mkdirSync(path, { recursive: true, mode: 0o700 });
    filesIn(path);
    Deno.removeSync(Deno.makeTempFileSync({ dir: path }));
    return Deno.realPathSync(path);
  } catch (error) {
    throw fileError(error, "keep backups in", folder);
  }
}

/**
 * Makes a copy, and then one every hour in which the game has moved. A failure is only logged.
 * Dispose of it before the store: that waits for a copy that is being made.
 */
export async function keepBackups(options: BackupOptions): Promise<Backups> {
  const { store, file, folder, log, later = afterPause } = options;
  // The mark tells games of one name apart.
  const mark = markOf(store.read()).slice(0, 8);
  const prefix = `${parse(Deno.realPathSync(userPath(file))).name}-${mark}-`;
  let latest = options.latest ?? null;
  let running: Promise<void>;
  let cancel: () => void;

  async function attempt(): Promise<void> {
    let pause = PERIOD_MS;
    try {
      if (latest?.revision !== store.read().revision || !existsSync(latest.path)) {
        latest = await addCopy(store, prepareBackupFolder(folder), prefix);
        removeOutdated(latest, prefix);
      }
    } catch (error) {
      pause = RETRY_MS;
      const { message } = fileError(error, "keep backups in", folder) as Error;
      log(`a backup failed, and the game goes on: ${message}`);
    } finally {
      cancel = later(start, pause);
    }
  }

  function start(): Promise<void> {
    // A failure to log the error must not stop the game either.
    running = attempt().catch(() => {});
    return running;
  }

  await start();
  return {
    get latest(): Copy | null {
      return latest;
    },
    async catchUp(): Promise<void> {
      await running;
      cancel();
      await start();
    },
    async [Symbol.asyncDispose](): Promise<void> {
      await running;
      cancel();
    },
  };
}

async function addCopy(store: GameStore, folder: string, prefix: string): Promise<Copy> {
  // `forget` must find the copies, also from the terminal.
  await store.whenFree(() => {
    if (store.readTopic(BACKUPS, folder).get(folder) !== prefix) {
      store.record([[BACKUPS, folder, prefix]]);
    }
  });
  const { stamps, leftovers } = ownFiles(filesIn(folder), prefix);
  for (const name of leftovers) Deno.removeSync(join(folder, name));
  let time = store.now();
  while (stamps.includes(stampOf(time))) time += 1000;
  const stem = join(folder, prefix + stampOf(time));
  const [unchecked, path] = [stem + UNCHECKED_ENDING, stem + COPY_ENDING];

  const { id, revision: least } = store.read();
  await store.whenFree(() => backUpGame(store, unchecked));
  try {
    const revision = replay(unchecked, id, least);
    Deno.renameSync(unchecked, path);
    return { path, revision };
  } catch (error) {
    Deno.removeSync(unchecked);
    throw error;
  }
}

/** Opens a copy as a restore would, and gives its revision. */
function replay(path: string, id: string, leastRevision: number): number {
  using copy = openGame(path);
  const game = copy.read();
  if (game.id === id && game.revision >= leastRevision) return game.revision;
  throw fault("conflict", "the copy does not hold all of this game");
}

function removeOutdated(latest: Copy, prefix: string): void {
  const folder = parse(latest.path).dir;
  for (const stamp of outdated(ownFiles(filesIn(folder), prefix).stamps)) {
    const path = join(folder, prefix + stamp + COPY_ENDING);
    // After the clock was put back, the latest has the oldest name.
    if (path !== latest.path) Deno.removeSync(path);
  }
}

function afterPause(work: () => Promise<void>, pauseMs: number): () => void {
  const timer = setTimeout(work, pauseMs);
  return () => clearTimeout(timer);
}
