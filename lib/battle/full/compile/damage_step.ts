/** Rolling the damage of a step. */
import { parseDamage } from "../../sheet/damage.ts";
import type { DamageStep } from "../../sheet/power.ts";
import { DAMAGE_TYPES } from "../../sheet/terms.ts";
import { UNTYPED } from "../state/bits.ts";
import type { DamageRoll } from "../state/parts.ts";

export function compileDamage(step: DamageStep, extraDamage: { amount: number }): DamageRoll {
  const { amount } = extraDamage;
  extraDamage.amount = 0;
  return parseDamage(step.dice).reduceRight<DamageRoll | null>((next, { dice, type }, at) => ({
    dice: at === 0 ? { groups: dice.groups, bonus: dice.bonus + amount } : dice,
    type: type ? DAMAGE_TYPES.indexOf(type) : UNTYPED,
    extraSides: at === 0 ? dice.groups[0]?.sides ?? 0 : 0,
    rolledFor: 0,
    rolled: 0,
    next,
  }), null)!;
}
