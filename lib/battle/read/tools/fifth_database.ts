/**
 * Monsters as the 5e-database project writes them (`5e-SRD-Monsters.json`). Only their prose is
 * read. Of several armour classes, the best that needs no spell counts.
 */
import type { Json } from "../../../formats/json.ts";
import type { Entry, StatBlock } from "../prose/stat_block.ts";
import { at, has, listAt, numberAt, objectsAt, textAt, textOrAt } from "./loose.ts";
import { actionsAt, pairsAt, SRD_ACTIONS, srdFiguresOf, type Tool, withUsage } from "./tool.ts";

export const FIFTH_DATABASE: Tool = {
  owns: (monster) =>
    Array.isArray(at(monster, "armor_class")) || has(monster, "index", "hit_points"),
  statBlockOf,
};

export function statBlockOf(monster: Json): StatBlock {
  // The others hold only under a spell, or when prone.
  const isWorn = (armour: Json, place: number): boolean =>
    place === 0 || !/spell|condition/.test(textAt(armour, "type"));
  const armours = objectsAt(monster, "armor_class");
  const worn = armours.filter(isWorn);
  const bonuses = (prefix: string): Record<string, number> =>
    Object.fromEntries(
      listAt(monster, "proficiencies").flatMap((entry) => {
        const [index, value] = [textAt(entry, "proficiency", "index"), numberAt(entry, "value")];
        return index.startsWith(prefix) && value !== undefined
          ? [[index.slice(prefix.length), value]]
          : [];
      }),
    );
  const line = (key: string): string =>
    listAt(monster, key).map((item) => textOrAt(item, "name")).join("; ");
  const entries = (key: string): Entry[] => objectsAt(monster, key).map(entryOf);

  return {
    ...srdFiguresOf(monster, line),
    armorClass: worn.reduce<number | undefined>(
      (best, armour) => Math.max(best ?? 0, numberAt(armour, "value") ?? NaN),
      undefined,
    ),
    armor: worn.flatMap((it) => listAt(it, "armor")).map((it) => textAt(it, "name")).join(", "),
    otherArmorClasses: armours.filter((it) => !worn.includes(it)).map((it) => ({
      value: numberAt(it, "value") ?? NaN,
      when: textAt(it, textAt(it, "type"), "name"),
    })),
    saves: bonuses("saving-throw-"),
    skills: bonuses("skill-"),
    senses: pairsAt(monster, "senses"),
    traits: entries("special_abilities"),
    ...actionsAt(SRD_ACTIONS, entries),
  };
}

/** The database moves an entry's usage out of its name. */
function entryOf(entry: Json): Entry {
  // A lone innate spell's limit stands with that spell.
  const [spell, another] = listAt(entry, "spellcasting", "spells");
  const isDaily = !another && numberAt(spell, "usage", "times") !== undefined;
  const usage = at(entry, "usage") ?? (isDaily ? at(spell, "usage") : undefined);
  const [recharge, times] = [numberAt(usage, "min_value"), numberAt(usage, "times")];
  const inLair = numberAt(usage, "times_in_lair");
  const note = recharge !== undefined
    ? `Recharge ${recharge}`
    : times !== undefined
    ? `${times}/Day${inLair === undefined ? "" : `, or ${inLair}/Day in Lair`}`
    : `Recharges after a ${listAt(usage, "rest_types").map((it) => textAt(it)).join(" or ")} rest`;
  const prose = textAt(entry, "desc");
  const text = prose.endsWith(":") ? prose + spellLinesOf(entry) : prose;
  return { name: withUsage(textAt(entry, "name"), usage ? note : undefined), text };
}

/** The 2024 file keeps the list of spells out of the prose. */
function spellLinesOf(entry: Json): string {
  return listAt(entry, "spellcasting", "spells").map((spell) => {
    const [times, level] = [numberAt(spell, "usage", "times"), numberAt(spell, "level")];
    const version = level ? ` (level ${level} version)` : "";
    return `\n${times ? `${times}/Day` : "At Will"}: ${textAt(spell, "name")}${version}`;
  }).join("");
}
