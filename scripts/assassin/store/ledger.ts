/**
 * Bookkeeping beside the log, such as who has opened their link. It is no part of the game: it
 * raises no format, a release that does not know it passes it over, and losing it loses no move.
 */
import type { DatabaseSync } from "node:sqlite";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS ledger (
    topic TEXT NOT NULL,
    key   TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (topic, key)
  ) STRICT, WITHOUT ROWID
`;

/** The topic whose keys are the tokens of the links that have been opened. */
export const OPENED = "opened";

/** The topic whose keys are the mailboxes that have turned news off. */
export const MAIL_OPT_OUTS = "no mail";

/** The topic that holds which options of the start form are ticked by default. */
export const LOBBY = "lobby";

/** The topic that has, by player, which link was mailed to which address. */
export const LINKS_MAILED = "links mailed";

/** The topic that has, for each folder of backups, how the names of this game's copies begin. */
export const BACKUPS = "backups";

/** It includes the address, so that an opt-out from a mistyped one ends with the typo. */
export function mailboxOf({ id, email }: { id: number; email: string | null }): string {
  return `${id} ${email}`;
}

/** A value of `undefined` takes the entry out. */
export type Entry = readonly [topic: string, key: string, value: unknown];

/** The entries of a topic, or at most the one whose key is `only`. */
export function readLedger<Value>(
  database: DatabaseSync,
  topic: string,
  only?: string,
): Map<string, Value> {
  if (!hasLedger(database)) return new Map();
  const select = "SELECT key, value FROM ledger WHERE topic = ?";
  const rows = only === undefined
    ? database.prepare(select).all(topic)
    : database.prepare(`${select} AND key = ?`).all(topic, only);
  return new Map(rows.map(({ key, value }) => [key as string, JSON.parse(value as string)]));
}

export function wholeLedger(database: DatabaseSync): Entry[] {
  const rows = hasLedger(database) ? database.prepare("SELECT * FROM ledger").all() : [];
  return rows.map((
    { topic, key, value },
  ) => [topic as string, key as string, JSON.parse(value as string)]);
}

function hasLedger(database: DatabaseSync): boolean {
  return database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'ledger'").get() !== undefined;
}

/** Call it within a transaction. */
export function writeLedger(database: DatabaseSync, entries: Iterable<Entry>): void {
  database.exec(SCHEMA);
  const put = database.prepare("INSERT OR REPLACE INTO ledger VALUES (?, ?, ?)");
  const take = database.prepare("DELETE FROM ledger WHERE topic = ? AND key = ?");
  for (const [topic, key, value] of entries) {
    if (value === undefined) take.run(topic, key);
    else put.run(topic, key, JSON.stringify(value));
  }
}
