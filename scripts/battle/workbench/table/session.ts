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
  problem: string | undefined;

  constructor(shelf?: () => Shelf) {
    this.#stored = new Stored("table", 1, (data) => {
      const { table, former } = data as Kept;
      return {
        table: table === null ? null : readTable(table),
        former: former === null ? null : readTable(former),
      };
    }, shelf);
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

  load(): void {
    const { value, problem } = this.#stored.load();
    this.#kept = value ?? this.#kept;
    this.#undone = [];
    this.#report(problem);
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

  /** The fight at hand becomes the former one, so that this can be taken back. */
  replace(table: Table | null): void {
    this.#undone = [];
    this.#keep({ table, former: this.table ?? (table === this.former ? null : this.former) });
  }

  #keep(change: Partial<Kept>): void {
    this.#kept = { ...this.#kept, ...change };
    this.#report(this.#stored.save(this.#kept));
  }

  /** The page's general advice is to use Keep, which does not hold a fight in progress. */
  #report(problem: string | undefined): void {
    this.problem = problem?.replace(/Copy a link.*/, UNSAVED);
  }
}
