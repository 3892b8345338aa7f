/** Opens, closes and deletes one game of a folder, and keeps its listing true. */
import { existsSync } from "@std/fs";
import { dirname, join } from "node:path";
import { printable } from "../../../lib/core/text.ts";
import { markOf } from "../hosting/backups.ts";
import type { Register } from "../hosting/register.ts";
import type { PostOffice } from "../post/post.ts";
import { type ChatSettings, pastedChat } from "../post/settings.ts";
import { reasonOf, StoreError, whenFree } from "../store/faults.ts";
import { openGame } from "../store/files.ts";
import type { GameStore } from "../store/store.ts";
import type { Hosting } from "../web/site/site.ts";
import type { Catalogue } from "./catalogue.ts";
import { fileOf, prefixOf } from "./folder.ts";
import { ServedGame } from "./served_game.ts";

/** What the games of one folder share. */
export interface Host {
  /** Both are full paths. */
  folder: string;
  backups?: string;
  register: Register;
  catalogue: Catalogue;
  /** The server's address. */
  base: string;
  office: PostOffice;
  /** The one chat of all the games, or `null` for none. Without it, each organiser may paste one. */
  chat?: ChatSettings | null;
  log(message: string): void;
}

/** A file that another program holds keeps all other games waiting for this long at most. */
const BRIEFLY = { blocks: false, busyMs: 20 };
/** When a game is opened again that could not be served, or that was closed with work left. */
const RETRY_MS = 60_000;
/** A deadline this recent may have come after the game's last tick. */
const RECENT_MS = 500;

/** Opening a game closes its round, queues its mail and makes its backup. */
export async function openHosted(
  host: Host,
  id: string,
  hostingOf: (mark: string) => Hosting,
): Promise<ServedGame> {
  const { folder, backups, register, catalogue, office } = host;
  const [file, prefix, known] = [fileOf(folder, id), prefixOf(id), catalogue.get(id)];
  const base = host.base + prefix;
  const log = (message: string): void => host.log(`${printable(id)}: ${message}`);
  try {
    const store = await whenFree(() => openOnlyCopy(host, id, base));
    const mark = markOf(store.read());
    const webhook = register.webhook(mark);
    return await ServedGame.start(store, {
      ...{ file, base, prefix, office, log },
      chat: host.chat ?? (webhook ? pastedChat(webhook) : null),
      hosting: hostingOf(mark),
      backups: backups
        ? { folder: join(backups, id), latest: known?.mark === mark ? known.copy : null }
        : undefined,
    });
  } catch (error) {
    const fault = reasonOf(error);
    if (fault !== known?.fault) log(fault);
    catalogue.set(id, { ...known, ...catalogue.stampOf(id), fault, wakeAt: Date.now() + RETRY_MS });
    throw error;
  }
}

/** Without `backsUp`, a copy that is owed is made when the game is next opened, which is at once. */
export async function closeHosted(
  { catalogue }: Host,
  id: string,
  game: ServedGame,
  backsUp: boolean,
): Promise<void> {
  const [{ store, backups }, since] = [game, Date.now() - RECENT_MS];
  try {
    if (backsUp) await backups?.catchUp();
    await game.stop();
    const listing = catalogue.listingOf(id, store);
    const copy = backups?.latest;
    const hasWork = game.hasMessages || (backups && copy?.revision !== store.revision);
    const wakeAt = Math.min(
      game.wakeTime(since),
      hasWork ? Date.now() + (backsUp ? RETRY_MS : 0) : Infinity,
    );
    catalogue.set(id, { ...listing, copy, wakeAt: wakeAt === Infinity ? undefined : wakeAt });
  } catch {
    // Its listing has no stamp, so the next sweep opens it again and tells what is wrong.
  } finally {
    await game[Symbol.asyncDispose]();
  }
}

/** The game's own file goes last, since it knows where its copies are. */
export async function deleteHosted(host: Host, id: string, mark: string): Promise<void> {
  const { folder, backups, register, catalogue } = host;
  const file = fileOf(folder, id);
  const copies = await whenFree(() => {
    using store = openGame(file, { ...BRIEFLY, skipsNews: true });
    return store.copies();
  });
  // A game that was brought here also remembers its owner's folders, which are not the host's.
  for (const copy of copies.filter((it) => dirname(dirname(it)) === backups)) Deno.removeSync(copy);
  const own = backups && join(backups, id);
  if (own && existsSync(own) && Deno.readDirSync(own).next().done) Deno.removeSync(own);
  register.setWebhook(mark, undefined);
  Deno.removeSync(file);
  catalogue.relist();
}

/** Opens the file, and lists it as the one that holds its game. */
function openOnlyCopy({ folder, catalogue }: Host, id: string, base: string): GameStore {
  const store = openGame(fileOf(folder, id), BRIEFLY);
  try {
    const holder = catalogue.holderOf(markOf(store.read()), id);
    if (holder) {
      throw new StoreError(`it is a second copy of ${printable(holder)}; take one of them out`, id);
    }
    // With no stamp, it is looked into again after a crash.
    catalogue.set(id, { ...catalogue.listingOf(id, store), stamp: "" });
    // The links that commands print point here. Unlike a chosen address, that ends with the stay.
    if (store.read().url !== null) store.move({ type: "address", url: null });
    if (store.read().servedAt !== base) store.move({ type: "served", url: base });
    return store;
  } catch (error) {
    store[Symbol.dispose]();
    throw error;
  }
}
