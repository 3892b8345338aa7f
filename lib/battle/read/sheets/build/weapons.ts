/** Which of a sheet's attacks are weapons, and which of those its hero fights with by choice. */
import { compact, unlessEmpty } from "../../../../core/compact.ts";
import { average } from "../../../../dice/arithmetic.ts";
import { parseDice } from "../../../../dice/notation.ts";
import { gearOf } from "../../../build/gear.ts";
import type { Carried, WeaponRule } from "../../../content/feature.ts";
import { formatDamage, parseDamage, plainDice, withoutAdded } from "../../../sheet/damage.ts";
import { findClass, type OwnWeapon } from "../../../sheet/hero.ts";
import type { CharacterSheet, SheetAttack } from "../character_sheet.ts";
import { ridersOf } from "./powers.ts";

/** Weapons are compared against a foe of this armour class. */
const USUAL_ARMOR = 14;
const USUAL_TO_HIT = 4;
const OFF_HAND = /\boff[ -]?hand/i;

/** The weapon of ours that it is. */
function ruleOf({ name, weapon = name }: SheetAttack): WeaponRule | undefined {
  return carriedAs(weapon)?.rule;
}

function carriedAs(name: string): Carried<WeaponRule> | undefined {
  return gearOf({ weapons: [name] }, 2014).weapons[0];
}

/** Whether it can be made as a part of any Attack action. */
export function isWeapon(attack: SheetAttack): boolean {
  const { name, cost = "action", uses, area, toHit, damage, save, weapon } = attack;
  if (OFF_HAND.test(name)) return ruleOf(attack) !== undefined;
  if (cost !== "action" || uses || area) return false;
  if (toHit !== undefined && damage !== undefined) return true;
  return (weapon !== undefined || !save) && ruleOf(attack) !== undefined;
}

/** The best that is ready comes first. `times` is how many attacks an action has. */
export function weaponsOf(
  attacks: readonly SheetAttack[],
  sheet: CharacterSheet,
  times: number,
  dc: number,
): (string | OwnWeapon)[] {
  const hasShield = gearOf({ armor: sheet.armor }, 2014).armor
    .some(({ rule }) => rule.weight === "shield");
  const ranked = attacks.map((attack) => {
    const rule = ruleOf(attack);
    const rank = hindranceOf(attack, rule, hasShield, levelIn(sheet, "monk") > 0);
    return { attack, rule, rank, worth: worthOf(attack, rule, times) };
  }).sort((a, b) => a.rank - b.rank || b.worth - a.worth);
  const [first, second] = ranked;
  // Two light weapons are held as a pair, which one that is stowed cannot be a part of.
  const isSingle = isLight(first?.rule) && !first!.attack.isStowed && second?.attack.isStowed;
  return ranked
    .filter(({ rule, attack }) => !(isSingle && attack.isStowed && isLight(rule)))
    .map(({ attack, rule }) =>
      OFF_HAND.test(attack.name) && rule ? attack.weapon ?? rule.name : ownWeapon(attack, sheet, dc)
    );
}

/** Its items, but for the weapons that are among its attacks too, and would count twice. */
export function itemsBesideWeapons({ items, attacks }: CharacterSheet): string[] {
  const wielded = new Set(attacks.map(({ name, weapon = name }) => carriedAs(weapon)?.name));
  return items.filter((it) => !wielded.has(carriedAs(it)?.name ?? ""));
}

/** 0 for what is ready. Bare fists always are, and yet any weapon is worth drawing. */
function hindranceOf(
  { name, damage = "", isStowed }: SheetAttack,
  rule: WeaponRule | undefined,
  hasShield: boolean,
  isMonk: boolean,
): number {
  if (rule?.group === "unarmed" && !isMonk && !/\dd\d/.test(damage)) return 4;
  const lacksAHand = hasShield && rule?.properties.includes("two-handed");
  return (isStowed ? 2 : Number(OFF_HAND.test(name))) + (lacksAHand ? 1 : 0);
}

function isLight(rule?: WeaponRule): boolean {
  return rule?.properties.includes("light") ?? false;
}

/** Its mean damage in an action. */
function worthOf(
  { toHit = USUAL_TO_HIT, damage }: SheetAttack,
  rule: WeaponRule | undefined,
  times: number,
): number {
  const chance = Math.min(0.95, Math.max(0.05, (21 + toHit - USUAL_ARMOR) / 20));
  const mean = average(parseDice(plainDice(damage ?? rule?.dice ?? "0")));
  return chance * mean * (rule?.properties.includes("loading") ? 1 : times);
}

function ownWeapon(attack: SheetAttack, sheet: CharacterSheet, dc: number): OwnWeapon {
  const { name, weapon: kind, toHit, damage, reach, range, isMagical } = attack;
  const isMelee = reach !== undefined && !ruleOf(attack);
  return compact({
    name,
    kind,
    toHit,
    damage: damage && withoutFeatures(damage, sheet),
    reach,
    range: isMelee ? undefined : range,
    isMagical,
    hit: unlessEmpty(ridersOf(attack, dc)),
  });
}

/** Some sheets write the dice of Sneak Attack or of a paladin's smite into a weapon's, and the class adds them. */
function withoutFeatures(damage: string, sheet: CharacterSheet): string {
  const sneak = Math.ceil(levelIn(sheet, "rogue") / 2);
  const smites = levelIn(sheet, "paladin") >= 11;
  const own = parseDamage(damage)[0]!.type;
  return formatDamage(
    withoutAdded(
      damage,
      ({ count, sides }, type) =>
        (count === sneak && sides === 6 && (type ?? own) === own) ||
        (smites && count === 1 && sides === 8 && type === "radiant"),
    ),
  );
}

function levelIn({ classes }: CharacterSheet, name: string): number {
  return classes.find((it) => findClass(it.name) === name)?.level ?? 0;
}
