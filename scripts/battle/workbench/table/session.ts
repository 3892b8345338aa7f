/** The fight at the table. It lasts while other tabs are shown, even if storage is blocked. */
import { describeEncounter } from "../../../../lib/battle/sheet/plan.ts";
import { readTable } from "../../../../lib/battle/table/stored.ts";
import { type Table, undo } from "../../../../lib/battle/table/table.ts";
import { distinctValues } from "../../../../lib/core/distinct.ts";
import { counted } from "../../../../lib/core/text.ts";
import { Stored, type WebStorage } from "../kit/storage.ts";
import { type Habits, readHabits } from "../state/habits.ts";
import { readUndamaged } from "../state/undamaged.ts";

type Tables = Pick<Session, "table" | "earlier" | "isOnward">;
/** Version 1 had no habits, and kept one earlier fight as `former`. */
type Kept = Pick<Session, "table" | "isOnward" | "habits"> & { former?: Table | null };

export const MOST_EARLIER = 8;
const UNSAVED = "The fight goes on while this page stays open. " +
  "Download it below to keep it, or forget an earlier one to make room.";

export function titleOfTable({ party, steps }: Table): string {
  const monsters = describeEncounter(party.filter(({ side }) => side === "monster"));
  return `${monsters}, after ${counted(steps.length - 1, "move")}`;
}

/** Whether its party came from another fight. */
export function isCarried({ steps: [first] }: Table): boolean {
  return (first!.state.combatants?.length ?? 0) > 0;
}

export class Session {
  /** `null` while the table only mirrors the fight that is being built. */
  table: Table | null = null;
  /** The fights that were put away, the latest first. Each is read in full as it is brought back. */
  earlier: Table[] = [];
  /** The party came to the table from the first of `earlier`. */
  isOnward = false;
  habits: Habits = readHabits({});
  problem: string | undefined;
  onChange: () => void = () => {};
  /** What undo took back, the latest last. */
  #undone: Tables[] = [];
  readonly #stored: Stored<Kept>;
  /** Apart, so that a move does not write them all again. */
  readonly #storedEarlier: Stored<Table[]>;
  #savedEarlier: Table[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(storage?: () => WebStorage) {
    const options = { storage, advice: UNSAVED };
    this.#stored = new Stored("table", 2, (data, skip) => {
      const { table, former = null, isOnward, habits } = data as Kept;
      const read = (it: Table | null): Table | null =>
        it === null ? null : readUndamaged([it], readTable, skip)[0] ?? null;
      return {
        table: read(table),
        former: read(former),
        isOnward: isOnward === true,
        habits: readHabits(habits),
      };
    }, options);
    this.#storedEarlier = new Stored(
      "earlier",
      1,
      (data, skip) => readUndamaged(data, withTitleChecked, skip),
      options,
    );
    this.load();
  }

  /** Whether what is stored under `key` is its own. */
  keeps(key: string | null): boolean {
    return key === this.#stored.key || key === this.#storedEarlier.key;
  }

  get canUndo(): boolean {
    const { table, earlier, isOnward } = this;
    if (!table) return false;
    return table.steps.length > 1 || !!table.pending || (isOnward && earlier.length > 0);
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
    const [now, before] = [this.#stored.load(), this.#storedEarlier.load()];
    const { former, ...kept } = now.value ?? {} as Partial<Kept>;
    Object.assign(this, kept);
    this.earlier = before.value ?? this.earlier;
    this.#savedEarlier = this.earlier;
    if (former) this.earlier = distinctValues([former, ...this.earlier]);
    this.#undone = [];
    this.problem = now.problem ?? before.problem;
    this.onChange();
  }

  goOn(table: Table): void {
    this.#change({ table });
  }

  setHabits(habits: Partial<Habits>): void {
    this.habits = { ...this.habits, ...habits };
    this.#keep({});
  }

  /** Before the first move of a party that came from another fight, that one comes back. */
  undo(): void {
    if (!this.canUndo) return;
    const { table, earlier, isOnward } = this;
    const { pending, steps } = table!;
    const before = pending || steps.length > 1 ? undo(table!) : undefined;
    const isMirror = before?.steps.length === 1 && !before.steps[0]!.state.combatants;
    const change = before
      ? { table: isMirror ? null : before }
      : { table: readTable(earlier[0]), earlier: earlier.slice(1), isOnward: false };
    this.#undone.push({ table, earlier, isOnward });
    this.#keep(change);
  }

  redo(): void {
    if (this.canRedo) this.#keep(this.#undone.pop()!);
  }

  replace(table: Table | null, earlier = this.earlier): void {
    this.#change({ table, earlier: this.#withCurrent(earlier), isOnward: false });
  }

  /** To a table that has this one's party. */
  goOnTo(table: Table): void {
    const earlier = this.#withCurrent(this.earlier);
    this.#change({ table, earlier, isOnward: earlier[0] === this.table });
  }

  /** A fight is put away if anything has happened in it. It pushes out one other at most. */
  #withCurrent(earlier: Table[]): Table[] {
    const { table } = this;
    const put = table && (table.steps.length > 1 || isCarried(table)) ? [table] : [];
    return [...put, ...earlier].slice(0, Math.max(MOST_EARLIER, this.earlier.length));
  }

  bringBack(table: Table): void {
    if (!this.earlier.includes(table)) return;
    this.replace(readTable(table), this.earlier.filter((it) => it !== table));
  }

  forget(table: Table): void {
    const isOnward = this.isOnward && table !== this.earlier[0];
    this.#change({ earlier: this.earlier.filter((it) => it !== table), isOnward });
  }

  /** What a file brought. Its fights go behind this browser's own, and none is dropped for them. */
  takeOver({ table, earlier, habits }: Pick<Session, "table" | "earlier" | "habits">): void {
    const all = distinctValues(
      [table, this.table, ...this.earlier, ...earlier].filter((it) => !!it),
    );
    this.habits = habits;
    this.#change({ table: (table ?? this.table) && all.shift()!, earlier: all, isOnward: false });
  }

  #change(change: Partial<Tables>): void {
    this.#undone = [];
    this.#keep(change);
  }

  /** A fight that was put away is stored before the next is written over it. */
  #keep(change: Partial<Tables>): void {
    Object.assign(this, change);
    const { table, earlier, isOnward, habits } = this;
    this.problem = earlier === this.#savedEarlier ? undefined : this.#storedEarlier.save(earlier);
    if (this.problem) return;
    this.#savedEarlier = earlier;
    this.problem = this.#stored.save({ table, isOnward, habits });
  }
}

/** Throws if `table` is too damaged to be listed by its title. */
function withTitleChecked(table: Table): Table {
  titleOfTable(table);
  return table;
}
