/** What the browser keeps: one JSON value a key, with a version. */

export type WebStorage = Pick<Storage, "getItem" | "setItem">;

interface StoredOptions {
  storage?: () => WebStorage;
  /** How to keep what cannot be stored. */
  advice?: string;
}

const BLOCKED = "This browser blocks storage, so a reload would lose your changes.";
const FULL = "The browser's storage is full, so your latest changes are not saved.";
const NEWER = "A newer workbench saved the data in this browser. It is left as it is, " +
  "and changes made here are not saved.";
const DAMAGED = "Something that this browser had saved could not be read. A copy was set aside.";

/**
 * `load` and `save` never throw: each gives a `problem` to show, or none. `check` turns stored data
 * of this version or an older one into a value. It throws if it cannot, and calls `skip` if it
 * leaves a damaged part out.
 */
export class Stored<T> {
  readonly key: string;
  readonly #storage: () => WebStorage;
  readonly #advice: string;
  /** Why saving would destroy something. */
  #refusal: string | undefined;

  constructor(
    name: string,
    readonly version: number,
    readonly check: (data: unknown, skip: () => void, version: number) => T,
    { storage = () => localStorage, advice = "" }: StoredOptions = {},
  ) {
    this.#storage = storage;
    this.#advice = advice;
    this.key = `last-standing.${name}`;
  }

  load(): { value?: T; problem?: string } {
    let text: string | null;
    try {
      text = this.#storage().getItem(this.key);
    } catch {
      return { problem: `${BLOCKED} ${this.#advice}` };
    }
    this.#refusal = undefined;
    if (text === null) return {};
    let value: T | undefined;
    let isDamaged = false;
    const skip = (): void => {
      isDamaged = true;
    };
    try {
      const { version, data } = JSON.parse(text);
      if (version > this.version) this.#refusal = NEWER;
      else value = this.check(data, skip, version);
    } catch {
      isDamaged = true;
    }
    if (isDamaged) this.#refusal = this.#setAside(text);
    return { value, problem: this.#refusal ?? (isDamaged ? DAMAGED : undefined) };
  }

  save(value: T): string | undefined {
    return this.#refusal ??
      this.#write(this.key, JSON.stringify({ version: this.version, data: value }));
  }

  /** A copy never replaces an earlier one, which may hold far more. */
  #setAside(text: string): string | undefined {
    for (let number = 1;; number++) {
      const key = `${this.key}.damaged${number === 1 ? "" : `.${number}`}`;
      const copy = this.#storage().getItem(key);
      if (copy === text) return undefined;
      if (copy === null) return this.#write(key, text);
    }
  }

  #write(key: string, text: string): string | undefined {
    try {
      this.#storage().setItem(key, text);
      return undefined;
    } catch (error) {
      return `${(error as Error).name === "QuotaExceededError" ? FULL : BLOCKED} ${this.#advice}`;
    }
  }
}
