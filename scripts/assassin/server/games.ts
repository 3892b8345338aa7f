/** Serves a folder of games. An idle one costs only a look at its file. */
import { Refusal } from "../../../lib/assassin/game/state/checks.ts";
import { figure } from "../../../lib/core/text.ts";
import type { Listing } from "../hosting/register.ts";
import { pastedChat } from "../post/settings.ts";
import { reasonOf, StoreError } from "../store/faults.ts";
import { createGame } from "../store/files.ts";
import type { GameStore } from "../store/store.ts";
import { requireNoWait } from "../web/forms/failure.ts";
import { RateLimit } from "../web/site/rate_limit.ts";
import type { Hosting } from "../web/site/site.ts";
import { Catalogue } from "./catalogue.ts";
import { archiveOf, drawId, fileOf, idsIn, moveGame, prefixOf } from "./folder.ts";
import { closeHosted, deleteHosted, type Host, openHosted } from "./hosted_game.ts";
import { OpenGames } from "./open_games.ts";
import type { ServedGame } from "./served_game.ts";

export interface GamesOptions extends Omit<Host, "catalogue"> {
  mostGames?: number;
}

export interface NewGame {
  id: string;
  /** From the server's root to its umpire's page. */
  way: string;
}

export const MOST_GAMES = 2000;
const NEW_GAMES_AN_HOUR = 30;
/** How long a game stays open after a request. Its limits on guesses and mail last as long. */
const IDLE_MS = 3_600_000;
/** Each sweep opens this many games at most, for their own work. */
const SWEEP_MS = 500, VISITS_A_SWEEP = 25;

export class Games implements AsyncDisposable {
  readonly #catalogue: Catalogue;
  readonly #host: Host;
  readonly #open = new OpenGames(
    (id) => openHosted(this.#host, id, (mark) => this.#hostingOf(id, mark)),
    (id, game, backsUp) => closeHosted(this.#host, id, game, backsUp),
  );
  readonly #made = new RateLimit<"all">(NEW_GAMES_AN_HOUR, Date.now, 3_600_000);
  /** How many are being made, and have no file yet. */
  #making = 0;
  #sweeping: Promise<void> | undefined;
  readonly #timer = setInterval(() => this.#sweepUnlessBusy(), SWEEP_MS);

  constructor(readonly options: GamesOptions) {
    const { folder, register, base, backups, office } = options;
    this.#catalogue = new Catalogue(folder, register, [base, backups, office.mail !== null].join());
    this.#host = { ...options, catalogue: this.#catalogue };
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
        return game ? this.#catalogue.listingOf(id, game.store) : known;
      } catch (error) {
        return { ...known, fault: reasonOf(error) };
      }
    };
    return new Map(Array.from(this.#catalogue.ids(), (id) => [id, latest(id)]));
  }

  /** Each archived game's title, by its id. */
  archived(): Map<string, string | null> {
    const ids = idsIn(archiveOf(this.options.folder));
    return new Map(ids.map((id) => [id, this.#catalogue.get(id)?.title ?? null]));
  }

  /** Makes a game, within the limits, and mails its umpire's link to `address`. */
  async add(setUp: (store: GameStore) => void, address: string | null): Promise<NewGame> {
    const made = await this.#create(setUp);
    if (address) await this.use(made.id, ({ post }) => post?.welcome(address));
    return made;
  }

  async #create(setUp: (store: GameStore) => void): Promise<NewGame> {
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
    const afterwards = (): void => {
      moveGame(id, folder, archiveOf(folder));
      this.#catalogue.relist();
    };
    return this.#open.close(id, { backsUp: true, afterwards });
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

  #hostingOf(id: string, mark: string): Hosting {
    const { register, chat } = this.options;
    const setWebhook = (url: string | null): Promise<void> => {
      register.setWebhook(mark, url === null ? undefined : pastedChat(url).url);
      return this.#open.close(id);
    };
    return {
      addGame: async (...order) => `../../${(await this.add(...order)).way}`,
      remove: () => this.#open.close(id, { afterwards: () => deleteHosted(this.#host, id, mark) }),
      ...chat === undefined && { setWebhook },
    };
  }
}
