/** Messages that wait in the game's ledger. One leaves it only once sent, so a crash repeats one at most. */
import type { Entry } from "../store/ledger.ts";
import type { GameStore } from "../store/store.ts";

export type Outcome =
  /** It is sent, or not worth sending. The next one waits for `pauseMs`. */
  | { kind: "done"; pauseMs?: number }
  /** This one cannot go now, but others may. */
  | { kind: "held"; leastMs?: number }
  /**
   * Nothing can go now. The pause is our own unless the other end names one. If this one may be
   * the cause, it waits for `heldMs`, and others go first.
   */
  | { kind: "down"; reason: string; pauseMs?: number; heldMs?: number };

interface Waiting<Item> {
  serial: number;
  item: Item;
  tries?: number;
  notBefore?: number;
}

const FIRST_PAUSE_MS = 3_000;
const LONGEST_PAUSE_MS = { down: 300_000, held: 3_600_000 };

export class Outbox<Item> {
  /** Why nothing is going out. */
  trouble: string | null = null;
  readonly #waiting: Map<string, Waiting<Item>>;
  #serial: number;
  #failures = 0;
  #notBefore = 0;

  constructor(readonly store: GameStore, readonly topic: string) {
    const kept = [...store.ledger<Waiting<Item>>(topic)].sort(([, a], [, b]) =>
      a.serial - b.serial
    );
    this.#waiting = new Map(kept);
    this.#serial = kept.at(-1)?.[1].serial ?? 0;
  }

  get size(): number {
    return this.#waiting.size;
  }

  /** Saves them together with `alongside`. An item with a `key` replaces an earlier one with it. */
  add(items: readonly (Item & { key?: string })[], alongside: readonly Entry[]): void {
    const added = items.map((item, at) => {
      const serial = this.#serial + at + 1;
      return [item.key ?? String(serial), { serial, item }] as const;
    });
    this.store.record([...added.map(([key, it]): Entry => [this.topic, key, it]), ...alongside]);
    this.#serial += items.length;
    for (const [key, waiting] of added) this.#waiting.set(key, waiting);
  }

  /** Tries the oldest that is due, and says whether there was one. */
  async sendNext(send: (item: Item) => Promise<Outcome>): Promise<boolean> {
    const now = this.store.now();
    const next = now >= this.#notBefore &&
      this.#waiting.entries().find(([, { notBefore = 0 }]) => notBefore <= now);
    if (!next) return false;
    const [key, waiting] = next;
    const outcome = await send(waiting.item);
    const after = this.store.now();
    this.trouble = outcome.kind === "down" ? outcome.reason : null;
    this.#failures = outcome.kind === "down" ? this.#failures + 1 : 0;
    if (outcome.kind === "down") {
      this.#notBefore = after + (outcome.pauseMs ?? backOff(this.#failures, "down"));
      waiting.notBefore = after + (outcome.heldMs ?? 0);
    } else if (outcome.kind === "held") {
      waiting.tries = (waiting.tries ?? 0) + 1;
      waiting.notBefore = after + Math.max(outcome.leastMs ?? 0, backOff(waiting.tries, "held"));
    } else {
      this.#notBefore = after + (outcome.pauseMs ?? 0);
      if (this.#waiting.get(key) !== waiting) return true;
      // First in memory, so that a full disk does not have it sent again and again.
      this.#waiting.delete(key);
      this.store.record([[this.topic, key, undefined]]);
    }
    return true;
  }
}

function backOff(tries: number, kind: keyof typeof LONGEST_PAUSE_MS): number {
  return Math.min(LONGEST_PAUSE_MS[kind], FIRST_PAUSE_MS * 2 ** (tries - 1));
}
