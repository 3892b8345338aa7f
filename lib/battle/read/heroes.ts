import { didYouMean } from "../../core/nearest.ts";
import { parseWholeNumber } from "../../core/number.ts";
import { fault } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { buildHero } from "../build/hero.ts";
import { RANGES } from "../sheet/check_sheet.ts";
import { CLASS_NAMES, classNamed, findClass } from "../sheet/hero.ts";
import { describeEncounter } from "../sheet/plan.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import {
  type Listing,
  listingsOf,
  type Mention,
  mentionsIn,
  monsterOf,
  readMentions,
  refuseMisreading,
} from "./encounter.ts";
import {
  BETWEEN_CLASSES,
  LEVEL_WORD,
  levelIn,
  ORDINAL,
  tokensOf,
  withLevels,
} from "./hero_text.ts";
import { arrivalIn } from "./wave.ts";

interface Part {
  name: string;
  levels: number[];
  counts: string[];
}

/**
 * The heroes that `text` names, each by its classes and levels, perhaps after a count, and their
 * allies. Throws an `InputError` with advice for an unknown name, or a missing or bad level.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const party = parseHeroes("2 fighters 5, level 3 cleric");
 * assertEquals(party.map(({ name, level, count }) => [name, level, count]), [
 *   ["Fighter", 5, 2],
 *   ["Cleric", 3, undefined],
 * ]);
 * ```
 *
 * @param text Such as `paladin 6/warlock 2, cleric 5`, or `fighter 5, 2 guards, wolf in round 2`.
 * @param bestiary The monsters that may be named as allies.
 * @returns A row for each, on the players' side.
 */
export function parseHeroes(text: string, bestiary: readonly PartyEntry[] = []): PartyEntry[] {
  return heroesAmong(text, listingsOf(bestiary));
}

export function heroesAmong(text: string, bestiary: readonly Listing[]): PartyEntry[] {
  return readMentions(text, bestiary, memberOf, 'name a hero, as in "fighter 5, cleric 5"');
}

/** A druid is both a class and a monster. Here it is the class, so that a forgotten level is noticed. */
function memberOf(mention: Mention, bestiary: readonly Listing[]): PartyEntry {
  const { who, name, round, listing } = mention;
  if (listing && !findClass(name)) {
    return { ...monsterOf(mention, bestiary), side: "player", isAlly: true };
  }
  refuseMisreading(who);
  if (bestiary.length > 0 && !name.split(/\P{L}+/u).some(findClass)) refuseAlly(name, bestiary);
  return { ...parseHero(who), ...arrivalIn(round) };
}

/** Throws an `InputError` if `name`, which holds no class, seems to mean a monster. */
function refuseAlly(name: string, bestiary: readonly Listing[]): void {
  const bare = name.replace(/ \d+$/, "");
  const meant = mentionsIn(bare, bestiary)[0]?.listing;
  if (meant) {
    const fix = `write "${meant.name}", or "${
      describeEncounter([{ ...meant.read(), count: 2 }])
    }" for two`;
    throw fault("bad-value", `${quote(name)}: an ally from the bestiary has no level; ${fix}`);
  }
  if (/\d/.test(name) || didYouMean(name, CLASS_NAMES)) return;
  const fix = didYouMean(name, bestiary.map((it) => it.name)) ||
    '; write a hero as in "fighter 5", and an ally as in "2 guards"';
  throw fault("unknown-name", `no class or monster is called ${quote(name)}${fix}`);
}

function parseHero(piece: string): PartyEntry {
  const parts = piece.split(BETWEEN_CLASSES).map((part) => parsePart(part, piece));
  const [count = "1", ...others] = parts.flatMap(({ counts }) => counts);
  const [{ name, levels }] = parts as [Part];
  const fix = `write "${name} 5", or "2 ${name}s 5" for two`;
  if (others.length > 0 || parts.some(({ levels }) => levels.length > 1)) {
    throw fault("bad-value", `${quote(piece)} has too many numbers; ${fix}`);
  }
  if (parts.length === 1 && levels.length === 0) {
    throw fault("missing-value", `${quote(piece)} has no level; ${fix}`);
  }
  const classes = withLevels(parts.map(({ name, levels: [level] }) => ({ name, level })));
  const copies = parseWholeNumber(count, RANGES.count);
  return buildHero({ ...copies > 1 && { count: copies }, classes });
}

/** One class of the hero `piece`, with the numbers that stand beside it. */
function parsePart(part: string, piece: string): Part {
  const tokens = tokensOf(part.toLowerCase());
  const words: string[] = [], counts: string[] = [], levels: number[] = [];
  tokens.forEach((token, at) => {
    if (LEVEL_WORD.test(token) || token === "x") return;
    if (!/\d/.test(token)) {
      words.push(token);
      return;
    }
    const [before = "", after = ""] = [tokens[at - 1], tokens[at + 1]];
    const isLevel = LEVEL_WORD.test(before) || ORDINAL.test(token) ||
      (words.length > 0
        ? before !== "x"
        : LEVEL_WORD.test(after) && !/\d/.test(tokens[at + 2] ?? ""));
    if (isLevel) levels.push(levelIn(token, piece));
    else counts.push(token);
  });
  if (words.length === 0) {
    throw fault(
      "missing-value",
      `${quote(piece)} names no class; write each hero as in "fighter 5"`,
    );
  }
  if (levels.length > 1 && words.length === levels.length) {
    const each = words.map((word, at) => `${classNamed(word)} ${levels[at]}`);
    throw fault(
      "bad-value",
      `${quote(piece)} needs commas, as in "${each.join(", ")}"; ` +
        `a multiclass is written as in "${each.join("/")}"`,
    );
  }
  return { name: classNamed(words.join(" ")), levels, counts };
}
