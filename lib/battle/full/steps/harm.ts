/** The steps that hurt. */
import { parseDamage } from "../../sheet/damage.ts";
import type { DamageStep } from "../../sheet/power.ts";
import { DAMAGE_TYPES, type DamageType } from "../../sheet/terms.ts";
import { amountOf } from "../mechanics/damage.ts";
import { rollDamage } from "../mechanics/damage_rolls.ts";
import { drop, heal, lowerMaximum, slay } from "../mechanics/life.ts";
import { ALL_DAMAGE, maskOf, UNTYPED } from "../state/bits.ts";
import { UP } from "../state/layout.ts";
import type { Appraise } from "../state/model.ts";
import type { DamageRoll } from "../state/parts.ts";
import { addDamage, addHarm } from "../tactics/harm.ts";
import type { Compiled, Scope, StepTypes } from "./step.ts";

export const allHitPoints: Appraise = ({ worth, target }, branch) =>
  addHarm(worth, branch, target.sheet.hitPoints);

export const HARM: StepTypes<"damage" | "drain" | "leech" | "kill" | "drop"> = {
  damage: { compile: compileDamage, describe: ({ dice }) => `${dice} damage` },
  drain: {
    compile: ({ only }) => ({
      run: (fight, frame) =>
        lowerMaximum(fight, frame.target, amountOf(frame, typesOf(only)), frame.origin.name),
    }),
    describe: ({ only }) => `maximum HP fall by the ${only ? `${only} ` : ""}damage`,
  },
  leech: {
    compile: ({ only, half }) => ({
      run(fight, frame): void {
        const { actor, origin } = frame;
        const amount = amountOf(frame, typesOf(only)) >> (half ? 1 : 0);
        if (amount > 0 && actor.life === UP) heal(fight, actor, actor, amount, origin);
      },
    }),
    describe: ({ only, half }) =>
      `it regains ${half ? "half " : ""}the ${only ? `${only} ` : ""}damage as HP`,
  },
  kill: {
    compile: () => ({ run: (fight, { target }) => slay(fight, target), appraise: allHitPoints }),
    describe: () => "dies",
  },
  drop: {
    compile: () => ({ run: (fight, { target }) => drop(fight, target), appraise: allHitPoints }),
    describe: () => "drops to 0 HP",
  },
};

function typesOf(only: DamageType | undefined): number {
  return only ? maskOf(DAMAGE_TYPES, [only]) : ALL_DAMAGE;
}

export function compileDamage(
  step: DamageStep,
  { extraDamage }: Scope,
): Compiled & { roll: DamageRoll } {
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
  const roll = next!;
  return {
    roll,
    run: (fight, frame) => rollDamage(fight, frame, roll),
    appraise: (appraisal, branch) => addDamage(appraisal, branch, step.dice),
  };
}
