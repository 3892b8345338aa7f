/** The files of a host's folder. An id is only ever that of a file that is there, or one of our own. */
import { existsSync } from "@std/fs";
import { join } from "node:path";
import { pick } from "../../../lib/dice/shuffle.ts";
import { Refusal } from "../../../lib/assassin/game/state/checks.ts";
import { secureRandom } from "../../common/entropy.ts";
import { filesIn } from "../../common/paths.ts";

const GAME_FILE = /^([^.].*)\.db$/;
/** Some file systems ignore case. */
const ID_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789";
const ID_LENGTH = 10;

export function drawId(): string {
  return Array.from({ length: ID_LENGTH }, () => pick(ID_ALPHABET, secureRandom)).join("");
}

export function idsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return filesIn(folder).flatMap((name) => GAME_FILE.exec(name)?.[1] ?? []);
}

export function fileOf(folder: string, id: string): string {
  return join(folder, `${id}.db`);
}

/** The path of the game's site, below the server's address. */
export function prefixOf(id: string): string {
  return `/g/${encodeURIComponent(id)}`;
}

export function archiveOf(folder: string): string {
  return join(folder, "archive");
}

/** What tells that a file has changed; `null` if it is gone. */
export function stateOf(path: string): { stamp: string; bytes: number; madeAt: number } | null {
  try {
    const { ino, size, mtime, birthtime, mode } = Deno.statSync(path);
    return {
      stamp: [ino, size, mtime?.getTime(), mode].join(),
      bytes: size,
      madeAt: birthtime?.getTime() ?? 0,
    };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

/** Moves a game that is closed, with the journal of a crash if it has one. */
export function moveGame(id: string, from: string, to: string): void {
  const [source, target] = [fileOf(from, id), fileOf(to, id)];
  if (existsSync(target)) throw new Refusal("name-taken", "a game of that name is there already");
  Deno.mkdirSync(to, { recursive: true, mode: 0o700 });
  if (existsSync(`${source}-journal`)) Deno.renameSync(`${source}-journal`, `${target}-journal`);
  Deno.renameSync(source, target);
}
