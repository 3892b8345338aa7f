import { backup, type DatabaseSync, type StatementSync } from "node:sqlite";
import { planErasure } from "../../../lib/assassin/game/erasure/erase.ts";
import type { Forgotten } from "../../../lib/assassin/game/moves/forget.ts";
import type { GameEvent } from "../../../lib/assassin/game/moves/move.ts";
import {
  applyEvent,
  applyWithoutNews,
  type Command,
  decide,
  formatOf,
  resumeNews,
  type Sender,
} from "../../../lib/assassin/game/moves/play.ts";
import { Refusal } from "../../../lib/assassin/game/state/checks.ts";
import { Game } from "../../../lib/assassin/game/state/game.ts";
import { closingTime } from "../../../lib/assassin/game/state/rounds.ts";
import type { Uniform } from "../../../lib/dice/chance.ts";
import { secureRandom } from "../../common/entropy.ts";
import { copiesOf, eraseCopy } from "./copies.ts";
import { eraseIn, readLog } from "./erase.ts";
import {
  CANNOT_OPEN,
  DAMAGED,
  explain,
  LockError,
  READ_ONLY,
  REPLACED,
  StoreError,
  whenFree,
  withBusyTimeout,
} from "./faults.ts";
import { appender, isIntact, type Row, SCHEMA, tooNew } from "./format.ts";
import { type Entry, readLedger, writeLedger } from "./ledger.ts";
import { type FileState, fileStateOf } from "./watch.ts";

export { StoreError };

export interface OpenOptions {
  /**
   * With `false`, only opening waits for a file that another program holds: `read` gives the last
   * state it knew, and `move` throws at once. Wait with `whenFree` instead.
   */
  blocks?: boolean;
  /** How long to wait before giving up: 10 s when blocking, and 5 s in `whenFree`. */
  patienceMs?: number;
  /** How long the thread may be held up at a time, if less than that, so that other games go on. */
  busyMs?: number;
  /** Called before the log is read, also anew after a `forget`. It returns a function that is called after every event. */
  follower?(store: GameStore): (game: Game) => void;
  /**
   * Opens faster, for a command that shows no player's page: there is news only of the moves that
   * are made through this store, and nothing of former targets or of when a player's standing began.
   */
  skipsNews?: boolean;
}

export interface StoreOptions extends OpenOptions {
  /** The file, as messages name it. */
  label: string;
  /** Where the file is, so that the store notices when it no longer is. */
  path?: string;
  isReadOnly?: boolean;
  random?: Uniform;
  now?: () => Date;
}

const BLOCKING_PATIENCE_MS = 10_000;
const ALL_PAGES = 2 ** 31 - 1;
const FORGET = /^\{"type":"forget"/;

/** A game's log in SQLite, with its state kept up to date in memory. */
export class GameStore implements Disposable {
  readonly #database: DatabaseSync;
  readonly #options: StoreOptions;
  readonly #game = new Game();
  readonly #newerRows: StatementSync;
  readonly #timesFrom: StatementSync;
  readonly #format: StatementSync;
  #follow: ((game: Game) => void) | undefined;
  /** When the last event seen was made. If the file disagrees, it is no longer the same log. */
  #lastAt = "";
  /** Which file was at the path when it was opened. */
  readonly #identity: string;
  /** The file's version when it was last read. */
  #version: number | null = null;
  /** Why the state in memory can never be used again. */
  #refusal: string | null = null;

  /** Takes over a database that holds a game. */
  constructor(database: DatabaseSync, options: StoreOptions) {
    this.#database = database;
    this.#options = options;
    const { blocks = true, patienceMs = BLOCKING_PATIENCE_MS, busyMs = patienceMs } = options;
    try {
      this.#identity = this.#fileState().identity;
      // EXTRA also syncs the folder once the journal is gone, which is the moment of commit.
      database.exec(`PRAGMA busy_timeout = ${busyMs}; PRAGMA synchronous = EXTRA`);
      const [verdict] = Object.values(database.prepare("PRAGMA quick_check(1)").get()!);
      if (verdict !== "ok") throw this.#fault(DAMAGED);
      this.#newerRows = database.prepare("SELECT * FROM events WHERE seq > ? ORDER BY seq");
      this.#timesFrom = database.prepare("SELECT at FROM events WHERE seq >= ? LIMIT 2");
      this.#format = database.prepare("PRAGMA user_version");
      this.#follow = options.follower?.(this);
      this.#catchUp();
      if (!blocks) database.exec("PRAGMA busy_timeout = 0");
    } catch (error) {
      database.close();
      throw this.#explain(error);
    }
  }

  /** Starts a game, in its lobby, in an empty database. */
  static begin(database: DatabaseSync, options: StoreOptions): GameStore {
    try {
      database.exec(SCHEMA);
      const store = new GameStore(database, options);
      store.move({ type: "create" });
      return store;
    } catch (error) {
      if (database.isOpen) database.close();
      throw explain(error, options.label);
    }
  }

  /** The time that a move would get, in milliseconds. */
  now(): number {
    return this.#options.now?.().getTime() ?? Date.now();
  }

  /**
   * The newest state, other processes' moves included. It is the same object every time. A store
   * that does not block gives the state that it has while the file is locked, unless `isStrict`.
   */
  read({ isStrict = this.#options.blocks !== false } = {}): Game {
    try {
      const { version } = this.#checkUsable();
      // Asking SQLite would be half the cost of a player's page.
      if (!isStrict && version !== null && version === this.#version) return this.#game;
      this.#catchUp();
      this.#version = version;
    } catch (error) {
      const fault = this.#explain(error);
      if (isStrict || !(fault instanceof LockError)) throw fault;
    }
    return this.#game;
  }

  /** The revision in memory, which may be behind the file. */
  get revision(): number {
    return this.#game.revision;
  }

  /**
   * Checks a command against the newest state while holding the write lock, and returns once its
   * event is on the disk. A function in place of the command gets to see that state first. A round
   * that is due to close itself does so before.
   */
  move(command: Command | ((game: Game) => Command), senderIn?: (game: Game) => Sender): Game {
    this.closeDueRound();
    return this.#commit(command, senderIn);
  }

  /** Says whether it closed one. Of several processes that meet a deadline, only one does. */
  closeDueRound(): boolean {
    if (this.#options.isReadOnly || this.now() < closingTime(this.read())) return false;
    try {
      this.#commit({ type: "expire" });
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** The paths of the copies that servers have kept of this game. */
  copies(): string[] {
    try {
      return copiesOf(this.#database, this.#options.path);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  /** The bookkeeping on one topic. Unless the store blocks, it fails at once for a lock. */
  readTopic<Value>(topic: string, only?: string): Map<string, Value> {
    this.#checkUsable();
    try {
      return readLedger(this.#database, topic, only);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  /** Changes the bookkeeping, all or nothing. */
  record(entries: Iterable<Entry>): void {
    const { forget } = this.#game.counts;
    this.#write((database) => {
      // The entries may name someone whom another process has just erased.
      if (this.#game.counts.forget !== forget) throw new LockError(this.#options.label);
      writeLedger(database, entries);
    });
  }

  /** `work` may be tried again, so it makes one move at most, and changes nothing else before that. */
  whenFree<T>(work: () => T | Promise<T>): Promise<T> {
    return whenFree(work, this.#options.patienceMs);
  }

  /** Writes a consistent copy over the file at `path`. Moves wait until it is written. */
  async copyTo(path: string): Promise<void> {
    // Without a lock of its own, the copy would start again after every move of another process.
    this.#lock("BEGIN");
    try {
      await backup(this.#database, path, { rate: ALL_PAGES });
    } catch (error) {
      throw this.#explain(error);
    } finally {
      this.#unlock();
    }
  }

  [Symbol.dispose](): void {
    // A move may still be waiting in `whenFree`.
    this.#refusal = "the game was closed; nothing was saved";
    if (this.#database.isOpen) this.#database.close();
  }

  #commit(command: Command | ((game: Game) => Command), senderIn?: (game: Game) => Sender): Game {
    const { skipsNews, random = secureRandom } = this.#options;
    const game = this.#game;
    const { event, at, eraseLaterCopies } = this.#write((database) => {
      const [made, time] = [typeof command === "function" ? command(game) : command, this.now()];
      const event = decide(game, made, random, time, senderIn?.(game));
      const eraseLaterCopies = event.type === "forget" &&
        this.#erase(event as GameEvent & Forgotten);
      const at = new Date(time).toISOString();
      appender(database)(game.revision + 1, at, event);
      const format = formatOf(event);
      if (format > this.#presentFormat()) database.exec(`PRAGMA user_version = ${format}`);
      return { event, at, eraseLaterCopies };
    });
    if (eraseLaterCopies) {
      // The move is made, so another program's lock must not pass for a failure and have it tried again.
      return withBusyTimeout(this.#database, BLOCKING_PATIENCE_MS, () => {
        eraseLaterCopies();
        return this.read({ isStrict: true });
      });
    }
    if (skipsNews) resumeNews(game);
    this.#fold(at, () => applyEvent(game, event, at));
    return game;
  }

  /**
   * The copies go first, so that after a crash the game still knows whom to erase from the rest. It
   * gives the function for those that a server makes before the commit.
   */
  #erase(forgotten: Forgotten): () => void {
    const { label } = this.#options;
    const erasure = planErasure(readLog(this.#database, label).log, forgotten);
    const copies = this.copies();
    for (const path of copies) eraseCopy(path, erasure);
    eraseIn(this.#database, label, erasure);
    return () => {
      for (const path of this.copies()) if (!copies.includes(path)) eraseCopy(path, erasure);
    };
  }

  /** Runs `work` with the write lock, and commits all of it or none. */
  #write<T>(work: (database: DatabaseSync) => T): T {
    if (this.#options.isReadOnly) throw this.#fault(READ_ONLY);
    this.#lock("BEGIN IMMEDIATE");
    try {
      const result = work(this.#database);
      this.#database.exec("COMMIT");
      return result;
    } catch (error) {
      this.#unlock();
      throw this.#explain(error);
    }
  }

  #presentFormat(): number {
    return this.#format.get()!.user_version as number;
  }

  /** Opens a transaction, in which the state is the newest. */
  #lock(begin: "BEGIN" | "BEGIN IMMEDIATE"): void {
    this.#checkUsable();
    // A copy is being written.
    if (this.#database.isTransaction) throw new LockError(this.#options.label);
    try {
      this.#database.exec(begin);
      // The file may have been replaced during the wait.
      this.#checkUsable();
      this.#catchUp();
    } catch (error) {
      this.#unlock();
      throw this.#explain(error);
    }
  }

  #unlock(): void {
    try {
      if (this.#database.isTransaction) this.#database.exec("ROLLBACK");
    } catch {
      // The journal is played back when the game is next read, and the first fault says more.
    }
  }

  #checkUsable(): FileState {
    if (this.#refusal !== null) throw this.#fault(this.#refusal);
    // SQLite would go on reading the file that it opened, even once that has no name.
    const state = this.#fileState();
    if (state.identity !== this.#identity) throw this.#fault(REPLACED);
    return state;
  }

  #fileState(): FileState {
    if (this.#options.path === undefined) return { identity: "", version: null };
    try {
      return fileStateOf(this.#options.path);
    } catch (error) {
      throw this.#fault(error instanceof Deno.errors.NotFound ? REPLACED : CANNOT_OPEN);
    }
  }

  #catchUp(): void {
    const game = this.#game;
    if (game.revision > 0) {
      // SQLite keeps its cached pages when a file with as many commits is copied over this one.
      this.#database.exec("PRAGMA shrink_memory");
      const later = tooNew(this.#presentFormat());
      if (later) throw this.#fault(later);
      const [last, newer] = this.#timesFrom.all(game.revision);
      if (last?.at !== this.#lastAt) throw this.#fault(REPLACED);
      if (!newer) return;
    }
    const apply = this.#options.skipsNews ? applyWithoutNews : applyEvent;
    const rows = this.#newerRows.all(game.revision) as unknown as Row[];
    if (game.revision > 0 && rows.some(({ event }) => FORGET.test(event))) {
      // The earlier events were rewritten, so all that followed from them is read again.
      this.#follow = this.#options.follower?.(this);
      Object.assign(game, new Game());
      return this.#catchUp();
    }
    for (const row of rows) {
      if (!isIntact(row, game.revision + 1)) throw this.#fault(DAMAGED);
      this.#fold(row.at, () => apply(game, JSON.parse(row.event), row.at));
    }
  }

  /** An event that fails may have changed the state in part, so the store refuses from then on. */
  #fold(at: string, apply: () => void): void {
    const seq = this.#game.revision + 1;
    try {
      apply();
      this.#lastAt = at;
    } catch {
      this.#refusal = `event ${seq} is damaged or from a later release; ` +
        "restore a backup, or update Last Standing";
      throw this.#fault(this.#refusal);
    }
    this.#follow?.(this.#game);
  }

  #fault(reason: string): StoreError {
    return new StoreError(reason, this.#options.label);
  }

  #explain(error: unknown): unknown {
    return explain(error, this.#options.label);
  }
}
