/**
 * The queue of messages in the game's file. A message is removed only after it is sent, so a crash
 * repeats one at most.
 */
import type { Game } from "../../../lib/assassin/game/state/game.ts";
import type { Entry } from "../store/ledger.ts";
import type { GameStore } from "../store/store.ts";

/** The ledger's topic for how far each outbox has read the log. */
export const CURSORS = "told up to";

export type SendResult =
  /** It is sent, or not worth sending. The next one waits for `pauseMs`. `notes` are saved with that. */
  | { kind: "done"; pauseMs?: number; notes?: Entry[] }
  /** This one cannot go now, but others may. */
  | { kind: "held"; pauseMs?: undefined; leastMs?: number }
  /**
   * Nothing can be sent now. Without `pauseMs`, the outbox backs off. `heldMs` holds this message
   * back for longer, in case it is the cause.
   */
  | { kind: "down"; reason: string; pauseMs?: number; heldMs?: number };

export interface ChannelStatus {
  waiting: number;
  /** Why nothing is going out. */
  trouble: string | null;
  /** Whether the game has sent all the mail that it may today. */
  isCapped?: boolean;
  /** Whose mail was refused, and why. */
  failures: { name: string; address: string; reason: string }[];
}

interface Waiting<Item> {
  serial: number;
  item: Item;
  tries?: number;
  notBefore?: number;
}

const FIRST_PAUSE_MS = 3_000;
const LONGEST_PAUSE_MS = { down: 300_000, held: 3_600_000 };

/** Mail or chat. It reads the log, so it also reports moves that were made in the terminal. */
export abstract class Channel<Item extends object = object> {
  /** Why nothing is going out. */
  #trouble: string | null = null;
  readonly #waiting: Map<string, Waiting<Item>>;
  #serial: number;
  /** The messages for the events after the cursor, which are not saved yet. */
  readonly #followed: Item[] = [];
  /** The last revision handled. A new channel has none, and sends nothing about earlier events. */
  #cursor: number | undefined;
  #failures = 0;
  #notBefore = 0;

  constructor(readonly store: GameStore, readonly topic: string) {
    const kept = [...store.readTopic<Waiting<Item>>(topic)].sort(([, a], [, b]) =>
      a.serial - b.serial
    );
    this.#waiting = new Map(kept);
    this.#serial = kept.at(-1)?.[1].serial ?? 0;
    this.#cursor = store.readTopic<number>(CURSORS).get(topic);
  }

  /** The messages for the event that was just applied. */
  protected abstract itemsOf(game: Game): Item[];
  protected abstract send(item: Item): Promise<SendResult>;
  /** Queues the messages for the events that were followed. */
  abstract collect(game: Game): void;

  status(): ChannelStatus {
    return { waiting: this.#waiting.size, trouble: this.#trouble, failures: [] };
  }

  /** Call it after each event, before the next is applied. */
  follow(game: Game): void {
    if (game.revision <= (this.#cursor ?? Infinity)) return;
    for (const item of this.itemsOf(game)) this.#followed.push(item);
  }

  protected isBehind({ revision }: Game): boolean {
    return revision !== this.#cursor;
  }

  /** Saves the new messages, as `arrange` orders them, and moves the cursor past their events. */
  protected save(
    { revision }: Game,
    arrange: (followed: readonly Item[]) => Item[],
    alongside: readonly Entry[] = [],
  ): void {
    // Saving may bring in later events, whose items must stay for the next time.
    const { length } = this.#followed;
    this.add(arrange(this.#followed), [...alongside, [CURSORS, this.topic, revision]]);
    this.#followed.splice(0, length);
    this.#cursor = revision;
  }

  /** Saves them together with `alongside`. An item with a `key` replaces an earlier one with it. */
  protected add(
    items: readonly (Item & { key?: string })[],
    alongside: readonly Entry[] = [],
  ): void {
    const added = items.map((item, at) => {
      const serial = this.#serial + at + 1;
      return [item.key ?? String(serial), { serial, item }] as const;
    });
    this.store.record([...added.map(([key, it]): Entry => [this.topic, key, it]), ...alongside]);
    this.#serial += items.length;
    for (const [key, waiting] of added) this.#waiting.set(key, waiting);
  }

  /** Tries the oldest that is due, and says whether there was one. */
  async sendNext(): Promise<boolean> {
    const now = this.store.now();
    const next = now >= this.#notBefore &&
      this.#waiting.entries().find(([, { notBefore = 0 }]) => notBefore <= now);
    if (!next) return false;
    const [key, waiting] = next;
    const outcome = await this.send(waiting.item);
    const after = this.store.now();
    this.#trouble = outcome.kind === "down" ? outcome.reason : null;
    this.#failures = outcome.kind === "down" ? this.#failures + 1 : 0;
    const usualPauseMs = outcome.kind === "down" ? backOff(this.#failures, "down") : 0;
    this.#notBefore = after + (outcome.pauseMs ?? usualPauseMs);
    if (outcome.kind === "down") {
      waiting.notBefore = after + (outcome.heldMs ?? 0);
    } else if (outcome.kind === "held") {
      waiting.tries = (waiting.tries ?? 0) + 1;
      waiting.notBefore = after + Math.max(outcome.leastMs ?? 0, backOff(waiting.tries, "held"));
    } else if (this.#waiting.get(key) === waiting) {
      // First in memory, so that a full disk does not have it sent again and again.
      this.#waiting.delete(key);
      await this.store.whenFree(() =>
        this.store.record([[this.topic, key, undefined], ...outcome.notes ?? []])
      );
    }
    return true;
  }
}

export function backOff(tries: number, kind: keyof typeof LONGEST_PAUSE_MS): number {
  return Math.min(LONGEST_PAUSE_MS[kind], FIRST_PAUSE_MS * 2 ** (tries - 1));
}
