/** Monsters as the 5e-database project writes them (`5e-SRD-Monsters.json`). Only their prose is read. */
import { fault } from "../../../core/problem.ts";
import { isObject, type Json } from "../../../formats/json.ts";
import { ABILITIES, ABILITY_NAMES } from "../../sheet/terms.ts";
import type { Entry, StatBlock } from "../prose/stat_block.ts";
import { at, listAt, numberAt, textAt } from "./loose.ts";

export function isDatabaseMonster(item: Json): boolean {
  return numberAt(item, "hit_points") !== undefined && Array.isArray(at(item, "armor_class"));
}

export function statBlockOf(monster: Json): StatBlock {
  if (!isDatabaseMonster(monster)) {
    throw fault("missing-value", "this monster lacks hit_points or armor_class");
  }
  // The others hold only under a spell, or when prone.
  const worn = listAt(monster, "armor_class").filter((armour, place) =>
    place === 0 || !/spell|condition/.test(textAt(armour, "type"))
  );
  const bonuses = (prefix: string): Record<string, number> =>
    Object.fromEntries(
      listAt(monster, "proficiencies").flatMap((entry) => {
        const [index, value] = [textAt(entry, "proficiency", "index"), numberAt(entry, "value")];
        return index.startsWith(prefix) && value !== undefined
          ? [[index.slice(prefix.length), value]]
          : [];
      }),
    );
  const line = (...keys: string[]): string =>
    keys.flatMap((key) => listAt(monster, key))
      .map((item) => textAt(item) || textAt(item, "name")).join("; ");
  const entries = (key: string): Entry[] => listAt(monster, key).map(entryOf);

  return {
    name: textAt(monster, "name"),
    size: textAt(monster, "size"),
    type: `${textAt(monster, "type")} (${textAt(monster, "subtype")})`,
    armorClass: worn.reduce<number | undefined>(
      (best, armour) => Math.max(best ?? 0, numberAt(armour, "value") ?? NaN),
      undefined,
    ),
    armor: worn.flatMap((it) => listAt(it, "armor")).map((it) => textAt(it, "name")).join(", "),
    otherArmorClasses: listAt(monster, "armor_class").filter((it) => !worn.includes(it)).map((
      it,
    ) => ({
      value: numberAt(it, "value") ?? NaN,
      when: textAt(it, textAt(it, "type"), "name"),
    })),
    hitPoints: numberAt(monster, "hit_points")!,
    speed: pairsOf(at(monster, "speed")),
    abilities: Object.fromEntries(
      ABILITIES.map((it) => [it, numberAt(monster, ABILITY_NAMES[it])]),
    ),
    saves: bonuses("saving-throw-"),
    skills: bonuses("skill-"),
    resistances: line("damage_resistances"),
    immunities: line("damage_immunities", "condition_immunities"),
    vulnerabilities: line("damage_vulnerabilities"),
    senses: pairsOf(at(monster, "senses")),
    challenge: challengeOf(numberAt(monster, "challenge_rating")),
    traits: entries("special_abilities"),
    actions: entries("actions"),
    bonusActions: entries("bonus_actions"),
    reactions: entries("reactions"),
    legendaryActions: entries("legendary_actions"),
  };
}

/** The database moves an entry's usage out of its name. */
function entryOf(entry: Json): Entry {
  // A lone innate spell's limit stands with that spell.
  const [spell, another] = listAt(at(entry, "spellcasting") ?? null, "spells");
  const isDaily = !another && numberAt(spell, "usage", "times") !== undefined;
  const usage = at(entry, "usage") ?? (isDaily ? at(spell, "usage") : undefined);
  const [recharge, times] = [numberAt(usage, "min_value"), numberAt(usage, "times")];
  const note = recharge !== undefined
    ? `Recharge ${recharge}`
    : times !== undefined
    ? `${times}/Day`
    : `Recharges after a ${listAt(usage, "rest_types").map((it) => textAt(it)).join(" or ")} rest`;
  const prose = textAt(entry, "desc");
  const text = prose.endsWith(":") ? prose + spellLinesOf(entry) : prose;
  return { name: textAt(entry, "name") + (usage ? ` (${note})` : ""), text };
}

/** The 2024 file keeps the list of spells out of the prose. */
function spellLinesOf(entry: Json): string {
  return listAt(at(entry, "spellcasting") ?? null, "spells").map((spell) => {
    const [times, level] = [numberAt(spell, "usage", "times"), numberAt(spell, "level")];
    const version = level ? ` (level ${level} version)` : "";
    return `\n${times ? `${times}/Day` : "At Will"}: ${textAt(spell, "name")}${version}`;
  }).join("");
}

function pairsOf(value: Json | undefined): string {
  const keys = isObject(value) ? Object.keys(value) : [];
  return keys.map((key) => `${key} ${textAt(value, key)}`).join(", ");
}

function challengeOf(rating: number | undefined): string | undefined {
  if (rating === undefined) return undefined;
  return rating > 0 && rating < 1 ? `1/${Math.round(1 / rating)}` : String(rating);
}
