/** The page's fight at the table. It outlives the tab, so that it is safe where storage is not. */
import { readTable } from "../../../../lib/battle/table/stored.ts";
import { type Table, undo } from "../../../../lib/battle/table/table.ts";
import { type Shelf, Stored } from "../kit/storage.ts";

interface Kept {
  /** `null` while the table only mirrors the fight that is being built. */
  table: Table | null;
  /** The fight that was last cleared away. */
  former: Table | null;
}

const UNSAVED = "The fight goes on while this page stays open. Download it below to keep it.";

export class Session {
  #kept: Kept = { table: null, former: null };
  /** What undo took back, the latest last. */
  #undone: Table[] = [];
  readonly #stored: Stored<Kept>;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  problem: string | undefined;
  onChange: () => void = () => {};

  constructor(shelf?: () => Shelf) {
    this.#stored = new Stored("table", 1, (data, skip) => {
      const read = (key: keyof Kept): Table | null => {
        try {
          const table = (data as Kept)[key];
          return table === null ? null : readTable(table);
        } catch {
          skip();
          return null;
        }
      };
      return { table: read("table"), former: read("former") };
    }, { shelf, advice: UNSAVED });
    this.load();
  }

  get key(): string {
    return this.#stored.key;
  }

  get table(): Table | null {
    return this.#kept.table;
  }

  get former(): Table | null {
    return this.#kept.former;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  /** A move takes a worker a moment, so each change waits for those before it. */
  inTurn<T>(change: () => T | Promise<T>): Promise<T> {
    this.#waiting++;
    this.onChange();
    const done = this.#queue.then(change).finally(() => {
      this.#waiting--;
      this.onChange();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  load(): void {
    const { value, problem } = this.#stored.load();
    this.#kept = value ?? this.#kept;
    this.#undone = [];
    this.problem = problem;
    this.onChange();
  }

  goOn(table: Table): void {
    this.#undone = [];
    this.#keep({ table });
  }

  undo(): void {
    if (!this.table) return;
    this.#undone.push(this.table);
    const table = undo(this.table);
    this.#keep({ table: table.steps.length > 1 ? table : null });
  }

  redo(): void {
    if (this.canRedo) this.#keep({ table: this.#undone.pop()! });
  }

  bringBack(): void {
    if (this.former) this.replace(this.former);
  }

  /** The fight at hand becomes the former one, so that this can be taken back. */
  replace(table: Table | null): void {
    this.#undone = [];
    this.#keep({ table, former: this.table ?? (table === this.former ? null : this.former) });
  }

  #keep(change: Partial<Kept>): void {
    this.#kept = { ...this.#kept, ...change };
    this.problem = this.#stored.save(this.#kept);
  }
}
