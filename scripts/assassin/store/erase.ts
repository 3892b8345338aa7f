/** Takes people out of the very bytes of a game's file. */
import type { DatabaseSync } from "node:sqlite";
import { erase, type Erased, type Erasure } from "../../../lib/assassin/game/erasure/erase.ts";
import type { GameEvent } from "../../../lib/assassin/game/moves/move.ts";
import { DAMAGED, StoreError } from "./faults.ts";
import { appender, isIntact, LOG_TABLE, type Row } from "./format.ts";
import { type Entry, LINKS_MAILED, MAIL_OPT_OUTS, wholeLedger, writeLedger } from "./ledger.ts";

/** The keys under which a message that waits has its words. */
const WORDED = ["lines", "text"];

/** A damaged row is refused, since writing it again would give it a good checksum. */
export function readLog(
  database: DatabaseSync,
  label: string,
): { times: string[]; log: GameEvent[] } {
  const rows = database.prepare("SELECT * FROM events ORDER BY seq").all() as unknown as Row[];
  if (!rows.every((row, at) => isIntact(row, at + 1))) throw new StoreError(DAMAGED, label);
  return { times: rows.map(({ at }) => at), log: rows.map(({ event }) => JSON.parse(event)) };
}

/** Call it within a transaction, so that a crash leaves the file as it was. */
export function eraseIn(database: DatabaseSync, label: string, erasure: Erasure): void {
  const { times, log } = readLog(database, label);
  const erased = erase(log, erasure);
  const ledger = wholeLedger(database).flatMap((entry) => withoutThem(entry, erased));

  // Pages that were freed earlier still hold old mail, so they are filled before they are zeroed too.
  // VACUUM would do the same, but not within a transaction.
  database.exec(`
    PRAGMA secure_delete = ON;
    DROP TABLE events;
    DROP TABLE IF EXISTS ledger;
  `);
  const [pages, size] = ["freelist_count", "page_size"]
    .map((name) => database.prepare(`PRAGMA ${name}`).get()![name] as number);
  database.exec(`
    CREATE TABLE filler AS SELECT zeroblob(${pages! * size!});
    DROP TABLE filler;
    ${LOG_TABLE}
  `);
  const append = appender(database);
  erased.log.forEach((event, at) => append(at + 1, times[at]!, event));
  writeLedger(database, ledger);
}

/** Drops their addresses and the mail for them, and takes their names out of everyone else's. */
function withoutThem([topic, key, value]: Entry, { players, scrub }: Erased): Entry[] {
  if (topic === MAIL_OPT_OUTS || topic === LINKS_MAILED) {
    return players.has(parseInt(key)) ? [] : [[topic, key, value]];
  }
  const { item } = value as { item?: { player?: number; address?: string } };
  if (!item) return [[topic, key, value]];
  if (players.has(item.player!) || item.address) return [];
  const words = Object.entries(item as Record<string, string | string[]>)
    .filter(([part]) => WORDED.includes(part))
    .map(([part, text]) => [part, Array.isArray(text) ? text.map((it) => scrub(it)) : scrub(text)]);
  return [[topic, key, { ...value as object, item: { ...item, ...Object.fromEntries(words) } }]];
}
