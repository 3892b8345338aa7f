/** Finds the powers that are always worth taking, so that the tactics need not value them each time. */
import type { Fight, PartRule, Statistics } from "../state/model.ts";
import { worthOf } from "./appraisal.ts";
import { foesOf } from "./stakes.ts";

/** If a power would do less than this share of its usual damage, it looks for another target. */
export const RESISTED = 0.35;

export function markAlwaysUseful(fight: Fight, stats: Statistics): void {
  const { samples, members, kinds } = foesOf(fight, stats);
  if (!members.every((foe) => samples.includes(foe.stats))) return;
  const unlimited = stats.powers.filter(({ pool, lifetime, origin }) =>
    pool === null && lifetime === null && !origin.concentration
  );
  for (const power of unlimited) {
    const hurts = (foe: Statistics): boolean => {
      const { damage, immunity } = worthOf(fight, power, stats, foe);
      return immunity === null && power.times * damage[1]! >= RESISTED * power.damage;
    };
    power.isAlwaysUseful = power.isPlainDamage && kinds.every(hurts);
  }
  for (const power of unlimited) {
    if (power.routine?.length) power.isAlwaysUseful = power.routine.every(isAlwaysUsefulPart);
  }
}

function isAlwaysUsefulPart({ options, ties }: PartRule): boolean {
  return ties === 0 && options.length === 1 &&
    options.every((it) => it.isAlwaysUseful && it.isAtWill);
}
