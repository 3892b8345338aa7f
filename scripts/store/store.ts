import { backup, type DatabaseSync, type StatementSync } from "node:sqlite";
import { type Command, decide } from "../../lib/assassin/decide.ts";
import { applyEvent } from "../../lib/assassin/fold.ts";
import { blankGame, type Game } from "../../lib/assassin/game.ts";
import type { Uniform } from "../../lib/dice/chance.ts";
import { InputError } from "../../lib/read/problem.ts";
import { secureRandom } from "../cli/entropy.ts";
import { checksum, SCHEMA } from "./format.ts";

/** The game's file cannot be used, whatever the move. */
export class StoreError extends InputError {}

export interface StoreOptions {
  /** The file, as messages name it. */
  label: string;
  isReadOnly?: boolean;
  random?: Uniform;
  now?: () => Date;
}

interface Row {
  seq: number;
  at: string;
  event: string;
  checksum: number;
}

const DAMAGED = "the game is damaged, and was left as it is; restore a backup";
const READ_ONLY = "the game is read-only; make the file and its folder writable";
const REPLACED = "the file was moved or replaced while in use; stop the server and start it again";
const SQLITE_READONLY_DBMOVED = 1032;
/** By SQLite's primary result code. */
const REASONS: Record<number, string> = {
  5: "another program is holding the game; close it and try again",
  8: READ_ONLY,
  10: "the disk failed; the move was not made",
  13: "the disk is full; the move was not made",
  14: "the game cannot be opened; check the permissions of the file and its folder",
};

/** A game's log in SQLite, with its state kept up to date in memory. */
export class GameStore implements Disposable {
  readonly #database: DatabaseSync;
  readonly #options: StoreOptions;
  readonly #game = blankGame();
  readonly #newerRows: StatementSync;
  readonly #timesFrom: StatementSync;
  /** When the last event seen was made. If the file disagrees, it is no longer the same log. */
  #lastAt = "";

  /** Takes over a database that holds a game. */
  constructor(database: DatabaseSync, options: StoreOptions) {
    this.#database = database;
    this.#options = options;
    try {
      // EXTRA also syncs the folder once the journal is gone, which is the moment of commit.
      database.exec("PRAGMA busy_timeout = 10000; PRAGMA synchronous = EXTRA");
      const [verdict] = Object.values(database.prepare("PRAGMA quick_check(1)").get()!);
      if (verdict !== "ok") throw this.#fault(DAMAGED);
      this.#newerRows = database.prepare("SELECT * FROM events WHERE seq > ? ORDER BY seq");
      this.#timesFrom = database.prepare("SELECT at FROM events WHERE seq >= ? LIMIT 2");
      this.read();
    } catch (error) {
      database.close();
      throw this.#explain(error);
    }
  }

  /** Starts a game, in its lobby, in an empty database. */
  static begin(database: DatabaseSync, options: StoreOptions): GameStore {
    database.exec(SCHEMA);
    const store = new GameStore(database, options);
    store.move({ type: "create" });
    return store;
  }

  /** The newest state, other processes' moves included. It is the same object every time. */
  read(): Game {
    const game = this.#game;
    try {
      if (game.revision > 0) {
        const [last, newer] = this.#timesFrom.all(game.revision);
        if (last?.at !== this.#lastAt) throw this.#fault(REPLACED);
        if (!newer) return game;
      }
      for (const row of this.#newerRows.all(game.revision) as unknown as Row[]) {
        const isIntact = row.seq === game.revision + 1 &&
          row.checksum === checksum(row.at, row.event);
        if (!isIntact) throw this.#fault(DAMAGED);
        applyEvent(game, JSON.parse(row.event), this.#lastAt = row.at);
      }
    } catch (error) {
      throw this.#explain(error);
    }
    return game;
  }

  /**
   * Checks a command against the newest state while holding the write lock, and returns once its
   * event is on the disk. A function in place of the command gets to see that state first.
   */
  move(command: Command | ((game: Game) => Command)): Game {
    const { isReadOnly, random = secureRandom, now = () => new Date() } = this.#options;
    if (isReadOnly) throw this.#fault(READ_ONLY);
    const database = this.#database;
    try {
      database.exec("BEGIN IMMEDIATE");
      const game = this.read();
      const event = decide(game, typeof command === "function" ? command(game) : command, random);
      const [at, json] = [now().toISOString(), JSON.stringify(event)];
      database.prepare("INSERT INTO events VALUES (?, ?, ?, ?)")
        .run(game.revision + 1, at, json, checksum(at, json));
      database.exec("COMMIT");
      applyEvent(game, event, this.#lastAt = at);
      return game;
    } catch (error) {
      if (database.isTransaction) database.exec("ROLLBACK");
      throw this.#explain(error);
    }
  }

  /** Writes a consistent copy over the file at `path`. */
  async copyTo(path: string): Promise<void> {
    try {
      await backup(this.#database, path);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #fault(reason: string): StoreError {
    return new StoreError(reason, this.#options.label);
  }

  #explain(error: unknown): unknown {
    if (!(error instanceof Error && "errcode" in error)) return error;
    if (error.errcode === SQLITE_READONLY_DBMOVED) return this.#fault(REPLACED);
    return this.#fault(REASONS[Number(error.errcode) & 0xff] ?? DAMAGED);
  }
}
