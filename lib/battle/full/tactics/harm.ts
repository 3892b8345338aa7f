/** The damage to expect of a step, from the chance of getting to it and the target's defences. */
import { average, highest } from "../../../dice/arithmetic.ts";
import { parseDamage } from "../../sheet/damage.ts";
import { DAMAGE_TYPES, type DamageType } from "../../sheet/terms.ts";
import { coveredBy, damageSource } from "../mechanics/defences.ts";
import { IGNORES, IS_ATTACK, RESISTS, SUFFERS, UNTYPED } from "../state/bits.ts";
import type { Appraisal, Statistics, Worth } from "../state/model.ts";
import type { Branch } from "../state/parts.ts";

/** How often one who can turn a power aside has nothing left to do it with. */
const UNGUARDED = 0.3;

export function scaled(branch: Branch, share: number): Branch {
  return { ...branch, chances: branch.chances.map((chance) => chance * share) };
}

export function addHarm({ damage }: Worth, { chances }: Branch, amount: number): void {
  chances.forEach((chance, advantage) => {
    damage[advantage]! += chance * amount;
  });
}

export function addDamage(
  { worth, actor, target, origin }: Appraisal,
  branch: Branch,
  damage: string,
): void {
  const share = turnsAside(target, origin.name) ? UNGUARDED : 1;
  for (const { dice, type } of parseDamage(damage)) {
    const bit = 1 << (type ? DAMAGE_TYPES.indexOf(type) : UNTYPED);
    const source = damageSource(branch.circumstances, actor);
    const has = (table: number): boolean =>
      (coveredBy(target.features.defences[table + source]!, source) & bit) !== 0;
    if (has(IGNORES) || absorbs(target, type)) continue;
    // Dice that are below 0 on average still do a little, if only on a critical hit.
    const mayDouble = branch.circumstances & IS_ATTACK && target.armor >= 0;
    const most = mayDouble ? 2 * highest(dice) - dice.bonus : highest(dice);
    const amount = Math.max(average(dice), most > 0 ? 0.1 : 0);
    addHarm(worth, branch, share * amount * (has(RESISTS) ? 0.5 : 1) * (has(SUFFERS) ? 2 : 1));
    worth.damageTypes |= bit;
  }
}

function absorbs({ traits }: Statistics, type: DamageType | null): boolean {
  return traits.some(({ triggers = [] }) =>
    triggers.some(({ if: test, steps }) =>
      steps[0]?.type === "absorb" && test?.damageType?.includes(type!)
    )
  );
}

/** Whether it has a trigger that stops all damage of the power with that name. */
function turnsAside({ traits }: Statistics, power: string): boolean {
  return traits.some(({ triggers = [] }) =>
    triggers.some(({ on, if: test, steps }) =>
      on === "would be damaged" && test?.power?.includes(power) &&
      steps.some(({ type }) => type === "avert")
    )
  );
}
