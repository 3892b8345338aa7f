/** One game as a server has it open: its site, its messages, its backups and its deadlines. */
import type { Hono } from "hono";
import { closingTime } from "../../../lib/assassin/game/state/rounds.ts";
import { reminderTime } from "../../../lib/assassin/game/views/notices.ts";
import { type Backups, type Copy, keepBackups } from "../hosting/backups.ts";
import { type Post, type PostOffice, problemsIn } from "../post/post.ts";
import type { ChatSettings } from "../post/settings.ts";
import { LockError, StoreError } from "../store/faults.ts";
import type { GameStore } from "../store/store.ts";
import { createApp } from "../web/app.ts";
import type { Site } from "../web/site/site.ts";

export interface Serving extends Pick<Site, "base" | "prefix" | "hosting" | "log"> {
  file: string;
  office: PostOffice;
  chat: ChatSettings | null;
  backups?: { folder: string; latest?: Copy | null };
}

/** How soon a deadline is met, also one that was set in the terminal. */
const TICK_MS = 500;

export class ServedGame implements AsyncDisposable {
  post: Post | undefined;
  backups: Backups | undefined;
  /** Why the file could not be used at the last tick. */
  fault: string | null = null;
  #app: Hono | undefined;
  #stopping: Promise<void> | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  private constructor(readonly store: GameStore, readonly serving: Serving) {}

  /** Takes over the store. */
  static async start(store: GameStore, serving: Serving): Promise<ServedGame> {
    const { file, base, chat, office, backups, log } = serving;
    const served = new ServedGame(store, serving);
    try {
      served.post = await office.open(store, { file, base, chat }, log);
      served.#tick();
      served.#timer = setInterval(() => served.#tick(), TICK_MS);
      served.backups = backups && await keepBackups({ store, file, log, ...backups });
      return served;
    } catch (error) {
      await served[Symbol.asyncDispose]();
      throw error;
    }
  }

  fetch(request: Request): Response | Promise<Response> {
    // A game that is open only for its deadline or its mail needs no site.
    this.#app ??= createApp({ ...this.serving, store: this.store, post: this.post, now: Date.now });
    return this.#app.fetch(request);
  }

  /** Whether a message is still to be queued or sent. */
  get hasMessages(): boolean {
    if (!this.post) return false;
    const { mail, chat, revision } = this.post.status;
    return revision !== this.store.revision || Boolean(mail?.waiting || chat?.waiting);
  }

  /** Whether messages wait that nothing holds up but their turn. */
  get isSending(): boolean {
    return this.hasMessages && problemsIn(this.post!.status).length === 0;
  }

  /** When time alone next gives it work: a reminder, a deadline or the end of a pause. */
  wakeTime(since: number): number {
    const game = this.store.read();
    const { round } = game.rulings;
    const times = round ? [reminderTime(round), Date.parse(round.endsAt)] : [];
    return Math.min(closingTime(game), ...times.filter((time) => time > since));
  }

  /** Ends all its own work. The store stays open until it is disposed of. */
  stop(): Promise<void> {
    this.#stopping ??= (async () => {
      clearInterval(this.#timer);
      await this.backups?.[Symbol.asyncDispose]();
      await this.post?.[Symbol.asyncDispose]();
    })();
    return this.#stopping;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
    this.store[Symbol.dispose]();
  }

  #tick(): void {
    try {
      this.store.closeDueRound();
      this.fault = null;
    } catch (error) {
      if (error instanceof LockError) return;
      const { message } = error as Error;
      // A page reports a file that cannot be read, but nobody else would report this.
      if (!(error instanceof StoreError) && message !== this.fault) this.serving.log(message);
      this.fault = message;
    }
  }
}
