/** What the browser keeps: one JSON value a key, with a version. */

export type Shelf = Pick<Storage, "getItem" | "setItem">;

const BLOCKED = "This browser blocks storage, so a reload would lose your changes. " +
  "Copy a link or download the fight under Keep.";
const FULL = "The browser's storage is full, so your latest changes are not saved. " +
  "Copy a link or download the fight under Keep, or delete something there.";
const NEWER = "A newer workbench saved the data in this browser. It is left as it is, " +
  "and changes made here are not saved.";
const DAMAGED = "What this browser had saved could not be read. A copy of it was set aside.";

/**
 * `load` and `save` never throw: each gives a `problem` to show, or none. `check` turns stored data
 * of this version or an older one into a value, and throws if it cannot.
 */
export class Stored<T> {
  readonly key: string;
  /** Why saving would destroy something. */
  #refusal: string | undefined;

  constructor(
    name: string,
    readonly version: number,
    readonly check: (data: unknown, version: number) => T,
    readonly shelf: () => Shelf = () => localStorage,
  ) {
    this.key = `last-standing.${name}`;
  }

  load(): { value?: T; problem?: string } {
    let text: string | null;
    try {
      text = this.shelf().getItem(this.key);
    } catch {
      return { problem: BLOCKED };
    }
    this.#refusal = undefined;
    if (text === null) return {};
    try {
      const { version, data } = JSON.parse(text);
      if (!(version > this.version)) return { value: this.check(data, version) };
      this.#refusal = NEWER;
    } catch {
      this.#refusal = this.#setAside(text);
    }
    return { problem: this.#refusal ?? DAMAGED };
  }

  save(value: T): string | undefined {
    return this.#refusal ??
      this.#write(this.key, JSON.stringify({ version: this.version, data: value }));
  }

  /** A copy never replaces an earlier one, which may hold far more. */
  #setAside(text: string): string | undefined {
    for (let number = 1;; number++) {
      const key = `${this.key}.damaged${number === 1 ? "" : `.${number}`}`;
      const copy = this.shelf().getItem(key);
      if (copy === text) return undefined;
      if (copy === null) return this.#write(key, text);
    }
  }

  #write(key: string, text: string): string | undefined {
    try {
      this.shelf().setItem(key, text);
      return undefined;
    } catch (error) {
      return (error as Error).name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  }
}
