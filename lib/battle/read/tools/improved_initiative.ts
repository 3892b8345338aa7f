/**
 * Improved Initiative: a stat block, a list of them, or the export of a user's data.
 * `InitiativeModifier` adds to the Dexterity modifier, and advantage or disadvantage on initiative
 * becomes a trait.
 */
import { capitalized } from "../../../core/text.ts";
import { catching } from "../../../core/problem.ts";
import { isObject, type Json, parseJson } from "../../../formats/json.ts";
import { byAbility, modifierOf } from "../../content/scores.ts";
import { armorOf, challengeOf, type Entry, type StatBlock } from "../prose/stat_block.ts";
import { at, has, hitPointsAt, numberAt, objectsAt, textAt, textsAt } from "./loose.ts";
import { actionsAt, type Tool, unmodelled, withUsage } from "./tool.ts";

const CREATURE_KEY = /^(?:ImprovedInitiative\.)?Creatures\./;

export const IMPROVED_INITIATIVE: Tool = {
  unwrap(json: Json): Json[] | undefined {
    const keys = Object.keys(isObject(json) ? json : {}).filter((key) => CREATURE_KEY.test(key));
    return keys.length > 0 ? keys.map((key) => unpacked(at(json, key) ?? null)) : undefined;
  },
  // A party file may have a column HP too, but no object in it.
  owns: (monster) => isObject(at(monster, "HP")) || has(monster, "Name", "Abilities", "Actions"),
  nameOf: (monster) => at(monster, "Name"),
  whySkipped: (monster) => at(monster, "Player") === "player" ? "it is a player" : undefined,
  statBlockOf,
};

/** Older exports keep each creature as the text of its JSON. */
function unpacked(creature: Json): Json {
  if (typeof creature !== "string") return creature;
  const parsed = catching(() => parseJson(creature), () => null);
  // The copy sheds line numbers, which count from the start of that text.
  return isObject(parsed) ? Object.fromEntries(Object.entries(parsed)) : creature;
}

function statBlockOf(monster: Json): StatBlock {
  const entries = (key: string): Entry[] =>
    objectsAt(monster, key).map((it) => ({
      name: withUsage(textAt(it, "Name"), textAt(it, "Usage")),
      text: textAt(it, "Content"),
    }));
  const bonuses = (key: string, letters?: number): Record<string, number> =>
    Object.fromEntries(
      objectsAt(monster, key).map((it) => [
        textAt(it, "Name").trim().toLowerCase().slice(0, letters),
        numberAt(it, "Modifier") ?? 0,
      ]),
    );
  // The tool cuts a printed line at its commas.
  const line = (key: string): string => textsAt(monster, key).join(", ");
  const abilities = byAbility((it) => numberAt(monster, "Abilities", capitalized(it)));
  // Such as "Medium humanoid (elf), chaotic evil".
  const [, size, type] = /^(?:(tiny|small|medium|large|huge|gargantuan) )?(.*)/i.exec(
    textAt(monster, "Type"),
  )!;
  return {
    name: textAt(monster, "Name"),
    size,
    type,
    armorClass: numberAt(monster, "AC", "Value"),
    ...armorOf(textAt(monster, "AC", "Notes")),
    hitPoints: hitPointsAt(monster, "HP", "Value"),
    speed: line("Speed"),
    initiative: modifierOf(abilities.dex) + (numberAt(monster, "InitiativeModifier") ?? 0),
    initiativeEdge: at(monster, "InitiativeAdvantage") ? "advantage" : undefined,
    abilities,
    saves: bonuses("Saves", 3),
    skills: bonuses("Skills"),
    resistances: line("DamageResistances"),
    immunities: `${line("DamageImmunities")}; ${line("ConditionImmunities")}`,
    vulnerabilities: line("DamageVulnerabilities"),
    senses: line("Senses"),
    challenge: challengeOf(textAt(monster, "Challenge")),
    traits: entries("Traits"),
    unread: unmodelled("mythic actions", entries("MythicActions")),
    ...actionsAt(["Actions", "BonusActions", "Reactions", "LegendaryActions"], entries),
  };
}
