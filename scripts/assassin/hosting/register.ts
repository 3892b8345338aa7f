/**
 * What a host keeps beside the games in its folder: its own links and address, the games' webhooks,
 * and a listing of each game, so that an idle one need not be opened.
 */
import { existsSync } from "@std/fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Phase } from "../../../lib/assassin/game/state/game.ts";
import { drawToken } from "../../../lib/assassin/game/state/secrets.ts";
import { fault } from "../../../lib/core/problem.ts";
import { printable } from "../../../lib/core/text.ts";
import { secureRandom } from "../../common/entropy.ts";
import { fileError, userPath } from "../../common/paths.ts";
import { explain, StoreError, withBusyTimeout } from "../store/faults.ts";
import { type Entry, readLedger, writeLedger } from "../store/ledger.ts";
import type { Copy } from "./backups.ts";

/** The host's own page, and the one that makes games. */
export type HostPage = "host" | "new";

/** What was last seen of a game's file. It is made again whenever the file has changed. */
export interface Listing {
  /** The file's identity, size and time, and how it was served. */
  stamp: string;
  bytes: number;
  /** Why it is not served. The rest is then what was known before. */
  fault?: string;
  /** The game's `markOf`. */
  mark?: string;
  title?: string | null;
  phase?: Phase;
  players?: number;
  lastMove?: string | null;
  /** When the game next has work with no request, in milliseconds since 1970. */
  wakeAt?: number;
  copy?: Copy | null;
}

const FILE = "host.sqlite";
const BUSY_MS = 2000;
const [OWN, WEBHOOKS, LISTINGS] = ["host", "webhooks", "listings"];

export class Register implements Disposable {
  readonly #database: DatabaseSync;
  readonly #label: string;

  private constructor(path: string) {
    this.#label = printable(path);
    this.#database = this.#guarded(() => new DatabaseSync(path));
    this.#database.exec(`PRAGMA busy_timeout = ${BUSY_MS}; PRAGMA secure_delete = ON`);
  }

  /** Makes the folder and the register, if need be. */
  static create(folder: string): Register {
    const path = join(userPath(folder), FILE);
    try {
      Deno.mkdirSync(userPath(folder), { recursive: true, mode: 0o700 });
      // SQLite would create the file readable by everyone.
      Deno.openSync(path, { create: true, write: true, mode: 0o600 }).close();
    } catch (error) {
      throw fileError(error, "keep games in", folder);
    }
    const register = new Register(path);
    for (const page of ["host", "new"] as const) {
      if (!register.token(page)) register.replaceToken(page);
    }
    return register;
  }

  static open(folder: string): Register {
    const path = join(userPath(folder), FILE);
    if (existsSync(path)) return new Register(path);
    throw fault(
      "unavailable",
      `${printable(folder)} has no host yet; run "serve --games" on it first`,
    );
  }

  /** It is read each time, since a command may have replaced it. */
  token(page: HostPage): string {
    return this.#get(OWN, page) ?? "";
  }

  replaceToken(page: HostPage): void {
    this.#put(OWN, page, drawToken(secureRandom));
  }

  /** The `url` that the host chose, and the `base` at which it was last served. */
  address(key: "url" | "base"): string | undefined {
    return this.#get(OWN, key);
  }

  setAddress(key: "url" | "base", address: string | undefined): void {
    if (address !== this.address(key)) this.#put(OWN, key, address);
  }

  links(base = this.address("base")): Record<HostPage, string> {
    return { host: `${base}/h/${this.token("host")}`, new: `${base}/new/${this.token("new")}` };
  }

  /** By the game's mark, so that it outlasts a restore and never passes to another game. */
  webhook(mark: string): string | undefined {
    return this.#get(WEBHOOKS, mark);
  }

  setWebhook(mark: string, url: string | undefined): void {
    this.#put(WEBHOOKS, mark, url);
  }

  listings(): Map<string, Listing> {
    return this.#guarded(() => readLedger(this.#database, LISTINGS));
  }

  /** Says whether they were saved. It does not wait for another program, since the games would too. */
  setListings(listings: Iterable<[id: string, listing: Listing | undefined]>): boolean {
    const entries = Array.from(listings, ([id, listing]): Entry => [LISTINGS, id, listing]);
    try {
      this.#guarded(() =>
        withBusyTimeout(this.#database, 0, () => writeLedger(this.#database, entries))
      );
      return true;
    } catch (error) {
      if (error instanceof StoreError) return false;
      throw error;
    }
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }

  #get(topic: string, key: string): string | undefined {
    return this.#guarded(() => readLedger<string>(this.#database, topic, key).get(key));
  }

  #put(...entry: Entry): void {
    this.#guarded(() => writeLedger(this.#database, [entry]));
  }

  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explain(error, this.#label);
    }
  }
}
