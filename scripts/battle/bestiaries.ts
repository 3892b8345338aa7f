/** What `--bestiary` names. */
import type { Listing } from "../../lib/battle/read/encounter.ts";
import { shortName } from "../../lib/battle/sheet/party.ts";
import type { PartyEntry } from "../../lib/battle/sheet/sheet.ts";
import { type Edition, EDITIONS } from "../../lib/battle/sheet/terms.ts";
import { distinctBy } from "../../lib/core/distinct.ts";
import { nameKey } from "../../lib/core/name.ts";
import { didYouMean } from "../../lib/core/nearest.ts";
import { InputError, type Reading } from "../../lib/core/problem.ts";
import { quote } from "../../lib/core/text.ts";
import type { Source } from "../../lib/formats/decode.ts";
import { type Flag, oneOf, texts, type Values } from "../common/flags.ts";
import { readEach, readInput } from "../common/input.ts";
import { SHIPPED } from "../common/shipped.ts";
import { type Terminal, warn } from "../common/terminal.ts";

const DEFAULT_EDITION = "2014";
/** What `--bestiary` takes in place of a file, and the shipped file that it means. */
const FILES = new Map([[DEFAULT_EDITION, "bestiary.json"], ["2024", "bestiary_2024.json"]]);

const EDITION = oneOf(EDITIONS.map(String), "the rules, and the bestiary to start from (2014)");

export const BESTIARY_FLAGS = {
  edition: {
    ...EDITION,
    read: (given) => EDITIONS.find((it) => String(it) === EDITION.read(given)),
  } as Flag<Edition | undefined>,
  bestiary: texts(
    "FILE",
    "more monsters: stat blocks as text, Markdown or JSON, or 2024; a later one wins",
  ),
};

type BestiaryFlags = Partial<Values<typeof BESTIARY_FLAGS>>;

/** The monsters of one `--bestiary`. */
interface Book {
  listings: Listing[];
  isShipped: boolean;
}

type FileReader = (source: Source) => Promise<Reading<PartyEntry[]>>;

/** The monsters that a command can name. Nothing is loaded until one is named, and then only once. */
export class Bestiaries {
  readonly #edition: Edition | undefined;
  /** What `--bestiary` gave. */
  readonly #asked: readonly string[];
  /** Those, after the bestiary of `--edition 2024`. */
  readonly #sources: readonly string[];
  readonly #readFile: FileReader | undefined;
  readonly #terminal: Terminal;
  readonly #warnings: string[];
  #books: Promise<Book[]> | undefined;

  /** It shows its warnings, and adds them to `warnings` too. By default, a file must hold monsters. */
  constructor(
    { bestiary = [], edition }: BestiaryFlags,
    terminal: Terminal,
    warnings: string[] = [],
    readFile?: FileReader,
  ) {
    this.#edition = edition;
    this.#asked = bestiary;
    this.#sources = edition === 2024 && !bestiary.includes("2024")
      ? ["2024", ...bestiary]
      : bestiary;
    this.#readFile = readFile;
    this.#terminal = terminal;
    this.#warnings = warnings;
  }

  get isUsed(): boolean {
    return this.#books !== undefined;
  }

  /** The monsters of every `--bestiary`, or else the shipped ones of the edition. */
  async asked(): Promise<Listing[]> {
    const { shippedListings } = await import("./monsters.ts");
    const books = (await this.#open()).slice(-this.#asked.length);
    return books.length > 0 ? latestOf(books.flatMap((it) => it.listings)) : shippedListings();
  }

  /** Those, after the shipped monsters of other names. */
  async all(): Promise<Listing[]> {
    return withShipped(await this.#open());
  }

  /** The monsters that `text` names. */
  async encounter(text: string): Promise<PartyEntry[]> {
    const { shippedEncounter } = await import("./monsters.ts");
    const named = shippedEncounter(text, await this.all());
    await this.warnOfOlderEdition(named);
    return named;
  }

  /** The heroes that `text` names, and their allies. */
  async party(text: string): Promise<PartyEntry[]> {
    const { heroesAmong } = await import("./heroes.ts");
    try {
      return await this.inEdition(heroesAmong(text, []));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    const party = heroesAmong(text, await this.all());
    await this.warnOfOlderEdition(party.filter(({ isAlly }) => isAlly));
    return this.inEdition(party);
  }

  /** The rows, with each hero that has no edition of its own built for that of `--edition`. */
  async inEdition(rows: PartyEntry[]): Promise<PartyEntry[]> {
    if (this.#edition === undefined || !rows.some(({ build }) => build)) return rows;
    const { withClassBuilt } = await import("./heroes.ts");
    return rows.map((row) => withClassBuilt(row, this.#edition));
  }

  /** A file's rows for the edition, with the monsters that their steps summon or become. */
  async completed(read: PartyEntry[]): Promise<PartyEntry[]> {
    const rows = await this.inEdition(read);
    if (!rows.some(({ powers, traits }) => powers ?? traits)) return rows;
    const { namesLackedBy } = await import("../../lib/battle/read/called.ts");
    if (rows.every((row) => namesLackedBy(row).length === 0)) return rows;
    return rows.map(await completer(await this.#open()));
  }

  /** With only the bestiary of 2024, warns of each named monster that comes from 2014 instead. */
  async warnOfOlderEdition(named: readonly PartyEntry[]): Promise<void> {
    if (!this.#sources.includes("2024") || this.#sources.includes(DEFAULT_EDITION)) return;
    const names = (await this.#open()).flatMap(({ listings }) => listings.map(({ name }) => name));
    const known = new Set([...names, ...names.map(shortName)].map(nameKey));
    for (const name of new Set(named.map(({ name }) => name))) {
      if (known.has(nameKey(name))) continue;
      const hint = didYouMean(name, [...new Set(names)]);
      this.#warnings.push(`${quote(name)} is not a 2024 monster, so the one of 2014 fights${hint}`);
      warn(this.#terminal, this.#warnings.at(-1)!);
    }
  }

  #open(): Promise<Book[]> {
    this.#books ??= this.#load();
    return this.#books;
  }

  async #load(): Promise<Book[]> {
    const { listingsOf, readBestiaryFile, shippedListings } = await import("./monsters.ts");
    const { pdfAsText, refuseAddress } = await import("./sheets.ts");
    const books = await readEach(this.#sources, async (source): Promise<Book> => {
      refuseAddress(source);
      const edition = FILES.get(source);
      const files = await shippedFor(edition ?? source);
      // Only a reader of its own takes heroes, and so their sheets.
      const reading = { files, kept: this.#warnings, pdfAsText: this.#readFile && pdfAsText };
      const listings = edition ? shippedListings(files.get(edition)!) : listingsOf(
        await readInput(source, this.#readFile ?? readBestiaryFile, this.#terminal, reading),
      );
      return { listings, isShipped: edition !== undefined };
    });
    if (books.every(({ isShipped }) => isShipped)) return books;
    const complete = await completer(books);
    return books.map(({ listings, isShipped }) => ({
      isShipped,
      listings: isShipped
        ? listings
        : listings.map(({ name, read }) => ({ name, read: () => complete(read()) })),
    }));
  }
}

export function readAll(listings: readonly Listing[]): PartyEntry[] {
  return listings.map(({ read }) => read());
}

/** A later one wins, and stands in the place of the first. */
function latestOf(listings: readonly Listing[]): Listing[] {
  return distinctBy(listings, (it) => nameKey(it.name));
}

/** Among loose matches too the last in the list wins, so each name stands where it last does. */
async function withShipped(books: readonly Book[]): Promise<Listing[]> {
  const { shippedListings } = await import("./monsters.ts");
  const all = [...shippedListings(), ...books.flatMap(({ listings }) => listings)];
  const latest = new Set(latestOf(all));
  return all.filter((it) => latest.has(it));
}

async function completer(books: readonly Book[]): Promise<(row: PartyEntry) => PartyEntry> {
  const { withCalled } = await import("../../lib/battle/read/called.ts");
  const [own, all] = [books.flatMap(({ listings }) => listings), await withShipped(books)];
  return (row) => withCalled(row, own, all);
}

/** The files among the bestiaries. */
export function bestiaryFiles({ bestiary = [] }: BestiaryFlags): string[] {
  return bestiary.filter((it) => !FILES.has(it));
}

/** The files of `data/`, with a bestiary only if `file` could mean it. */
export async function shippedFor(file: string): Promise<typeof SHIPPED> {
  if (file.includes("bestiary_2024")) return (await import("./monsters_2024.ts")).WITH_2024;
  return file.includes("bestiary") ? (await import("./monsters.ts")).ALL_SHIPPED : SHIPPED;
}
