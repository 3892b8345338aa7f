/** Serves a folder of games. An idle one costs only a look at its file. */
import { existsSync } from "@std/fs";
import { join } from "node:path";
import { Refusal } from "../../../lib/assassin/game/state/checks.ts";
import { InputError } from "../../../lib/core/problem.ts";
import { figure, printable } from "../../../lib/core/text.ts";
import { markOf } from "../hosting/backups.ts";
import type { Listing, Register } from "../hosting/register.ts";
import type { PostOffice } from "../post/post.ts";
import { type ChatSettings, pastedChat } from "../post/settings.ts";
import { StoreError, whenFree } from "../store/faults.ts";
import { createGame, openGame } from "../store/files.ts";
import type { GameStore } from "../store/store.ts";
import { requireNoWait } from "../web/forms/failure.ts";
import { RateLimit } from "../web/site/rate_limit.ts";
import type { Hosting } from "../web/site/site.ts";
import { Catalogue } from "./catalogue.ts";
import { archiveOf, drawId, fileOf, idsIn, moveGame, prefixOf } from "./folder.ts";
import { OpenGames } from "./open_games.ts";
import { ServedGame } from "./served_game.ts";

export interface GamesOptions {
  /** Both are full paths. */
  folder: string;
  backups?: string;
  register: Register;
  /** The server's address. */
  base: string;
  office: PostOffice;
  /** The one chat of all the games, or `null` for none. Without it, each organiser may paste one. */
  chat?: ChatSettings | null;
  mostGames?: number;
  log(message: string): void;
}

export const MOST_GAMES = 2000;
const NEW_GAMES_AN_HOUR = 30;
/** How long a game stays open after a request. */
const IDLE_MS = 600_000;
/** Each sweep opens this many games at most, for their own work. */
const SWEEP_MS = 500, VISITS_A_SWEEP = 25;
/** How long opening a file that another program holds may keep all other games waiting. */
const BUSY_MS = 20;
/** When a game is opened again that could not be served, or that was closed with work left. */
const RETRY_MS = 60_000;

export class Games implements AsyncDisposable {
  readonly #catalogue: Catalogue;
  readonly #open = new OpenGames(
    (id) => this.#start(id),
    (id, game, isIdle) => this.#stop(id, game, isIdle),
  );
  readonly #made = new RateLimit<"all">(NEW_GAMES_AN_HOUR, Date.now, 3_600_000);
  /** How many are being made, and have no file yet. */
  #making = 0;
  #sweeping: Promise<void> | undefined;
  readonly #timer = setInterval(() => this.#sweepUnlessBusy(), SWEEP_MS);

  constructor(readonly options: GamesOptions) {
    const { folder, register, base, backups, office } = options;
    this.#catalogue = new Catalogue(folder, register, [base, backups, office.mail !== null].join());
  }

  has(id: string): boolean {
    return this.#catalogue.has(id);
  }

  /** Runs `work` on a game that `has` knows. It throws if the game cannot be served. */
  use<T>(id: string, work: (game: ServedGame) => T | Promise<T>): Promise<T> {
    return this.#open.use(id, IDLE_MS, work);
  }

  /** Every game, as it is now or was last seen. */
  all(): Map<string, Partial<Listing>> {
    const latest = (id: string): Partial<Listing> => {
      const [known = {}, game] = [this.#catalogue.get(id), this.#open.peek(id)];
      try {
        return game ? this.#listingOf(id, game.store) : known;
      } catch (error) {
        return { ...known, fault: reasonOf(error) };
      }
    };
    return new Map(Array.from(this.#catalogue.ids(), (id) => [id, latest(id)]));
  }

  archived(): string[] {
    return idsIn(archiveOf(this.options.folder));
  }

  /** Makes a game, within the limits. Gives its id, and the way from the root to its umpire's page. */
  async add(setUp: (store: GameStore) => void): Promise<{ id: string; way: string }> {
    this.#requireRoom();
    requireNoWait(
      this.#made.waitFor("all"),
      `this server makes ${NEW_GAMES_AN_HOUR} games an hour at most; try again later`,
    );
    this.#made.spend("all");
    this.#making++;
    try {
      const id = drawId();
      const token = await createGame(fileOf(this.options.folder, id), (store) => {
        setUp(store);
        return store.read().access.umpire;
      });
      this.#catalogue.relist();
      return { id, way: `${prefixOf(id).slice(1)}/u/${token}` };
    } catch (error) {
      // The message has the server's paths, and so is for the host alone.
      throw new StoreError((error as Error).message, "a new game");
    } finally {
      this.#making--;
    }
  }

  archive(id: string): Promise<void> {
    const { folder } = this.options;
    return this.#open.close(id, () => {
      moveGame(id, folder, archiveOf(folder));
      this.#catalogue.relist();
    });
  }

  restore(id: string): void {
    const { folder } = this.options;
    this.#requireRoom();
    moveGame(id, archiveOf(folder), folder);
    this.#catalogue.relist();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#timer);
    await this.#sweeping;
    await this.#open.closeAll();
  }

  #requireRoom(): void {
    const { mostGames = MOST_GAMES } = this.options;
    if (this.#catalogue.ids().size + this.#making < mostGames) return;
    throw new Refusal(
      "over-limit",
      `this server has its limit of ${figure(mostGames)} games; ask the host to archive one`,
    );
  }

  #sweepUnlessBusy(): void {
    this.#sweeping ??= this.#sweep().catch((error) => this.options.log(error.message)).finally(
      () => {
        this.#sweeping = undefined;
      },
    );
  }

  /** Opening a game closes its round, queues its mail and makes its backup. */
  async #sweep(): Promise<void> {
    this.#open.closeIdle();
    await this.#catalogue.scan();
    const due = this.#catalogue.due(Date.now()).filter((id) => !this.#open.has(id));
    for (const id of due.slice(0, VISITS_A_SWEEP)) {
      // A fault is in the game's listing. One that is slow to open holds up no other.
      this.#open.use(id, 0, () => {}).catch(() => {});
      await new Promise(setImmediate);
    }
  }

  async #start(id: string): Promise<ServedGame> {
    const { folder, backups, register, office } = this.options;
    const [file, base, known] = [
      fileOf(folder, id),
      this.options.base + prefixOf(id),
      this.#catalogue.get(id),
    ];
    const log = (message: string): void => this.options.log(`${printable(id)}: ${message}`);
    try {
      const store = await whenFree(() => this.#claim(id));
      const mark = markOf(store.read());
      await moveIn(store, base);
      const webhook = register.webhook(mark);
      return await ServedGame.start(store, {
        ...{ file, base, office, log },
        prefix: prefixOf(id),
        chat: this.options.chat ?? (webhook ? pastedChat(webhook) : null),
        hosting: this.#hostingOf(id, mark),
        backups: backups
          ? { folder: join(backups, id), latest: known?.mark === mark ? known.copy : null }
          : undefined,
      });
    } catch (error) {
      const fault = reasonOf(error);
      if (fault !== known?.fault) log(fault);
      this.#catalogue.set(id, {
        ...known,
        ...this.#catalogue.stampOf(id),
        fault,
        wakeAt: Date.now() + RETRY_MS,
      });
      throw error;
    }
  }

  /** Opens the file, and lists it as the one that holds its game. */
  #claim(id: string): GameStore {
    const store = openGame(fileOf(this.options.folder, id), { blocks: false, busyMs: BUSY_MS });
    try {
      const holder = this.#catalogue.holderOf(markOf(store.read()), id);
      if (holder) {
        throw new StoreError(
          `it is a second copy of ${printable(holder)}; take one of them out`,
          id,
        );
      }
      // With no stamp, it is looked into again after a crash.
      this.#catalogue.set(id, { ...this.#listingOf(id, store), stamp: "" });
      return store;
    } catch (error) {
      store[Symbol.dispose]();
      throw error;
    }
  }

  async #stop(id: string, game: ServedGame, isIdle: boolean): Promise<void> {
    const [{ store, backups }, since] = [game, Date.now() - SWEEP_MS];
    try {
      if (isIdle) await backups?.catchUp();
      await game.stop();
      const listing = this.#listingOf(id, store);
      const copy = backups?.latest;
      const hasWork = game.hasMessages || (backups && copy?.revision !== store.revision);
      const wakeAt = Math.min(
        game.wakeTime(since),
        hasWork ? Date.now() + (isIdle ? RETRY_MS : 0) : Infinity,
      );
      this.#catalogue.set(id, {
        ...listing,
        copy,
        wakeAt: wakeAt === Infinity ? undefined : wakeAt,
      });
    } catch {
      // Its listing has no stamp, so the next sweep opens it again and tells what is wrong.
    } finally {
      await game[Symbol.asyncDispose]();
    }
  }

  /** The stamp is taken first, so that it is never newer than the rest. */
  #listingOf(id: string, store: GameStore): Listing {
    const stamp = this.#catalogue.stampOf(id);
    const game = store.read();
    const { settings: { title }, byName, history } = game;
    return {
      ...stamp,
      mark: markOf(game),
      title,
      players: byName.size,
      lastMove: history.at(-1)?.at ?? null,
    };
  }

  #hostingOf(id: string, mark: string): Hosting {
    const { register, chat } = this.options;
    const setWebhook = (url: string | null): Promise<void> => {
      register.setWebhook(mark, url === null ? undefined : pastedChat(url).url);
      return this.#open.close(id);
    };
    return {
      addGame: async (setUp) => `../../${(await this.add(setUp)).way}`,
      remove: () => this.#open.close(id, () => this.#remove(id, mark)),
      ...chat === undefined && { setWebhook },
    };
  }

  /** The game's own file goes last, since it knows where its copies are. */
  #remove(id: string, mark: string): void {
    const { folder, backups, register } = this.options;
    const file = fileOf(folder, id);
    {
      using store = openGame(file, { skipsNews: true });
      for (const copy of store.copies()) Deno.removeSync(copy);
    }
    const own = backups && join(backups, id);
    if (own && existsSync(own) && Deno.readDirSync(own).next().done) Deno.removeSync(own);
    register.setWebhook(mark, undefined);
    Deno.removeSync(file);
    this.#catalogue.relist();
  }
}

/** Has the links that commands print point here. Unlike a chosen address, that ends with the stay. */
async function moveIn(store: GameStore, base: string): Promise<void> {
  try {
    await store.whenFree(() => {
      if (store.read().url !== null) store.move({ type: "address", url: null });
      if (store.read().servedAt !== base) store.move({ type: "served", url: base });
    });
  } catch (error) {
    store[Symbol.dispose]();
    throw error;
  }
}

function reasonOf(error: unknown): string {
  return error instanceof InputError ? error.problems[0]!.message : String(error);
}
