/** The totals that Foundry works out each time that it shows a sheet, and does not export. */
import { byAbility } from "../../../content/scores.ts";
import { GAITS, SENSES } from "../../../sheet/space.ts";
import { type Ability, CONDITIONS, DAMAGE_TYPES, SIZES } from "../../../sheet/terms.ts";
import { at } from "../../tools/loose.ts";
import type { CharacterSheet } from "../character_sheet.ts";
import {
  abilityNamed,
  advancementsOf,
  type Character,
  inFeet,
  type Item,
  levelsOf,
} from "./character.ts";
import { textIn } from "./fields.ts";
import { armorWorn, kindOf, magicalBonusOf } from "./gear.ts";

const USUAL_ARMOR = "@attributes.ac.armor + @attributes.ac.dex";
const ARMOR_FORMULAS = new Map([
  ["natural", "@attributes.ac.flat"],
  ["mage", "13 + @abilities.dex.mod"],
  ["draconic", "13 + @abilities.dex.mod"],
  ["unarmoredMonk", "10 + @abilities.dex.mod + @abilities.wis.mod"],
  ["unarmoredBarb", "10 + @abilities.dex.mod + @abilities.con.mod"],
  ["unarmoredBard", "10 + @abilities.dex.mod + @abilities.cha.mod"],
]);
const SIZE_KEYS = ["tiny", "sm", "med", "lg", "huge", "grg"];

export function figuresOf(hero: Character): Partial<CharacterSheet> {
  const immune = [...among(CONDITIONS, hero, "ci"), ...among(DAMAGE_TYPES, hero, "di")];
  return {
    scores: byAbility((it) => hero.score(it)),
    hitPoints: hitPointsOf(hero),
    armorClass: armorClassOf(hero),
    initiative: initiativeOf(hero),
    saves: byAbility((it) => saveOf(hero, it)),
    stealth: skillOf(hero, "ste", "dex"),
    perception: skillOf(hero, "prc", "wis"),
    size: SIZES[SIZE_KEYS.indexOf(hero.fields.text("traits.size"))],
    speed: speedOf(hero),
    senses: sensesOf(hero),
    resist: among(DAMAGE_TYPES, hero, "dr"),
    immune,
    vulnerable: among(DAMAGE_TYPES, hero, "dv"),
  };
}

export function hitDieOf({ fields }: Item): number | undefined {
  return Number((fields.text("hd.denomination") || fields.text("hitDice")).slice(1)) || undefined;
}

/** A maximum that is stored is the whole of it. Otherwise each class has its roll for each level. */
function hitPointsOf(hero: Character): number | undefined {
  const path = "attributes.hp.max";
  if (Number(textIn(hero.fields.source, path)) > 0) return hero.total(path);
  const rolls = hero.classes.flatMap((taken) => {
    const [advancement] = advancementsOf(taken, "HitPoints");
    const die = hitDieOf(taken) ?? 6;
    return Array.from({ length: levelsOf(taken) }, (_, below) => {
      const roll = at(advancement, "value", `${below + 1}`);
      return roll === "max" ? die : roll === "avg" ? die / 2 + 1 : typeof roll === "number" && roll;
    }).filter((it) => it !== false);
  });
  if (rolls.length < hero.level) {
    hero.doubts.add("it has no hit points for some of its levels, so the average is used for all");
    return undefined;
  }
  const constitution = hero.modifier("con");
  return rolls.reduce((sum, roll) => sum + Math.max(1, roll + constitution), 0) +
    hero.level * hero.total("attributes.hp.bonuses.level") +
    hero.total("attributes.hp.bonuses.overall", path);
}

function armorClassOf(hero: Character): number | undefined {
  const { fields } = hero;
  const method = fields.text("attributes.ac.calc");
  // The oldest sheets have only a number that the player typed.
  const typed = method === "flat" ? "attributes.ac.flat" : "attributes.ac.value";
  if (method === "flat" || (method === "" && fields.text(typed))) {
    return hero.total(typed) || undefined;
  }

  const { suit, shield } = armorWorn(hero);
  const valueOf = (item: Item): number =>
    hero.number(item.fields.formula("armor.value")) +
    magicalBonusOf(hero, item, "armor.magicalBonus");
  const dexterity = hero.modifier("dex");
  const most = suit?.fields.formula("armor.dex");
  const armor = suit ? valueOf(suit) : hero.number(fields.formula("attributes.ac.armor", "10"));
  const custom = method === "custom" ? fields.text("attributes.ac.formula") : undefined;
  const base = hero.number(ARMOR_FORMULAS.get(method) ?? custom ?? USUAL_ARMOR, {
    "attributes.ac.armor": armor,
    "attributes.ac.base": armor,
    "attributes.ac.dex": suit && kindOf(suit) === "heavy"
      ? 0
      : Math.min(dexterity, most ? hero.number(most) : Infinity),
  });
  if (base <= 0) return undefined;
  const total = base + (shield ? valueOf(shield) : 0) + hero.total("attributes.ac.bonus");
  return Math.max(total, hero.total("attributes.ac.min"));
}

function saveOf(hero: Character, ability: Ability): number {
  const isProficient = hero.hasFlag("diamondSoul") ||
    hero.fields.isOn(`abilities.${ability}.proficient`);
  return hero.modifier(ability) + (isProficient ? hero.proficiency : 0) +
    hero.total(`abilities.${ability}.bonuses.save`, "bonuses.abilities.save");
}

/** `times` is how often the proficiency bonus counts. */
function checkOf(hero: Character, ability: Ability, times: number): number {
  const isAthletic = hero.edition === 2014 && hero.hasFlag("remarkableAthlete") &&
    ["str", "dex", "con"].includes(ability);
  const least = isAthletic ? Math.ceil(hero.proficiency / 2) : 0;
  return hero.modifier(ability) + Math.max(least, Math.floor(times * hero.proficiency)) +
    hero.total(`abilities.${ability}.bonuses.check`, "bonuses.abilities.check");
}

function skillOf(hero: Character, skill: string, usual: Ability): number {
  const ability = abilityNamed(hero.fields.text(`skills.${skill}.ability`)) ?? usual;
  const halves = hero.number(`2 * (${hero.fields.formula(`skills.${skill}.value`, "0")})`);
  return checkOf(hero, ability, Math.max(halves, Number(hero.hasFlag("jackOfAllTrades"))) / 2) +
    hero.total(`skills.${skill}.bonuses.check`, "bonuses.abilities.skill");
}

function initiativeOf(hero: Character): number {
  const ability = abilityNamed(hero.fields.text("attributes.init.ability")) ?? "dex";
  const alert = Number(hero.hasFlag("initiativeAlert"));
  const check = hero.edition === 2024
    ? checkOf(hero, ability, alert)
    : checkOf(hero, ability, hero.hasFlag("jackOfAllTrades") ? 0.5 : 0) + 5 * alert;
  // Old files have the bonus as `value`, and may repeat it under `bonus`.
  return check + (hero.total("attributes.init.value") || hero.total("attributes.init.bonus"));
}

/** The speeds or senses that it has, in feet. The actor's own come before those of its species. */
function distancesOf(hero: Character, group: string, names: readonly string[]): [string, number][] {
  const species = hero.all("race")[0]?.fields;
  const path = `attributes.${group}`;
  const units = hero.fields.text(`${path}.units`) || (species?.text(`${group}.units`) ?? "");
  return names.flatMap((name): [string, number][] => {
    const base = hero.fields.text(`${path}.ranges.${name}`) ||
      species?.text(`${group}.ranges.${name}`) || species?.text(`${group}.${name}`);
    const length = hero.number(hero.fields.formula(`${path}.${name}`, base));
    return length > 0 ? [[name, inFeet(length + hero.total(`${path}.bonus`), units)]] : [];
  });
}

function speedOf(hero: Character): string | undefined {
  const speeds = distancesOf(hero, "movement", GAITS);
  if (speeds[0]?.[0] !== "walk") return undefined;
  return spelled(speeds).replace("walk ", "");
}

function sensesOf(hero: Character): string | undefined {
  return spelled(distancesOf(hero, "senses", SENSES)) || undefined;
}

function spelled(distances: [string, number][]): string {
  return distances.map(([name, feet]) => `${name} ${feet} ft.`).join(", ");
}

function among(known: readonly string[], hero: Character, trait: string): string[] {
  const chosen = hero.fields.set(`traits.${trait}.value`);
  return known.filter((it) => chosen.has(it));
}
