/** Short ways to write what spells, classes and stat blocks all have. */
import type { Modifier, Step, Test } from "../sheet/power.ts";
import type { Switch } from "../sheet/power_terms.ts";

export const SELF = { who: "self" } as const;
export const LIVING: Test = { not: { target: ["undead", "construct"] } };

export function plus(dice: string, bonus: number): string {
  return bonus === 0 ? dice : `${dice}${bonus < 0 ? "" : "+"}${bonus}`;
}

export function damage(dice: string): Step {
  return { type: "damage", dice };
}

export function switched(on: Switch): Modifier {
  return { type: "switch", on };
}
