/** The changes to the bench that can be undone, and those that can be done again. */
import { Stored, type WebStorage } from "../kit/storage.ts";
import { type BenchFight, readFight, VERSION } from "../state/fight.ts";
import type { BenchData } from "../state/saves.ts";

/** The parts that a change replaced. */
type Change = Partial<BenchData>;

/** How many earlier fights outlast a reload. */
const MOST_STORED = 20;

export class UndoHistory {
  readonly #done: Change[];
  #undone: Change[] = [];
  #field: string | undefined;
  readonly #store: Stored<BenchFight[]> | undefined;

  /** Without a `storage`, nothing outlasts a reload. */
  constructor(storage?: () => WebStorage) {
    const read = (data: unknown, _: unknown, version: number): BenchFight[] =>
      (data as unknown[]).map((fight) => readFight(fight, version));
    this.#store = storage && new Stored("earlier", VERSION, read, { storage });
    this.#done = (this.#store?.load().value ?? []).map((fight) => ({ fight }));
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Changes in a row to one `field`, such as the keys of a typed name, are one step. */
  record(before: BenchData, after: BenchData, field?: string): void {
    const step: Change = {
      ...before.fight !== after.fight && { fight: before.fight },
      ...before.saves !== after.saves && { saves: before.saves },
    };
    if (!step.fight && !step.saves) return;
    this.#undone = [];
    if (field !== undefined && field === this.#field) return;
    this.#field = field;
    this.#done.push(step);
    this.#keep();
  }

  /** The parts to put in place of those of `now`. */
  take(way: "undo" | "redo", now: BenchData): Change {
    const [from, to] = way === "undo" ? [this.#done, this.#undone] : [this.#undone, this.#done];
    const step = from.pop();
    if (!step) return {};
    to.push({ ...step.fight && { fight: now.fight }, ...step.saves && { saves: now.saves } });
    this.#field = undefined;
    this.#keep();
    return step;
  }

  /** Earlier saves are not stored, since another tab may add to the saves while this one is away. */
  #keep(): void {
    this.#store?.save(this.#done.flatMap(({ fight }) => fight ?? []).slice(-MOST_STORED));
  }
}
