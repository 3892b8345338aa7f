import { nameKey } from "../../core/name.ts";
import { didYouMean } from "../../core/nearest.ts";
import { parseWholeNumber, spokenNumber } from "../../core/number.ts";
import { fault, Findings } from "../../core/problem.ts";
import { quote, tidy } from "../../core/text.ts";
import { RANGES } from "../sheet/check_sheet.ts";
import { arrivalIn, splitWave, WAVE_EXAMPLE } from "./wave.ts";
import { shortName } from "../sheet/party.ts";
import type { PartyEntry } from "../sheet/sheet.ts";

const SEPARATOR = /(?<!\d),|,(?!\d{3})|[;+&]| and /i;
/** A name such as `Werewolf, Hybrid Form`, or `orc, in round 2`, spans separators. */
const MOST_PIECES = 4;
const COUNT_FIRST = /^(-?[\d.,]+) ?(?:[x×] )?(.+)$/i;
const COUNT_LAST = /^(.+) [x×] ?([\d.,]+)$/i;
const DICE_COUNT = /(?:^|[ x×(])(\d*d\d+)\b/i;
const TIMING = /\b(?:rounds?|turns?|waves?|later)\b/i;
/** Wolves, harpies, swordsmen; then ogres, liches, djinnis, octopuses and succubi. */
const PLURAL_ENDINGS = [
  [/ves$/, "f"],
  [/ies?$/, "y"],
  [/men$/, "man"],
  // Tried only where a run of these letters starts, or a long run would take quadratic time.
  [/(?<=^.|[^eisu])[eisu]+$/, ""],
] as const;

/** A monster of a bestiary, whose row is read only if someone asks for it. */
export interface Listing {
  name: string;
  read(): PartyEntry;
}

/** One item of a list such as `2 ogres, 4 hobgoblins in round 3`. */
export interface Mention {
  /** As it is written, without its round. */
  who: string;
  /** That without its count. */
  name: string;
  count?: string;
  round?: string;
  /** The monster of that name, if there is one. */
  listing?: Listing;
}

/**
 * The monsters of `bestiary` that `text` names, in any case and in the plural. Throws an
 * `InputError` that gives the nearest names for one that is unknown.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const wolf = { name: "Wolf", side: "monster", hitPoints: 11 } as const;
 * assertEquals(parseEncounter("3 wolves", [wolf]), [{ ...wolf, count: 3 }]);
 * ```
 *
 * @param text Such as `3 goblins, bugbear`, or `2 ogres, 4 hobgoblins in round 3` for a wave.
 * @param bestiary The monsters to choose from.
 * @returns The rows of the monsters named, with their counts.
 */
export function parseEncounter(text: string, bestiary: readonly PartyEntry[]): PartyEntry[] {
  return encounterAmong(text, listingsOf(bestiary));
}

export function listingsOf(bestiary: readonly PartyEntry[]): Listing[] {
  return bestiary.map((monster) => ({ name: monster.name, read: () => monster }));
}

export function encounterAmong(text: string, bestiary: readonly Listing[]): PartyEntry[] {
  return readMentions(text, bestiary, monsterOf, 'name a monster, as in "3 goblins, bugbear"');
}

/** A row for each item of `text`. The problems of all the items are thrown together. */
export function readMentions(
  text: string,
  bestiary: readonly Listing[],
  rowOf: (mention: Mention, bestiary: readonly Listing[]) => PartyEntry,
  ifEmpty: string,
): PartyEntry[] {
  const mentions = mentionsIn(text, bestiary);
  if (mentions.length === 0) throw fault("missing-value", ifEmpty);
  const findings = new Findings();
  const rows = mentions.flatMap((mention) =>
    findings.attempt({}, () => rowOf(mention, bestiary)) ?? []
  );
  return findings.finish(rows).value;
}

/** Each item is as long as it can be and still name a monster. */
export function mentionsIn(text: string, bestiary: readonly Listing[]): Mention[] {
  const find = monsterFinder(bestiary);
  const pieces = text.split(SEPARATOR).map(tidy).filter(Boolean);
  const mentionOf = ({ who, round }: Pick<Mention, "who" | "round">): Mention => {
    const counted = find(who) ? { name: who } : splitCount(who);
    return { who, round, ...counted, listing: find(counted.name) };
  };
  const mentions: Mention[] = [];
  for (let next = 0; next < pieces.length;) {
    const ahead = pieces.slice(next, next + MOST_PIECES);
    const readings = ahead.map((_, last): Mention => {
      const phrase = ahead.slice(0, last + 1).join(", ");
      const whole = mentionOf({ who: phrase });
      return whole.listing ? whole : mentionOf(splitWave(phrase));
    });
    const last = Math.max(0, readings.findLastIndex(({ listing }) => listing));
    mentions.push(readings[last]!);
    next += last + 1;
  }
  return mentions;
}

/** The row that a mention asks for. Throws an `InputError` with advice if it names no monster. */
export function monsterOf(mention: Mention, bestiary: readonly Listing[]): PartyEntry {
  const { who, name, count, round, listing } = mention;
  if (!listing) {
    refuseMisreading(who);
    return rejectMonster(name, bestiary);
  }
  const isInFull = nameKey(name) === nameKey(listing.name);
  return {
    ...listing.read(),
    name: isInFull ? listing.name : shortName(listing.name),
    ...count !== undefined && { count: parseWholeNumber(count, RANGES.count) },
    ...arrivalIn(round),
  };
}

/** The one monster that `name` means. */
export function findMonster(name: string, bestiary: readonly PartyEntry[]): PartyEntry {
  return monsterFinder(bestiary)(name) ?? rejectMonster(name, bestiary);
}

export function monsterFinder<Monster extends { name: string }>(
  bestiary: readonly Monster[],
): (name: string) => Monster | undefined {
  const exact = new Map(bestiary.map((monster) => [nameKey(monster.name), monster]));
  // `Succubus/Incubus` and `Deep Gnome (Svirfneblin)` also answer to their parts, unless those are taken.
  // One with several forms answers in the form that it fights in: a hybrid, or else its own.
  const inForm = (form: (name: string) => string): (readonly [string, Monster])[] =>
    bestiary.flatMap((monster) => {
      const [name = "", own = ""] = monster.name.split(", ");
      return nameKey(own) === nameKey(`${form(name)} form`)
        ? [[stems(name), monster] as const]
        : [];
    });
  const loose = new Map([
    ...inForm((name) => name),
    ...inForm(() => "hybrid"),
    ...bestiary.flatMap((monster) =>
      monster.name.split(" (")[0]!.split("/").map((part) => [stems(part), monster] as const)
    ),
    ...bestiary.map((monster) => [stems(monster.name), monster] as const),
  ]);
  return (name) => exact.get(nameKey(name)) ?? loose.get(stems(name));
}

/** Throws an `InputError` if `who` holds dice, or a time that was not understood. */
export function refuseMisreading(who: string): void {
  const dice = DICE_COUNT.exec(who)?.[1];
  if (dice !== undefined) {
    throw fault(
      "bad-value",
      `${quote(dice)} is dice; roll it and give a whole number, as in "3 goblins"`,
    );
  }
  if (!TIMING.test(who)) return;
  throw fault("bad-value", `cannot read ${quote(who)}; write a wave as in ${WAVE_EXAMPLE}`);
}

function rejectMonster(name: string, bestiary: readonly { name: string }[]): never {
  const names = bestiary.map((monster) => monster.name);
  // A dragon has four ages.
  const hint = didYouMean(name, names, 4) || didYouMean(name.replace(/e?s$/i, ""), names, 4) ||
    "; the bestiary command lists them";
  throw fault("unknown-name", `no monster is called ${quote(name)}${hint}`);
}

function splitCount(phrase: string): { name: string; count?: string } {
  const [first = "", ...rest] = phrase.split(" ");
  const spoken = spokenNumber(first);
  if (spoken && rest.length > 0) return { name: rest.join(" "), count: String(spoken) };
  const [before, after] = [COUNT_FIRST.exec(phrase), COUNT_LAST.exec(phrase)];
  if (before) return { name: before[2]!, count: before[1] };
  return after ? { name: after[1]!, count: after[2] } : { name: phrase };
}

/** Cuts each word down to what its singular and plural share, and drops the punctuation. */
function stems(name: string): string {
  return nameKey(name).split(/[^\p{L}\p{N}\p{S}]+/u)
    .filter((word) => word !== "" && word !== "and")
    .map((word) =>
      PLURAL_ENDINGS.reduce((stem, [ending, rest]) => stem.replace(ending, rest), word)
    )
    .join(" ");
}
