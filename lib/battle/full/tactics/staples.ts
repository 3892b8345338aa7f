/** A staple is a power that is always worth taking, so that the tactics need not value it each time. */
import type { Fight, Kind, PartRule } from "../state/model.ts";
import { worthOf } from "./appraisal.ts";
import { foesOf } from "./stakes.ts";

/** Against less than this share of its usual damage, a power looks for another target. */
export const RESISTED = 0.35;

export function findStaples(fight: Fight, kind: Kind): void {
  const { samples, members } = foesOf(fight, kind);
  if (!members.every((foe) => samples.includes(foe.kind))) return;
  const unlimited = kind.powers.filter(({ pool, lifetime, origin }) =>
    pool === null && lifetime === null && !origin.concentration
  );
  for (const power of unlimited) {
    const hurts = (foe: Kind): boolean => {
      const { damage, immunity } = worthOf(fight, power, kind, foe);
      return immunity === null && power.times * damage[1]! >= RESISTED * power.damage;
    };
    power.isStaple = power.isBlunt && samples.every(hurts);
  }
  for (const power of unlimited) {
    if (power.routine?.length) power.isStaple = power.routine.every(isStaplePart);
  }
}

function isStaplePart({ options, ties }: PartRule): boolean {
  return ties === 0 && options.length === 1 && options.every((it) => it.isStaple && it.isAtWill);
}
