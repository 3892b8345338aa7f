/** What the server saves beside the log: opened links, news seen, opt-outs, looks and the lobby's choices. */
import type { Context } from "hono";
import type { Deputy, Member } from "../../../../lib/assassin/game/state/game.ts";
import { LockError, StoreError } from "../../store/faults.ts";
import { type Entry, LOBBY, MAIL_OPT_OUTS, mailboxOf, OPENED } from "../../store/ledger.ts";
import { type Look, lookKey, LOOKS, type Secret } from "../../store/looks.ts";
import type { GameStore } from "../../store/store.ts";
import { isBrowser, isPoll } from "./site.ts";

/** Chat apps fetch a link to preview it, and most of them pose as a browser that also names them. */
const PREVIEWER =
  /(?<!cu)bot\b|preview|crawl|spider|externalhit|whatsapp|embed|slack|discord|skype|mattermost|snippet/i;

/** The topic that has, by player, the serial of the last news that their page showed. */
const SEEN = "news seen";
/** After a reshuffle every open page sees news, and each write waits for the disk. */
const POLLS_SAVED_EVERY_MS = 5000;
const POLLED_LOOK_MS = 600_000;

export interface LobbyChoices {
  teams?: boolean;
  words?: boolean;
  kind?: string;
}

export class SiteState {
  readonly #topics = new Map<string, Map<string, unknown>>();
  readonly #seen = new Map<string, number>();
  readonly #unsaved: Entry[] = [];
  readonly #lookedAt = new Map<string, number>();
  #looksNoted = 0;
  #savedAt = -Infinity;

  constructor(readonly store: GameStore, readonly now: () => number) {}

  /** By token, so that a new link starts unopened. */
  get opened(): ReadonlyMap<string, unknown> {
    return this.#entries(OPENED);
  }

  wantsMail(player: Member): boolean {
    return !this.#entries(MAIL_OPT_OUTS).has(mailboxOf(player));
  }

  setWantsMail(player: Member, wants: boolean): void {
    this.store.record([[MAIL_OPT_OUTS, mailboxOf(player), !wants || undefined]]);
    this.#topics.delete(MAIL_OPT_OUTS);
  }

  /** What the sheet, the kind of game or the game before a rematch chose for the start. */
  get lobby(): LobbyChoices {
    return Object.fromEntries(this.#entries(LOBBY));
  }

  choose(choices: LobbyChoices): void {
    this.store.record(
      Object.entries(choices).map(([key, value]) => [LOBBY, key, value || undefined]),
    );
    this.#topics.delete(LOBBY);
  }

  /** Oldest first. */
  get looks(): ReadonlyMap<string, Look> {
    return this.#entries(LOOKS) as Map<string, Look>;
  }

  /**
   * Records a look at a secret, which may be shown only once this has succeeded. An open page that
   * keeps asking for news counts again every ten minutes.
   */
  async noteLook(c: Context, deputy: Deputy | null, { secret, player }: Secret): Promise<void> {
    const look = {
      at: new Date(this.now()).toISOString(),
      deputy: deputy?.id ?? null,
      secret,
      player,
    };
    const kind = JSON.stringify([look.deputy, secret, player]);
    if (isPoll(c) && this.now() - (this.#lookedAt.get(kind) ?? -Infinity) < POLLED_LOOK_MS) return;
    const key = lookKey(look, ++this.#looksNoted);
    await this.store.whenFree(() => this.store.record([[LOOKS, key, look]]));
    this.#topics.get(LOOKS)?.set(key, look);
    this.#lookedAt.set(kind, this.now());
  }

  /** The serial of the last news that `player` has been shown. */
  lastSeen(c: Context, player: Member): number {
    const key = String(player.id);
    return this.#seen.get(key) ?? (isPerson(c) ? Number(this.#entries(SEEN).get(key) ?? 0) : 0);
  }

  /**
   * Records that a person saw the page. The page neither waits for this write nor fails with it.
   */
  async noteVisit(c: Context, player: Member): Promise<void> {
    if (!isPageView(c)) return;
    try {
      const [key, serial] = [String(player.id), player.news?.serial ?? 0];
      const isNews = serial !== this.lastSeen(c, player);
      this.#seen.set(key, serial);
      if (!isPerson(c)) return;
      if (isNews) this.#unsaved.push([SEEN, key, serial]);
      const isFirst = !this.opened.has(player.token);
      if (isFirst) {
        this.#entries(OPENED).set(player.token, true);
        this.#unsaved.push([OPENED, player.token, true]);
      }
      const canWait = !isFirst && isPoll(c) && this.now() - this.#savedAt < POLLS_SAVED_EVERY_MS;
      if (this.#unsaved.length > 0 && !canWait) await this.#save();
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
    }
  }

  /** The requests that arrive together share one write. */
  async #save(): Promise<void> {
    this.#savedAt = this.now();
    await new Promise((resolve) => setImmediate(resolve));
    const entries = this.#unsaved.splice(0);
    if (entries.length > 0) await this.store.whenFree(() => this.store.record(entries));
  }

  /** Only this server writes them, so they are read once. Until the file is free, there are none. */
  #entries(topic: string): Map<string, unknown> {
    try {
      if (!this.#topics.has(topic)) {
        this.#topics.set(topic, this.store.readTopic(topic));
      }
    } catch (error) {
      if (!(error instanceof LockError)) throw error;
    }
    return this.#topics.get(topic) ?? new Map();
  }
}

/** Whether the page may be shown to someone, unlike a preview or a page that is fetched ahead. */
function isPageView(c: Context): boolean {
  const isEarly = (c.req.header("Sec-Purpose") ?? c.req.header("Purpose")) !== undefined;
  return c.req.method === "GET" && isBrowser(c) && !isEarly &&
    !PREVIEWER.test(c.req.header("User-Agent") ?? "");
}

/** Whether a real browser shows the page. Only such visits are saved in the game's file. */
function isPerson(c: Context): boolean {
  return (c.req.header("User-Agent")?.startsWith("Mozilla/") ?? false) && isPageView(c);
}
