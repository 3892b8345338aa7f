/** What is known of a folder's games without opening them, and which of them have to be looked into. */
import { phaseOf } from "../../../lib/assassin/game/state/game.ts";
import { markOf } from "../hosting/backups.ts";
import type { Listing, Register } from "../hosting/register.ts";
import type { GameStore } from "../store/store.ts";
import { archiveOf, fileOf, idsIn, stateOf } from "./folder.ts";

/** Every move changes the folder, by its journal. A file that is copied over another does not. */
const FULL_SCAN_MS = 15_000;
/** After this many files, a scan lets requests in. */
const FILES_AT_A_TIME = 100;

export class Catalogue {
  #listings: Map<string, Listing> | undefined;
  #listed = { stamp: "", ids: new Set<string>() };
  #scanned = { stamp: "", at: 0 };
  /** The games whose files differ from their listings, with when each file was made. */
  readonly #changed = new Map<string, number>();
  /** Until they are saved, a restart finds them out of date by their stamps. */
  readonly #unsaved = new Map<string, Listing | undefined>();

  /** A listing is also out of date if the `setting`, such as the server's address, is another. */
  constructor(readonly folder: string, readonly register: Register, readonly setting: string) {}

  has(id: string): boolean {
    return this.#listed.ids.has(id) || this.ids().has(id);
  }

  ids(): ReadonlySet<string> {
    const stamp = stateOf(this.folder)?.stamp ?? "";
    if (stamp !== this.#listed.stamp) this.relist(stamp);
    return this.#listed.ids;
  }

  /** Call it after adding or taking away a file, which the folder's time may be too coarse to show. */
  relist(stamp = ""): void {
    this.#listed = { stamp, ids: new Set(idsIn(this.folder)) };
  }

  get(id: string): Listing | undefined {
    return this.#all.get(id);
  }

  set(id: string, listing: Listing): void {
    this.#all.set(id, listing);
    this.#changed.delete(id);
    this.#unsaved.set(id, listing);
    this.#save();
  }

  /** The parts of a listing that tell whether the file has changed since. */
  stampOf(id: string): Pick<Listing, "stamp" | "bytes"> {
    const { stamp = "", bytes = 0 } = stateOf(fileOf(this.folder, id)) ?? {};
    return { stamp: `${stamp} ${this.setting}`, bytes };
  }

  /** The stamp is taken first, so that it is never newer than the rest. */
  listingOf(id: string, store: GameStore): Listing {
    const stamp = this.stampOf(id);
    const game = store.read();
    const { settings: { title }, byName, history } = game;
    const lastMove = history.at(-1)?.at ?? null;
    return {
      ...stamp,
      mark: markOf(game),
      title,
      phase: phaseOf(game),
      players: byName.size,
      lastMove,
    };
  }

  /** Another file of the folder that is served as the game with that mark. */
  holderOf(mark: string, besides: string): string | undefined {
    return this.#all.entries().find(([id, it]) =>
      it.mark === mark && id !== besides && this.ids().has(id)
    )?.[0];
  }

  /** Notes which files have changed, and drops the listings of those that are gone. */
  async scan(): Promise<void> {
    this.#save();
    const stamp = stateOf(this.folder)?.stamp ?? "";
    if (stamp === this.#scanned.stamp && Date.now() - this.#scanned.at < FULL_SCAN_MS) return;
    this.#scanned = { stamp, at: Date.now() };
    this.relist(stamp);
    const { ids } = this.#listed;
    const archived = new Set(idsIn(archiveOf(this.folder)));
    for (const id of [...this.#all.keys()].filter((it) => !ids.has(it) && !archived.has(it))) {
      this.#all.delete(id);
      this.#unsaved.set(id, undefined);
    }
    for (const [at, id] of [...ids].entries()) {
      if (this.stampOf(id).stamp !== this.get(id)?.stamp) {
        this.#changed.set(id, stateOf(fileOf(this.folder, id))?.madeAt ?? 0);
      }
      if (at % FILES_AT_A_TIME === 0) await new Promise(setImmediate);
    }
  }

  /**
   * First those whose time has come, then those that have changed, and then new files. Of two copies
   * of a game the older comes first, and so is the one that is served.
   */
  due(now: number): string[] {
    const woken = this.#all.entries().filter(([, { wakeAt }]) => (wakeAt ?? Infinity) <= now).map((
      [id],
    ) => id);
    const changed = [...this.#changed]
      .sort(([a, aMadeAt], [b, bMadeAt]) =>
        Number(this.#all.has(b)) - Number(this.#all.has(a)) || aMadeAt - bMadeAt
      );
    return [...new Set([...woken, ...changed.map(([id]) => id)])].filter((id) =>
      this.#listed.ids.has(id)
    );
  }

  #save(): void {
    if (this.#unsaved.size > 0 && this.register.setListings(this.#unsaved)) this.#unsaved.clear();
  }

  /** Read when first needed, so that the start does not wait for it. */
  get #all(): Map<string, Listing> {
    this.#listings ??= this.register.listings();
    return this.#listings;
  }
}
