const MINUTE = 60_000;

/** Allows each key so many events in any one minute. */
export class RateLimit<Key> {
  readonly #times = new Map<Key, number[]>();

  constructor(readonly perMinute: number, readonly now: () => number) {}

  isSpent(key: Key): boolean {
    const oldest = this.#times.get(key)?.at(-this.perMinute);
    return oldest !== undefined && this.now() - oldest < MINUTE;
  }

  spend(key: Key): void {
    this.#times.set(key, [...this.#times.get(key) ?? [], this.now()].slice(-this.perMinute));
  }
}
