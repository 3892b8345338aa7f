/**
 * Tetra-cube's `.monster` file. It holds what was typed into a form, and few finished figures. Hit
 * points, armour class, speeds, bonuses and tags are worked out as its page does. A section whose
 * box is unticked is ignored.
 */
import { fault } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import type { Json } from "../../../formats/json.ts";
import { plus } from "../../content/phrases.ts";
import { byAbility, modifierOf, proficiencyOf } from "../../content/scores.ts";
import { signed } from "../../sheet/describe/tests.ts";
import { GAITS } from "../../sheet/space.ts";
import { ABILITIES, type Ability } from "../../sheet/terms.ts";
import {
  type Armor,
  armorOf,
  challengeOf,
  type Entry,
  type StatBlock,
} from "../prose/stat_block.ts";
import { at, has, numberAt, objectsAt, textAt } from "./loose.ts";
import { actionsAt, figureOf, printedArmorOf, sensesAt, type Tool, unmodelled } from "./tool.ts";

export const TETRA_CUBE: Tool = {
  owns: (monster) => has(monster, "strPoints") || has(monster, "armorName", "hitDice"),
  statBlockOf,
};

const HIT_DICE = new Map(
  Object.entries({ tiny: 4, small: 6, medium: 8, large: 10, huge: 12, gargantuan: 20 }),
);

/** Each armour's class, and the most that Dexterity adds. Heavy armour ignores a penalty too. */
const ARMORS = new Map<string, readonly [base: number, mostDexterity: number]>([
  ["padded armor", [11, Infinity]],
  ["leather armor", [11, Infinity]],
  ["studded leather", [12, Infinity]],
  ["hide armor", [12, 2]],
  ["chain shirt", [13, 2]],
  ["scale mail", [14, 2]],
  ["breastplate", [14, 2]],
  ["half plate", [15, 2]],
  ["ring mail", [14, 0]],
  ["chain mail", [16, 0]],
  ["splint", [17, 0]],
  ["plate", [18, 0]],
]);

/** Such as `[STR ATK]`, `[CON SAVE + 1]`, `[DEX 2D6]` or `[3D8 - 2]`. */
const TAG = new RegExp(
  `\\[ *(${
    ABILITIES.join("|")
  })? ?(?:(atk|save)|(\\d{0,4})d(\\d{1,4}))? ?(?:([+-]) ?(\\d{1,4}))? ?\\]`,
  "gi",
);

function statBlockOf(monster: Json): StatBlock {
  const score = (ability: string): number | undefined => numberAt(monster, `${ability}Points`);
  const modifier = (ability: string): number => modifierOf(score(ability));
  const isCustom = at(monster, "cr") === "*";
  const challenge = challengeOf(textAt(monster, isCustom ? "customCr" : "cr"));
  const proficiency = (isCustom ? numberAt(monster, "customProf") : undefined) ??
    proficiencyOf(challenge);
  const entries = (key: string): Entry[] =>
    objectsAt(monster, key).map((it) => ({
      name: textAt(it, "name"),
      text: withFigures(withName(textAt(it, "desc"), monster), modifier, proficiency),
    }));
  // The form keeps a section's entries when its box is unticked.
  const ticked = (box: string, key: string): Entry[] =>
    at(monster, "isLegendary") && at(monster, box) ? entries(key) : [];
  const names = (key: string, type = ""): string[] =>
    objectsAt(monster, key).filter((it) => textAt(it, "type") === type)
      .map((it) => textAt(it, "name"));
  const defences = (type: string): string =>
    [...names("damagetypes", type), ...names("specialdamage", type)].join("; ");
  const isProficient = (ability: Ability): boolean => names("sthrows").includes(ability);

  return {
    name: textAt(monster, "name"),
    size: textAt(monster, "size"),
    type: `${textAt(monster, "type")} (${textAt(monster, "tag")})`,
    ...armorClassOf(monster, modifier("dex")),
    hitPoints: hitPointsOf(monster, modifier("con")),
    speed: speedOf(monster),
    abilities: byAbility(score),
    saves: byAbility((it) => isProficient(it) ? modifier(it) + proficiency : undefined),
    skills: Object.fromEntries(
      objectsAt(monster, "skills").map((it) => [
        textAt(it, "name").toLowerCase(),
        // A note marks expertise.
        modifier(textAt(it, "stat")) + proficiency * (has(it, "note") ? 2 : 1),
      ]),
    ),
    resistances: defences("r"),
    immunities: [defences("i"), ...names("conditions")].join("; "),
    vulnerabilities: defences("v"),
    senses: sensesAt(monster),
    challenge,
    traits: entries("abilities"),
    lairActions: ticked("isLair", "lairs"),
    unread: unmodelled("mythic actions", ticked("isMythic", "mythics")),
    ...actionsAt(
      ["actions", "bonusActions", "reactions", "legendaries"],
      (key) => key === "legendaries" ? ticked("isLegendary", key) : entries(key),
      textAt(monster, "legendariesDescription"),
    ),
  };
}

function speedOf(monster: Json): string {
  if (at(monster, "customSpeed")) return textAt(monster, "speedDesc");
  const feet = (gait: string): string =>
    textAt(monster, gait === "walk" ? "speed" : `${gait}Speed`);
  return [...GAITS.map((it) => `${it} ${feet(it)}`), at(monster, "hover") ? "hover" : ""].join(
    ", ",
  );
}

function armorClassOf(monster: Json, dexterity: number): Armor {
  const name = textAt(monster, "armorName");
  if (name === "other") {
    // A preset leaves this text in a list.
    const [line] = [at(monster, "otherArmorDesc")].flat();
    return printedArmorOf(textAt(line));
  }
  const [base, most] = ARMORS.get(name) ?? [10, Infinity];
  const natural = name === "natural armor" ? numberAt(monster, "natArmorBonus") ?? 0 : 0;
  const armorClass = base + (most === 0 ? 0 : Math.min(dexterity, most)) + natural +
    (numberAt(monster, "shieldBonus") ?? 0);
  return {
    armorClass,
    ...armorOf(name === "mage armor" ? `${armorClass + 3} with mage armor` : name),
  };
}

function hitPointsOf(monster: Json, constitution: number): number {
  // Otherwise `hpText` is left over from an earlier state of the form.
  if (at(monster, "customHP")) return figureOf(textAt(monster, "hpText"), "hit points");
  const [dice, size] = [numberAt(monster, "hitDice"), textAt(monster, "size")];
  const sides = HIT_DICE.get(size.trim().toLowerCase());
  if (!dice) throw fault("missing-value", 'it has no hit points; give "hitDice"');
  if (!sides) throw fault("bad-value", `${quote(size)} is no size, so it has no hit die`);
  return average(dice, sides, dice * constitution);
}

function average(dice: number, sides: number, bonus: number): number {
  return Math.max(1, Math.floor(dice * (sides + 1) / 2) + bonus);
}

/** Fills in `[MON]`, and drops the `>` that indents a line. */
function withName(text: string, monster: Json): string {
  const [name, short] = [textAt(monster, "name").slice(0, 60), textAt(monster, "shortName")];
  // The prose reader knows a monster by the words of its name.
  const called = short && name.toLowerCase().includes(short.toLowerCase()) ? short : name;
  return text.replace(/\[ ?mons? ?\]/gi, () => called).replace(/^> ?/gm, "");
}

function withFigures(
  text: string,
  modifier: (ability: string) => number,
  proficiency: number,
): string {
  return text.replace(/ +/g, " ").replace(TAG, (tag: string, ...parts: (string | undefined)[]) => {
    const [ability, roll, count, sides, sign = "+", extra = "0"] = parts;
    if (!ability && !sides) return tag;
    const bonus = (ability ? modifier(ability.toLowerCase()) : 0) + Number(sign + extra);
    if (sides) {
      const dice = Number(count || 1);
      return `${average(dice, Number(sides), bonus)} (${plus(`${dice}d${sides}`, bonus)})`;
    }
    if (roll?.toLowerCase() === "save") return String(8 + proficiency + bonus);
    return signed(roll ? bonus + proficiency : bonus);
  });
}
