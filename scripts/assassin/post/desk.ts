/** One game, as the thread that sends has it open. */
import { InputError } from "../../../lib/core/problem.ts";
import { openGame } from "../store/files.ts";
import type { GameStore } from "../store/store.ts";
import { ChatChannel } from "./chat.ts";
import { MailChannel } from "./mail.ts";
import type { PostStatus, Sending } from "./post.ts";

/** A file that another program holds may keep the other games waiting for this long, now and then. */
const BUSY_MS = 250, FAULT_PAUSE_MS = 2000;

export class Desk {
  #store: GameStore | undefined;
  #channels: { mail?: MailChannel; chat?: ChatChannel } = {};
  readonly #asked: ((mail: MailChannel) => void)[] = [];
  readonly #underWay = new Set<Promise<unknown>>();
  #fault: string | null = null;
  #revision = 0;
  #notBefore = 0;

  constructor(
    readonly sending: Sending,
    readonly mailer: MailChannel["mailer"] | null,
    readonly mailsADay: number,
  ) {}

  get isClosed(): boolean {
    return this.#notBefore === Infinity;
  }

  status(): PostStatus {
    const { mail, chat } = this.#channels;
    return {
      mail: mail?.status(),
      chat: chat?.status(),
      revision: this.#revision,
      fault: this.#fault,
    };
  }

  /** Has `work` done at the next collection that succeeds. */
  ask(work: (mail: MailChannel) => void): void {
    this.#asked.push(work);
  }

  /** Queues the messages for what has happened. */
  collect(): Promise<boolean> {
    return this.#attempt(() => {
      this.#store ??= this.#open();
      const game = this.#store.read();
      const [{ mail, chat }, { revision }] = [this.#channels, game];
      mail?.collect(game);
      chat?.collect(game);
      for (; mail && this.#asked.length > 0; this.#asked.shift()) this.#asked[0]!(mail);
      this.#revision = revision;
      this.#fault = null;
      return false;
    });
  }

  /** Says whether there was a message to try. */
  sendNext(channel: "mail" | "chat"): Promise<boolean> {
    return this.#attempt(() => this.#channels[channel]?.sendNext() ?? false);
  }

  /** It waits for a message that is on its way, which would otherwise be sent again. */
  async close(givingUp: Promise<void>): Promise<void> {
    await this.collect();
    this.#notBefore = Infinity;
    if (this.#underWay.size > 0) await Promise.race([Promise.allSettled(this.#underWay), givingUp]);
    this.#store?.[Symbol.dispose]();
  }

  #open(): GameStore {
    const { file, base, chat } = this.sending;
    return openGame(file, {
      isOpen: true,
      busyMs: BUSY_MS,
      follower: (store) => {
        const channels = {
          ...this.mailer && { mail: new MailChannel(store, this.mailer, base, this.mailsADay) },
          ...chat && { chat: new ChatChannel(store, chat) },
        };
        this.#channels = channels;
        return (game) => Object.values(channels).forEach((channel) => channel.follow(game));
      },
    });
  }

  /** A fault of the game's file may pass, and no fault of one game may stop another's mail. */
  async #attempt(step: () => boolean | Promise<boolean>): Promise<boolean> {
    if (Date.now() < this.#notBefore) return false;
    const running = Promise.try(step);
    this.#underWay.add(running);
    try {
      return await running;
    } catch (error) {
      const reason = error instanceof InputError
        ? error.problems[0]!.message
        : `sending failed (${error})`;
      this.#fault = reason;
      this.#notBefore = Math.max(this.#notBefore, Date.now() + FAULT_PAUSE_MS);
      return false;
    } finally {
      this.#underWay.delete(running);
    }
  }
}
