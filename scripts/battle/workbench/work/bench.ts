/** All that the page holds, outside the table: the fight, the saves, and what to tell the user. */
import { messageOf } from "../kit/message.ts";
import { Stored, type WebStorage } from "../kit/storage.ts";
import { type BenchFight, EMPTY, readFight, VERSION } from "../state/fight.ts";
import { keptInStep } from "../state/night.ts";
import { type BenchData, readSaves, type Save, withRescued, withSaves } from "../state/saves.ts";
import { UndoHistory } from "./undo.ts";

interface Notice {
  text: string;
  isProblem?: boolean;
  offersUndo?: boolean;
}

export class Bench {
  fight: BenchFight = EMPTY;
  saves: Save[] = [];
  /** Nothing was stored, so the page shows the example. */
  isNew = true;
  /** About the last change. */
  notice?: Notice;
  onChange: () => void = () => {};
  readonly history: UndoHistory;
  readonly #stores: { [Key in keyof BenchData]: Stored<BenchData[Key]> };
  readonly #problems: Partial<Record<keyof BenchData, string>> = {};
  /** A link replaced the fight. The stored one stays until its copy among the saves is stored. */
  #isRescuing = false;
  /** The fight's last save failed. Deleting a save may make room for it. */
  #isUnsaved = false;

  /** `tabStorage` is this tab's own, and keeps what can be undone through a reload. */
  constructor(storage?: () => WebStorage, tabStorage?: () => WebStorage) {
    this.history = new UndoHistory(tabStorage);
    const advice = "Copy a link or download the fight under Keep, where saves can be deleted too.";
    this.#stores = {
      fight: new Stored("fight", VERSION, (data, _, version) => readFight(data, version), {
        storage,
        advice,
      }),
      saves: new Stored("saves", VERSION, readSaves, { storage, advice }),
    };
    this.load();
  }

  /** Why changes are not being kept. */
  get storageProblem(): string | undefined {
    return this.#problems.fight ?? this.#problems.saves;
  }

  /** Takes up what is stored under `key`, which another tab has changed; by default, all. */
  load(key?: string | null): void {
    const before = this.#data;
    for (const part of ["fight", "saves"] as const) {
      if (key !== undefined && key !== this.#stores[part].key) continue;
      const { value, problem } = this.#stores[part].load();
      this.#problems[part] = problem;
      this.notice = undefined;
      if (value) Object.assign(this, { [part]: value }, part === "fight" && { isNew: false });
    }
    if (key) this.history.record(before, this.#data, key);
    this.onChange();
  }

  get #data(): BenchData {
    return { fight: this.fight, saves: this.saves };
  }

  /** Shows the example. It is not stored until it is changed. */
  begin(example: BenchFight): void {
    if (this.isNew) this.fight = example;
    this.onChange();
  }

  /**
   * Every change goes through here, and so can be undone. With `said`, the user is told of it. If
   * `make` throws, they are told why instead. `field` names what is being typed in.
   */
  change(make: (data: BenchData) => Partial<BenchData>, said?: string, field?: string): boolean {
    const before = this.#data;
    let parts: Partial<BenchData>;
    try {
      parts = make(before);
      if (parts.fight) parts.fight = keptInStep(parts.fight);
    } catch (error) {
      this.refuse(error);
      return false;
    }
    this.history.record(before, { ...before, ...parts }, field);
    this.#put(parts, said === undefined ? undefined : { text: said, offersUndo: true });
    return true;
  }

  #put(parts: Partial<BenchData>, notice?: Notice): void {
    const [before, known] = [this.#data, this.storageProblem];
    Object.assign(this, parts);
    this.#store(before);
    const problem = this.storageProblem;
    // A new storage problem is also a notice, since its alert may be off the screen.
    const isNews = problem && problem !== known;
    this.tell(
      isNews ? { text: problem, isProblem: true, offersUndo: this.history.canUndo } : notice,
    );
  }

  #store(before: BenchData): void {
    if (this.saves !== before.saves || this.#problems.saves) {
      this.#problems.saves = this.#stores.saves.save(this.saves);
    }
    if (this.fight === before.fight && !this.#isRescuing && !this.#isUnsaved) return;
    this.isNew = false;
    this.#isRescuing &&= this.#problems.saves !== undefined;
    if (this.#isRescuing) return;
    this.#problems.fight = this.#stores.fight.save(this.fight);
    this.#isUnsaved = this.#problems.fight !== undefined;
  }

  edit(make: (fight: BenchFight) => BenchFight, said?: string, field?: string): boolean {
    return this.change(({ fight }) => ({ fight: make(fight) }), said, field);
  }

  openLinked(linked: BenchFight): void {
    this.#takeOver({ fight: linked, saves: [] }, "link", "Opened the link's fight.");
  }

  openBackup(data: BenchData): void {
    this.#takeOver(data, "file", "Loaded the file, and added its saves to yours.");
  }

  /** The user's own fight goes among the saves. */
  #takeOver({ fight, saves: more }: BenchData, source: string, said: string): void {
    const own = this.isNew
      ? this.saves
      : withRescued(this.saves, this.fight, fight, `Before the ${source}`);
    const where = own === this.saves ? "" : " Your own is under Keep.";
    this.#isRescuing ||= own !== this.saves;
    this.change(() => ({ fight, saves: withSaves(own, more) }), said + where);
  }

  undo(): void {
    this.#put(this.history.take("undo", this.#data));
  }

  redo(): void {
    this.#put(this.history.take("redo", this.#data));
  }

  readonly refuse = (error: unknown): void =>
    this.tell({ text: `${messageOf(error)} Nothing was changed.`, isProblem: true });

  tell(notice?: Notice): void {
    this.notice = notice;
    this.onChange();
  }
}
