/** Rolling the damage of a step. */
import { parseDamage } from "../../sheet/damage.ts";
import type { DamageStep } from "../../sheet/power.ts";
import { DAMAGE_TYPES } from "../../sheet/terms.ts";
import { addDamage } from "../mechanics/damage.ts";
import * as bits from "../state/bits.ts";
import type { Run } from "../state/model.ts";

const { UNTYPED } = bits;

export function compileDamage(step: DamageStep, extraDamage: { amount: number }): Run {
  const parts = parseDamage(step.dice).map(({ dice, type }, at) => ({
    dice: at === 0 ? { groups: dice.groups, bonus: dice.bonus + extraDamage.amount } : dice,
    type: type ? DAMAGE_TYPES.indexOf(type) : UNTYPED,
    /** The roll that several targets share. */
    rolledFor: 0,
    rolled: 0,
  }));
  extraDamage.amount = 0;
  return ({ chance }, frame) => {
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at]!;
      const { dice } = part;
      if (frame.sharedRoll === 0 || part.rolledFor !== frame.sharedRoll) {
        let amount = chance.roll(dice);
        if (frame.doubles) amount += chance.roll(dice) - dice.bonus;
        const sides = at === 0 && frame.extraDice > 0 ? dice.groups[0]?.sides ?? 0 : 0;
        for (let die = 0; sides > 0 && die < frame.extraDice; die++) {
          amount += chance.below(sides) + 1;
        }
        part.rolled = Math.max(0, amount);
        part.rolledFor = frame.sharedRoll;
      }
      addDamage(frame, part.type, frame.halves ? part.rolled >> 1 : part.rolled);
    }
  };
}
