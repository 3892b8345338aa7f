/**
 * A creature of Fantasy Statblocks, a plugin of Obsidian, in its layout for the fifth edition.
 * `initiative` or `modifier` replaces the Dexterity modifier for initiative. A custom layout's own
 * sections are left out.
 */
import { fault } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import { isObject, type Json } from "../../../formats/json.ts";
import { byAbility } from "../../content/scores.ts";
import { ABILITIES } from "../../sheet/terms.ts";
import { challengeOf, type Entry, type StatBlock } from "../prose/stat_block.ts";
import { at, has, numberAt, objectAt, textAt } from "./loose.ts";
import {
  actionsAt,
  figureOf,
  printedArmorOf,
  SRD_ACTIONS,
  srdDefencesOf,
  type Tool,
} from "./tool.ts";

export const FANTASY_STATBLOCKS: Tool = {
  owns: (monster) => Array.isArray(at(monster, "stats")) && has(monster, "hp"),
  nameOf: (monster) => at(monster, "name") ?? baseOf(monster),
  whySkipped,
  statBlockOf,
};

/** The layouts that the plugin ships for other games. */
const OTHER_GAME = /pathfinder|pf2e|13th age|fate core|daggerheart|bunkers|bnb/i;
/** Lists of entries that are read, or that have no bearing on a fight. */
const KNOWN_SECTION =
  /^(?:traits|(?:bonus_|legendary_|lair_|re)?actions|saves|skillsaves|regional_effects)[+~-]?$/;

/** The creature elsewhere in the vault that it shows or builds on, if any. */
export function baseOf(monster: Json): string | undefined {
  return ["extends", "monster", "creature", "note"].map((key) => lineAt(monster, key)).find(
    Boolean,
  );
}

function whySkipped(monster: Json): string | undefined {
  const [layout, base] = [lineAt(monster, "layout"), baseOf(monster)];
  if (OTHER_GAME.test(layout)) return `its layout, ${quote(layout)}, is for another game`;
  if (!base || has(monster, "hp", "stats", "actions")) return undefined;
  return `it takes its figures from ${quote(base)} in the vault; write out its whole stat block`;
}

function statBlockOf(monster: Json): StatBlock {
  const line = (key: string): string => lineAt(monster, key);
  const entries = (key: string): Entry[] =>
    rejoined([key, `${key}+`].flatMap((it) => itemsOf(at(monster, it))).flatMap(entryOf));
  const scores = at(monster, "stats") ?? ABILITIES.map(() => 10);
  if (!Array.isArray(scores) || scores.length !== ABILITIES.length) {
    throw fault("bad-value", '"stats" must be a list of six scores, from Strength to Charisma');
  }
  if (!line("hp")) throw fault("missing-value", 'it has no hit points; give "hp"');
  const [name, base] = [line("name"), baseOf(monster)];
  const initiative = /^[+-]?\d{1,3}\b/.exec(line("initiative") || line("modifier"))?.[0];
  const saves = bonusesAt(monster, "saves");
  return {
    name,
    size: line("size"),
    type: `${line("type")} (${line("subtype")})`,
    ...line("ac") && printedArmorOf([line("ac"), line("ac_class")].filter(Boolean).join(", ")),
    hitPoints: figureOf(line("hp"), "hit points"),
    speed: line("speed"),
    initiative: initiative === undefined ? undefined : Number(initiative),
    abilities: byAbility((it) => numberAt({ stats: scores[ABILITIES.indexOf(it)]! }, "stats")),
    saves: byAbility((it) => saves.find(([name]) => name.startsWith(it))?.[1]),
    skills: Object.fromEntries(bonusesAt(monster, "skillsaves")),
    ...srdDefencesOf(line),
    senses: line("senses"),
    challenge: challengeOf(line("cr")),
    traits: [...entries("traits"), ...castingsOf(itemsOf(at(monster, "spells")))],
    lairActions: entries("lair_actions"),
    unread: [
      ...otherSectionsOf(monster),
      ...base && base !== name ? [`what it takes from ${base.slice(0, 60)}`] : [],
    ],
    ...actionsAt(SRD_ACTIONS, entries, line("legendary_description")),
  };
}

/** A layout can add any section, as the usual one does mythic actions. */
function otherSectionsOf(monster: Json): string[] {
  const isFilled = (item: Json): boolean => has(item, "desc") || Array.isArray(item);
  return Object.entries(objectAt(monster))
    .filter(([key, list]) => !KNOWN_SECTION.test(key) && Array.isArray(list) && list.some(isFilled))
    .map(([key]) => key.slice(0, 60).replace(/[\W_]+/g, " ").trim());
}

/** A list may also be one entry, or a map. The plugin's template ends each list with `...`. */
function itemsOf(list: Json | undefined): Json[] {
  const items = isObject(list) && !isEntry(list) ? Object.values(list) : [list ?? []].flat();
  return items.filter((it) => it && it !== "...");
}

function isEntry(item: Json): boolean {
  return isObject(item) && ("name" in item || "desc" in item);
}

/** A stray dash before `desc` cuts an entry in two, and the plugin shows it much the same. */
function rejoined(entries: Entry[]): Entry[] {
  const joined: Entry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    if (last && !last.text && !entry.name) last.text = entry.text;
    else joined.push(entry);
  }
  return joined;
}

/** An entry has `name` and `desc`, and perhaps `traits` of its own. An older one is a pair. */
function entryOf(item: Json): Entry[] {
  const [name, ...rest]: Json[] = Array.isArray(item)
    ? item
    : isEntry(item)
    ? [at(item, "name") ?? "", at(item, "desc") ?? ""]
    : wordsOf(item).split(/[.:] (.*)/s, 2);
  const inner = itemsOf(at(item, "traits")).flatMap(entryOf).map((it) => `${it.name}. ${it.text}`);
  // An unquoted pair is cut at each comma.
  const entry = { name: wordsOf(name), text: [wordsOf(rest), ...inner].join("\n") };
  return entry.name || entry.text ? [entry] : [];
}

/** Each sentence among the spells opens a new casting, once the last has its lists. */
function castingsOf(items: Json[]): Entry[] {
  const castings: string[] = [];
  let hasLists = true;
  for (const text of items.map(wordsOf)) {
    const isList = /^[^:]{1,40}: ?\S/.test(text);
    const isNew: boolean = castings.length === 0 ||
      (hasLists && !isList && !/before combat/.test(text));
    castings.push(isNew ? text : `${castings.pop()}\n${text}`);
    hasLists = isList || (hasLists && !isNew);
  }
  return castings.map((text) => ({ name: "Spellcasting", text }));
}

/** From `dexterity: 5`, `{ name: Dex, desc: "+5" }`, a list of either, or `Dex +5, Con +3`. */
function bonusesAt(monster: Json, key: string): [name: string, bonus: number][] {
  const text = [at(monster, key) ?? []].flat()
    .map((it) => wordsOf(has(it, "desc") ? [at(it, "name") ?? "", at(it, "desc")!] : it));
  return Array.from(
    text.join(", ").toLowerCase().matchAll(/\b([a-z]{3,20})[*_:, ]{1,6}([+-]?\d{1,3})\b/g),
    ([, name, bonus]) => [name!, Number(bonus)],
  );
}

function lineAt(monster: Json, key: string): string {
  // A dash stands for none.
  return wordsOf(at(monster, key)).replace(/^(?:[-–—/]|none)$/i, "");
}

/** The plugin shows any value as text. An unquoted `Hit: 5` has become a map, and is put back. */
function wordsOf(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(wordsOf).filter(Boolean).join(", ");
  if (isObject(value)) {
    return Object.entries(value).map(([key, it]) => `${key}: ${wordsOf(it)}`).join(", ");
  }
  return textAt(value)
    .replace(/<br ?\/?>/g, "\n")
    .replace(/−/g, "-")
    // These are the rolls of the Dice Roller plugin.
    .replace(/`?dice: ?[^`\n(]{1,80}\|text\(([^()]{0,20})\)`?/g, "$1")
    .replace(/`?dice: ?1?d20[^`\n(]{0,40}`? \(`?([+-]\d{1,3})`?\)/g, "$1")
    .replace(/`dice: ?([^`|]{1,40})[^`]{0,60}`/g, "$1")
    .replaceAll("`", "")
    .trim();
}
