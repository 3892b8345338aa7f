/** The server's end of the thread that sends mail and chat messages. */
import type { GameStore } from "../store/store.ts";
import { type ChannelStatus, CURSORS } from "./outbox.ts";
import type { ChatSettings, MailSettings, PostSettings } from "./settings.ts";

export interface PostStatus {
  mail?: ChannelStatus;
  chat?: ChannelStatus;
  /** The last event whose messages are queued. */
  revision?: number;
  /** A fault that stops both channels. */
  fault: string | null;
}

export interface Sending {
  file: string;
  base: string;
  chat: ChatSettings | null;
}

/** What the thread is told. Each game that it has open goes by a number, its `desk`. */
export type Order =
  | { type: "start"; mail: MailSettings | null; mailsADay: number }
  | { type: "open"; desk: number } & Sending
  | { type: "ask" | "welcome"; desk: number; address: string }
  | { type: "close"; desk: number }
  | { type: "hurry" };

/** What the thread answers. */
export interface Report {
  desk: number;
  status: PostStatus | "closed";
}

/** The sending for one game. */
export interface Post extends AsyncDisposable {
  readonly status: PostStatus;
  /** Mails whoever gave that address their link. The caller never learns whether anyone did. */
  ask(address: string): void;
  /** Mails the umpire's link. */
  welcome(address: string): void;
}

/** One thread and one connection to the mail server, for any number of games. */
export class PostOffice implements Disposable {
  #worker: Worker | undefined;
  #failure: string | null = null;
  #desks = 0;
  readonly #listeners = new Map<number, (status: Report["status"]) => void>();

  constructor(readonly mail: MailSettings | null, readonly mailsADay = Infinity) {}

  /** Starts sending for a game, if it has anywhere to send to. Dispose of that before the store. */
  async open(
    store: GameStore,
    sending: Sending,
    log: (message: string) => void,
  ): Promise<Post | undefined> {
    for (const channel of await forgetUnused(store, { mail: this.mail, chat: sending.chat })) {
      log(`${channel} was on, and is now off, since it is no longer set up`);
    }
    if (!this.mail && !sending.chat) return undefined;
    const desk = ++this.#desks;
    const [ready, closed] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    let status: PostStatus = { fault: null };
    this.#listeners.set(desk, (next) => {
      if (next === "closed") return closed.resolve();
      const known = new Set(problemsIn(status));
      for (const problem of problemsIn(next)) if (!known.has(problem)) log(problem);
      status = next;
      ready.resolve();
    });
    this.#order({ type: "open", desk, ...sending });
    await ready.promise;
    return {
      get status(): PostStatus {
        return status;
      },
      ask: (address) => this.#order({ type: "ask", desk, address }),
      welcome: (address) => this.#order({ type: "welcome", desk, address }),
      [Symbol.asyncDispose]: async () => {
        this.#order({ type: "close", desk });
        await closed.promise;
        this.#listeners.delete(desk);
      },
    };
  }

  /** The server is stopping, so a mail server that hangs is no longer waited for. */
  hurry(): void {
    this.#worker?.postMessage({ type: "hurry" } satisfies Order);
  }

  [Symbol.dispose](): void {
    this.#worker?.terminate();
  }

  #order(order: Order): void {
    if (this.#failure !== null) return this.#reportFailure();
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(order);
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) =>
      this.#listeners.get(data.desk)?.(data.status);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#failure = `sending has stopped; start the server again (${event.message})`;
      this.#reportFailure();
    };
    worker.postMessage(
      { type: "start", mail: this.mail, mailsADay: this.mailsADay } satisfies Order,
    );
    return worker;
  }

  #reportFailure(): void {
    for (const listener of this.#listeners.values()) {
      listener({ fault: this.#failure });
      listener("closed");
    }
  }
}

export function problemsIn({ mail, chat, fault }: PostStatus): string[] {
  const failures = mail?.failures.map(({ name, address, reason }) =>
    `mail to ${name} (${address}) failed: ${reason}`
  );
  return [fault, mail?.trouble, chat?.trouble, ...failures ?? []].flatMap((it) => it ?? []);
}

/** Forgets the cursor of a channel that is off, so that it never sends old news later. */
function forgetUnused(store: GameStore, settings: PostSettings): Promise<string[]> {
  return store.whenFree(() => {
    const cursors = store.readTopic(CURSORS);
    const unused = (["mail", "chat"] as const).filter((it) => !settings[it] && cursors.has(it));
    if (unused.length > 0) store.record(unused.map((it) => [CURSORS, it, undefined]));
    return unused;
  });
}
