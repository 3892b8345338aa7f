/** Rolling the damage of a step. */
import { parseDamage } from "../../sheet/damage.ts";
import type { DamageStep } from "../../sheet/power.ts";
import { DAMAGE_TYPES } from "../../sheet/terms.ts";
import { UNTYPED } from "../state/bits.ts";
import type { DamageRoll } from "../state/parts.ts";

export function compileDamage(step: DamageStep, extraDamage: { amount: number }): DamageRoll {
  const { amount } = extraDamage;
  extraDamage.amount = 0;
  let next: DamageRoll | null = null;
  for (const [at, { dice, type }] of [...parseDamage(step.dice).entries()].reverse()) {
    const lead = dice.groups[0]?.sign === 1 ? dice.groups[0] : null;
    const groups = dice.groups.filter((group) => group !== lead);
    next = {
      count: lead?.count ?? 0,
      sides: lead?.sides ?? 0,
      others: groups.length > 0 ? { groups, bonus: 0 } : null,
      bonus: dice.bonus + (at === 0 ? amount : 0),
      type: type ? DAMAGE_TYPES.indexOf(type) : UNTYPED,
      isFirst: at === 0,
      rolledFor: 0,
      rolled: 0,
      next,
    };
  }
  return next!;
}
