/** The saved-game file: an append-only log in SQLite. */
import type { DatabaseSync } from "node:sqlite";
import type { GameEvent } from "../../../lib/assassin/game/moves/move.ts";
import { NEWEST_FORMAT } from "../../../lib/assassin/game/moves/play.ts";
import { fault } from "../../../lib/core/problem.ts";

/** A new game starts here, so that every release opens it until it holds a newer event. */
const FIRST_FORMAT = 1;
/** "LSas", in the header's application id. */
const APPLICATION_ID = 0x4c536173;
const SQLITE_MAGIC = "SQLite format 3\0";
export const HEADER_BYTES = 100;

export interface Row {
  seq: number;
  at: string;
  event: string;
  checksum: number;
}

export const LOG_TABLE = `
  CREATE TABLE events (
    seq      INTEGER PRIMARY KEY,
    at       TEXT    NOT NULL,
    event    TEXT    NOT NULL,
    checksum INTEGER NOT NULL
  ) STRICT;
  CREATE TRIGGER no_update BEFORE UPDATE ON events
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
  CREATE TRIGGER no_delete BEFORE DELETE ON events
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
`;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FIRST_FORMAT};
  ${LOG_TABLE}
`;

/** Gives a function that adds a row to the log. */
export function appender(
  database: DatabaseSync,
): (seq: number, at: string, event: GameEvent) => void {
  const insert = database.prepare("INSERT INTO events VALUES (?, ?, ?, ?)");
  return (seq, at, event) => {
    const json = JSON.stringify(event);
    insert.run(seq, at, json, checksum(at, json));
  };
}

/** Whether `row` is the one that was written as number `seq`. */
export function isIntact(row: Row, seq: number): boolean {
  return row.seq === seq && typeof row.at === "string" && typeof row.event === "string" &&
    row.checksum === checksum(row.at, row.event);
}

/** Refuses a file by its first bytes, before SQLite gets a chance to touch it. */
export function checkHeader(header: Uint8Array): void {
  const view = new DataView(header.buffer, header.byteOffset, header.byteLength);
  const isOurs = header.length === HEADER_BYTES &&
    String.fromCharCode(...header.subarray(0, SQLITE_MAGIC.length)) === SQLITE_MAGIC &&
    view.getUint32(68) === APPLICATION_ID;
  if (!isOurs) throw fault("unsupported", "this is not a saved game of Assassin");
  const later = tooNew(view.getUint32(60));
  if (later) throw fault("unsupported", later);
}

/** The reason to refuse the file, if a later release has written it. */
export function tooNew(format: number): string | null {
  if (format <= NEWEST_FORMAT) return null;
  return `this game has format ${format}, newer than this release's ${NEWEST_FORMAT}; ` +
    "update Last Standing to open it";
}

/** 32-bit FNV-1a over UTF-16 code units. SQLite checks its structure, but not what rows hold. */
export function checksum(at: string, event: string): number {
  let hash = 0x811c9dc5;
  for (const text of [at, event]) {
    for (let unit = 0; unit < text.length; unit++) {
      hash = Math.imul(hash ^ text.charCodeAt(unit), 0x01000193);
    }
  }
  return hash >>> 0;
}
