/** The copies of a game in the folders where a server has kept its backups. */
import { existsSync } from "@std/fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Erasure } from "../../../lib/assassin/game/erasure/erase.ts";
import { printable } from "../../../lib/core/text.ts";
import { fileError, filesIn } from "../../common/paths.ts";
import { eraseIn } from "./erase.ts";
import { explain, StoreError } from "./faults.ts";
import { BACKUPS, readLedger } from "./ledger.ts";

/** A copy has this ending until it has been replayed. */
export const UNCHECKED_ENDING = ".unchecked";

const WAIT_MS = 1000;

/**
 * The paths of the copies, renamed ones too, of the game in `database` at `own`. Half-made ones are
 * deleted, since they cannot be read.
 */
export function copiesOf(database: DatabaseSync, own: string | undefined): string[] {
  const first = firstEventOf(database);
  return [...readLedger<string>(database, BACKUPS)].flatMap(([folder, prefix]) => {
    if (!existsSync(folder)) return [];
    try {
      const names = filesIn(folder);
      const halfMade = names.filter((name) =>
        name.startsWith(prefix) && name.includes(UNCHECKED_ENDING)
      );
      for (const name of halfMade) Deno.removeSync(join(folder, name));
      return names
        .filter((name) => !halfMade.includes(name) && !name.endsWith("-journal"))
        .filter((name) => name.startsWith(prefix) || firstEventAt(join(folder, name)) === first)
        .map((name) => join(folder, name))
        .filter((path) => own === undefined || path !== Deno.realPathSync(own));
    } catch (error) {
      throw fileError(error, "look for backups in", folder);
    }
  });
}

/** Rewrites one copy, all or nothing. */
export function eraseCopy(path: string, erasure: Erasure): void {
  const label = printable(path);
  try {
    using copy = new DatabaseSync(path);
    copy.exec(`PRAGMA busy_timeout = ${WAIT_MS}; BEGIN IMMEDIATE`);
    eraseIn(copy, label, erasure);
    copy.exec("COMMIT");
  } catch (error) {
    if (!(explain(error, label) instanceof StoreError)) throw error;
    throw new StoreError(`the backup ${label} cannot be rewritten; delete it, and try again`, "");
  }
}

/** It has the game's first tokens, and so is in no other game. */
function firstEventOf(database: DatabaseSync): unknown {
  return database.prepare("SELECT event FROM events WHERE seq = 1").get()?.event;
}

function firstEventAt(path: string): unknown {
  try {
    // A copy that a crash left half rewritten can be read only once its journal is rolled back.
    using database = new DatabaseSync(path, { readOnly: !existsSync(`${path}-journal`) });
    return firstEventOf(database);
  } catch {
    // It is no game.
    return undefined;
  }
}
